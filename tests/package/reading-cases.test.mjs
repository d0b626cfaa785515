import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validateMove } from "tictactoe-validator";
import { assertReads, assertRefuses } from "./reading/expect.mjs";

const cases = JSON.parse(readFileSync(new URL("../cases/reading.json", import.meta.url), "utf8"));

for (const { name, before, input, options, rows, codes, says = "" } of cases) {
  test(name, () => {
    assert.ok(!rows || !codes, "A case is either read or refused.");
    if (before) {
      const { position, problems } = validateMove(before, input, options);
      assert.deepEqual([position.rows, problems.map(({ code }) => code)], [rows ?? null, codes ?? []]);
    } else if (rows) assertReads(input, options, rows.join("/"));
    else assert.ok(assertRefuses(input, options, codes).includes(says));
  });
}
