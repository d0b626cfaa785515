// Seeded boards in the manual's forms, with words around them. Each comes back as itself, or is refused.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { validate } from "tictactoe-validator";
import { textOf } from "./reading/prints.mjs";
import { anyGame, GAMES, ON_ONE_LINE, printSample, sampleInOtherSymbols, withTypo } from "./reading/samples.mjs";
import { isPlainPrint, isPrintIn } from "./reading/twins.mjs";
import { Random } from "./support/random.mjs";

const random = new Random(13);
const many = (count, make) => Array.from({ length: count }, make);
const samples = many(20_000, () => printSample(random, random.pick(GAMES)));
const typos = samples.map((sample) => withTypo(random, sample));
const anySize = many(5000, () => printSample(random, anyGame(random)));
const otherSymbols = many(5000, () => sampleInOtherSymbols(random, anyGame(random)));
const oneLine = many(5000, () =>
  random.pick([printSample, sampleInOtherSymbols])(random, anyGame(random), ON_ONE_LINE),
);

/** What a caller may know of a game. */
const SIZE = (game) => game;
const ONE_SIDE = ({ k, width, height }) => (random.oneIn(2) ? { k, width } : { k, height });
const ONLY_K = ({ k }) => ({ k });

function attempt(sample, known) {
  const text = textOf(sample.lines, sample.style);
  const { rows: read, problems } = validate(text, { ...known, symbols: sample.symbols });
  const isRight = String(read) === String(sample.rows);
  return { ...sample, text, known, read, refusal: read ? undefined : problems[0], isRight };
}

/** Shows the shortest failures, which are the easiest to understand. */
function assertNone(failures) {
  const shown = failures
    .toSorted((a, b) => a.text.length - b.text.length)
    .slice(0, 10)
    .map(({ text, known, rows, read, refusal }) => {
      return `${JSON.stringify(text)} with ${JSON.stringify(known)} is ${rows}, but got: ${read ?? refusal.message}`;
    });
  assert.equal(failures.length, 0, `${failures.length} failures:\n${shown.join("\n")}`);
}

const isMisread = ({ read, isRight, lines, inDots = lines, style }) =>
  read && !isRight && !isPlainPrint(inDots, read, style);

const faultOf = ({ message }) => message.split(". ")[0].replace(/\d+/g, "");

/** Gives each side that a refusal asks for. The result is the attempt at which that did not help, if there is one. */
function failedAdvice(asked) {
  const side = asked.refusal?.option;
  if (side !== "width" && side !== "height") return [];
  if (side in asked.known) return [asked];
  const next = attempt(asked, { ...asked.known, [side]: asked.game[side] });
  const isSameDeadEnd = next.refusal && !next.refusal.option && faultOf(next.refusal) === faultOf(asked.refusal);
  return isSameDeadEnd || isMisread(next) ? [next] : failedAdvice(next);
}

for (const [name, group, knownOf, percent] of [
  ["usual games, with the size", samples, SIZE, 96],
  ["usual games, with only k", samples, ONLY_K, 66],
  ["any size, with the size", anySize, SIZE, 95],
  ["any size, with one side", anySize, ONE_SIDE, 60],
  ["any size, with only k", anySize, ONLY_K, 45],
  ["other symbols, with the size", otherSymbols, SIZE, 96],
  ["other symbols, with one side", otherSymbols, ONE_SIDE, 90],
  ["one line, with the size", oneLine, SIZE, 95],
  ["one line, with one side", oneLine, ONE_SIDE, 85],
]) {
  describe(name, () => {
    const attempts = group.map((sample) => attempt(sample, knownOf(sample.game)));

    test("a text is another board only if it is that board's plain print", () =>
      assertNone(attempts.filter(isMisread)));

    test(`${percent}% of the texts are read`, () => {
      const right = attempts.filter(({ isRight }) => isRight).length;
      assert.ok(100 * right >= percent * attempts.length, `${right} of ${attempts.length} were`);
    });

    test("every refusal is a sentence of under 400 characters", () =>
      assertNone(attempts.filter(({ refusal }) => refusal && !/^[A-Z].{20,397}\.$/.test(refusal.message))));

    test("the side that a refusal asks for leads to the board, or to another cause", () =>
      assertNone(attempts.flatMap(failedAdvice)));

    // In other symbols, a stray blank or number can be a cell whose symbol was not given.
    if (group !== otherSymbols)
      test("no refusal asks for symbols, as the defaults are the true ones", () =>
        assertNone(attempts.filter(({ inDots, refusal }) => !inDots && refusal?.option === "symbols")));
  });
}

test("a print in symbols that were not given is read once they are, or has another fault", () => {
  const hidden = otherSymbols.filter(({ symbols }) => symbols);
  const asked = hidden.filter((sample) => attempt({ ...sample, symbols: undefined }, sample.game).refusal?.option);
  assert.ok(asked.length > hidden.length / 2);
  const again = asked.map((sample) => attempt(sample, sample.game));
  assertNone(again.filter(({ refusal }) => refusal?.option === "symbols"));
});

for (const [name, knownOf] of Object.entries({ "the size": SIZE, "only k": ONLY_K })) {
  test(`with ${name}, a text with a typo is read as it was meant or as it was typed, or is refused`, () => {
    const isAsTyped = ({ read, meanings, style }) =>
      meanings.some((lines) => isPrintIn(style, lines, read) || isPlainPrint(lines, read, style, true));
    const attempts = typos.map((typo) => attempt(typo, knownOf(typo.game)));
    assertNone(attempts.filter((typo) => typo.read && !typo.isRight && !isAsTyped(typo)));
  });
}

test("dividers among dotted rows make no plain print, but dashes among dashes do", () => {
  const lines = ["X|O|.", "-|-|-", ".|X|.", "-|-|-", "O|.|X"];
  const style = { spacing: "single" };
  assert.equal(isPlainPrint(lines, ["XO.", "...", ".X.", "...", "O.X"], style), false);
  assert.equal(isPlainPrint(["X-O", "---", "O-X"], ["X.O", "...", "O.X"], style), true);
  assert.equal(isPlainPrint(["X-O", "---", "O-X"], ["X.O", "O.X"], style, true), false);
});

test("a verdict's rows read back at every size up to 25×25", () => {
  for (let width = 1; width <= 25; width++) {
    for (let height = 1; height <= 25; height++) {
      for (const fill of [".", "X", "XO", "XO.", "XO........"]) {
        const rows = Array.from({ length: height }, () =>
          Array.from({ length: width }, () => random.pick(fill)).join(""),
        );
        const options = { k: random.pick([1, 3, 5, 30]), ...(Math.min(width, height) === 1 && { width }) };
        for (const text of [rows.join("/"), rows.join("\n"), `${rows.join("\r\n")}\r\n`])
          assert.deepEqual(validate(text, options).rows, rows, text);
      }
    }
  }
});
