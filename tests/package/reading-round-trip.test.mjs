// Random boards in many prints, with words around them. Each comes back as itself, or is refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { validate } from "tictactoe-validator";
import { isDecoration } from "./reading/decoration.mjs";
import { printSample } from "./reading/prints.mjs";
import { isPlainPrint } from "./reading/twins.mjs";
import { Random } from "./support/random.mjs";

const random = new Random(13);
const samples = Array.from({ length: 20_000 }, () => printSample(random));

function assertNone(attempts) {
  const shown = attempts
    .toSorted((a, b) => a.text.length - b.text.length)
    .slice(0, 10)
    .map(({ text, rows, read, problem }) => `${JSON.stringify(text)} is ${rows}, but got: ${read ?? problem.message}`);
  assert.equal(attempts.length, 0, shown.join("\n"));
}

const KNOWLEDGE = [
  ["with the size known", (game) => game, 0.95],
  ["with only k", ({ k }) => ({ k }), 0.7],
];

for (const [name, optionsOf, share] of KNOWLEDGE) {
  const attempts = samples.map((sample) => {
    const { rows: read, problems } = validate(sample.text, optionsOf(sample.game));
    return { ...sample, read, problem: problems[0], isRight: String(read) === String(sample.rows) };
  });

  test(`${name}, a text is another board only if it is that board's plain print`, () => {
    assertNone(
      attempts.filter(({ read, isRight, lines, style }) => read && !isRight && !isPlainPrint(lines, read, style)),
    );
  });

  test(`${name}, ${100 * share}% of the texts are read`, () => {
    const right = attempts.filter(({ isRight }) => isRight).length;
    assert.ok(right >= share * attempts.length, `${right} were`);
  });

  test(`${name}, words around a board do not stop it from being read`, () => {
    const isReadAlone = ({ lines, game, rows }) =>
      String(validate(lines.join("\n"), optionsOf(game)).rows) === String(rows);
    assertNone(attempts.filter((attempt) => !attempt.isRight && !isDecoration(attempt) && isReadAlone(attempt)));
  });
}

test("rules among dotted rows make no plain print, but dashes among dashes do", () => {
  const lines = ["X|O|.", "-|-|-", ".|X|.", "-|-|-", "O|.|X"];
  const style = { spacing: "single", empty: ".", labels: "none", trimming: "none" };
  assert.equal(isPlainPrint(lines, ["XO.", "...", ".X.", "...", "O.X"], style), false);
  assert.equal(isPlainPrint(["X-O", "---", "O-X"], ["X.O", "...", "O.X"], style), true);
});
