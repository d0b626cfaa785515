import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validate, validateMove } from "tictactoe-validator";
import { assertReads, assertRefuses } from "./reading/expect.mjs";

/** A case that has both `rows` and `codes` may be read or refused. `says` and `saysNot` are patterns. */
const cases = JSON.parse(readFileSync(new URL("../cases/reading.json", import.meta.url), "utf8"));

for (const { name, before, input, options, rows, codes, says = "", saysNot } of cases) {
  test(name, () => {
    if (before) {
      const { position, problems } = validateMove(before, input, options);
      assert.deepEqual([position.rows, problems.map(({ code }) => code)], [rows ?? null, codes ?? []]);
    } else if (rows && (!codes || validate(input, options).rows)) assertReads(input, options, rows.join("/"));
    else {
      const message = assertRefuses(input, options, codes);
      assert.match(message, new RegExp(says));
      if (saysNot) assert.doesNotMatch(message, new RegExp(saysNot));
    }
  });
}
