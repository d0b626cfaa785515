// A shortcut must never change an answer. regular-arrays.test.mjs has more on the one pass.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isValid, proofGame, repair, validate, validateBatch, validateGame, validateMove } from "tictactoe-validator";
import { FIRSTS, fillings, Grid, withCell, withSpaces } from "./support/grid.mjs";
import { assertSame } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";
import { general } from "./support/routes.mjs";
import { Samples, WIDTHS } from "./support/samples.mjs";

/** Symbols of several letters, which the 3×3 path does not know. */
const symbols = { x: "cross", o: "nought", empty: "free" };
const WORDS = { X: "cross", O: "nought", ".": "free" };

const asArrays = (rows) => rows.map((row) => [...row]);

function generalVerdict(rows, options) {
  const words = rows.map((row) => [...row].map((mark) => WORDS[mark]));
  const verdict = general.validate(words, { ...options, symbols });
  assertSame(verdict.rows, rows, words, options);
  return verdict;
}

function assertAnswers(board, options, verdict) {
  assertSame(validate(board, options), verdict, board, options);
  assertSame(isValid(board, options), verdict.valid, board, options);
}

for (const first of [undefined, ...FIRSTS]) {
  test(`every 3×3 board in each fast form, with ${first ? `${first} first` : "no options"}`, () => {
    const options = first && { first };
    for (const [index, rows] of fillings(3, 3).entries()) {
      const verdict = generalVerdict(rows, options);
      const empty = [null, "", undefined, " ", "-"][index % 5];
      const flat = [...rows.join("")].map((mark) => (mark === "." ? empty : mark));
      for (const board of [rows, withSpaces(rows), asArrays(rows), flat]) assertAnswers(board, options, verdict);
    }
  });
}

test("options that only look classic are not taken for it", () => {
  const sized = [{ k: 3 }, { k: 3, width: 3, height: 3 }, { k: 2 }, { k: 4, width: 3 }, { k: 259, width: 3 }];
  for (const rows of fillings(3, 3).filter((_, index) => index % 23 === 0)) {
    for (const options of sized) {
      for (const board of [rows, asArrays(rows), [...rows.join("")]])
        assertAnswers(board, options, generalVerdict(rows, options));
    }
  }
  const rows = ["XXX", "OO.", "..."];
  assert.deepEqual(validate([...rows.join("")], { k: 3, width: 9 }).rows, ["XXXOO...."]);
  assert.equal(isValid([..."X..X..XOO"], { k: 3, height: 1, first: "O" }), false);
  assert.equal(isValid([..."XO.XO.XO."], { k: 3, height: 1 }), true);
  assert.equal(isValid(rows, { k: 3, width: 4 }), false);
  assert.equal(isValid(rows, { k: 3, height: 4 }), false);
  assert.equal(isValid(rows, { symbols: { x: "O", o: "X", empty: "." } }), false);
});

test("a cell of one UTF-16 unit means the same on the fast path as on a 4×4 board", () => {
  const meaning = (rows, options) => validate(rows, options).rows?.[0][0] ?? null;
  const known = [];
  for (let code = 0; code <= 0xffff; code++) {
    const unit = String.fromCharCode(code);
    const cells = [[unit, ".", "."], [..."..."], [..."..."]];
    const onFourByFour = meaning([...cells.map((row) => [...row, "."]), [..."...."]], { k: 3 });
    assertSame(meaning(cells), onFourByFour, code);
    assertSame(isValid(cells), onFourByFour === "X" || onFourByFour === ".", code);
    const rows = ["X..", "...", `..${unit}`];
    assertSame(isValid(rows), validate(rows).valid, code);
    if (onFourByFour) known.push(unit);
  }
  for (const unit of "Xx×✕✖❌Oo○◯⭕ \u00a0.-_·⬜⬛➖") assert.ok(known.includes(unit), unit);
});

test("large row strings give what the same board gives as arrays and in other symbols", () => {
  const samples = new Samples(2);
  const statuses = new Set();
  for (const width of WIDTHS) {
    for (let round = 0; round < 30; round++) {
      const options = { k: samples.pick([3, 5, width]), first: samples.pick(FIRSTS) };
      const rows = samples.board({ ...options, width, height: samples.pick([2, 3, 9, 16]) });
      const verdict = generalVerdict(rows, options);
      const lowerCase = rows.map((row) => row.toLowerCase().replaceAll(".", "_"));
      const oneRowOfEmoji = rows.with(-1, rows.at(-1).replaceAll("X", "❌").replaceAll("O", "⭕"));
      for (const board of [rows, withSpaces(rows), lowerCase, oneRowOfEmoji, asArrays(rows)])
        assertAnswers(board, options, verdict);
      statuses.add(verdict.status);
    }
  }
  assert.deepEqual([...statuses].sort(), ["draw", "ongoing", "unreachable", "won"]);
});

