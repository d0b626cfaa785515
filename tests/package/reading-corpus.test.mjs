// What a release has read rightly is read the same way for good.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validate } from "tictactoe-validator";
import { digestOf, isReadRightly, isRecorded, RECORD, SETS } from "./reading/corpus/sets.mjs";

const record = JSON.parse(readFileSync(RECORD, "utf8"));

function assertAllRead(samples) {
  const lost = samples.filter((sample) => !isReadRightly(validate, sample));
  const shown = lost
    .toSorted((a, b) => a.text.length - b.text.length)
    .slice(0, 10)
    .map(({ text, options, rows }) => {
      const { rows: read, problems } = validate(text, options);
      return `${JSON.stringify(text)} with ${JSON.stringify(options)} was ${rows}, but is: ${read ?? problems[0].message}`;
    });
  assert.equal(lost.length, 0, `${lost.length} readings are lost or changed:\n${shown.join("\n")}`);
}

for (const [name, samples] of Object.entries(SETS)) {
  test(name, () => {
    const { digest, count, read } = record[name];
    assert.equal(digestOf(samples), digest, "These are not the recorded texts. Put new texts in a set of their own.");
    const bits = Buffer.from(read, "base64");
    const recorded = samples.filter((_, index) => isRecorded(bits, index));
    assert.equal(recorded.length, count);
    assertAllRead(recorded);
  });
}

test("the examples that a released manual has shown", () =>
  assertAllRead(JSON.parse(readFileSync(new URL("../cases/manual.json", import.meta.url), "utf8"))));
