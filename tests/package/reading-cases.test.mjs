import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertReads, assertRefuses } from "./reading/expect.mjs";

const cases = JSON.parse(readFileSync(new URL("../cases/reading.json", import.meta.url), "utf8"));

for (const { name, input, options, rows, codes } of cases) {
  test(name, () => {
    assert.ok(!rows || !codes, "A case is either read or refused.");
    if (rows) assertReads(input, options, rows.join("/"));
    else assertRefuses(input, options, codes);
  });
}