test("a stray character is noticed in every column of a large row", () => {
  // Neighbours of X, O and ".", in value or by one bit, and units whose low byte is one of them.
  const strays = [..."WYNP/,n\0\x01\x02\x7f\xd8\xcf\xae\u0158\u014f\u012e"];
  for (const width of WIDTHS) {
    const blank = Grid.filled(width, 2).rows();
    for (let cell = 0; cell < 2 * width; cell++) {
      for (const stray of strays) {
        const rows = withCell(blank, cell, stray);
        assertSame([isValid(rows, { k: 5 }), validate(rows, { k: 5 }).status], [false, "unreadable"], rows);
      }
    }
  }
});

test("rows that are ragged but add up to a rectangle are refused", () => {
  for (const width of WIDTHS) {
    const rows = [width, width - 1, width + 1].map((length) => ".".repeat(length));
    assert.equal(isValid(rows, { k: 5 }), false);
    assert.equal(validate(rows, { k: 5 }).problems[0].code, "ragged-rows");
  }
});

test("results are plain data, shared with no other call and with no argument", () => {
  const objectsIn = (value) =>
    typeof value === "object" && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
  const boards = [["...", "...", "..."], ["XXX", "OO.", "..."], ["XXX", "OOO", "X.X"], ["XXXO", "OO.."], []];
  const calls = boards.flatMap((rows) => [
    () => validate(rows),
    () => validate(rows, { k: 3 }),
    () => validateMove(rows, rows),
    () => proofGame(rows),
    () => repair(rows),
  ]);
  calls.push(
    () => validateGame([]),
    () => validateGame([0, 0]),
  );
  const results = [...calls, ...calls].map((call) => call());
  assert.deepEqual(JSON.parse(JSON.stringify(results)), results);
  assert.deepEqual(results.slice(calls.length), results.slice(0, calls.length));
  const objects = objectsIn([boards, results]);
  assert.equal(new Set(objects).size, objects.length);
  assert.ok(!objects.some(Object.isFrozen));
});

test("a board that is changed in place gets a new answer, and so do options", () => {
  const rows = ["X..", "...", "..."];
  const options = { first: "X" };
  const answers = () => [isValid(rows, options), validate(rows, options).valid];
  assert.deepEqual(answers(), [true, true]);
  rows[0] = "O..";
  assert.deepEqual(answers(), [false, false]);
  options.first = "O";
  assert.deepEqual(answers(), [true, true]);
});

test("a getter that calls the package does not disturb the call that it interrupts", () => {
  const interrupt = () => [validate(Grid.filled(300, 200, "O").rows(), { k: 2 }), validateBatch(new Uint8Array(900))];
  for (const rows of [["XXX", "OO.", "..."], new Samples(3).planted({ width: 33, height: 9, k: 3 })]) {
    const get = () => interrupt() && rows[1];
    assertAnswers(Object.defineProperty([...rows], 1, { get }), { k: 3 }, generalVerdict(rows, { k: 3 }));
  }
});

test("even row strings of any size read as they do the long way round", () => {
  const random = new Random(7);
  const statuses = new Set();
  for (let round = 0; round < 20_000; round++) {
    const [width, height] = [1 + random.below(5), 1 + random.below(4)];
    const cell = () => random.pick(random.oneIn(30) ? [..."Z1é❌/", ""] : [..."XOxo.-_ "]);
    const rows = Array.from({ length: height }, () => Array.from({ length: width }, cell).join(""));
    const options = random.pick([{ k: 2 }, { k: 2, width }, { k: 2, width: 4, height: 2 }]);
    const verdict = validate(rows, options);
    assertSame(verdict, general.validate(rows, options), rows, options);
    assertSame(isValid(rows, options), verdict.valid, rows, options);
    statuses.add(verdict.status);
  }
  assert.equal(statuses.size, 5);
});

test("isValid on row strings is not misled by what the last call left, or by a character's low byte", () => {
  const options = { k: 4, gravity: true };
  const blank = (width, height) => Grid.filled(width, height).rows();
  for (const [width, height] of [
    [24, 24],
    [2, 2],
    [25, 24],
    [7, 6],
    [24, 25],
  ]) {
    validateBatch(new Uint8Array(900).fill(1));
    const rows = blank(width, height);
    const last = width * height - 1;
    const answers = ["X", "O", "\u0158", "\x01", "\xf6"].map((mark) => isValid(withCell(rows, last, mark), options));
    assert.deepEqual([isValid(rows, options), ...answers], [true, true, false, false, false, false]);
  }
});
