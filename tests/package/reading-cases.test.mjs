import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validate } from "tictactoe-validator";
import { assertReads, assertRefuses } from "./reading/expect.mjs";

const cases = JSON.parse(readFileSync(new URL("../cases/reading.json", import.meta.url), "utf8"));

for (const { name, input, options, rows, codes } of cases) {
  test(name, () => {
    // Where a case has both, a refusal will do.
    if (rows && (!codes || validate(input, options).rows)) assertReads(input, options, rows.join("/"));
    else assertRefuses(input, options, codes);
  });
}
