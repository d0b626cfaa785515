// Gravity and overlines, through every function of the package. tests/core/variants has the larger sweeps.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isValid, proofGame, repair, validate, validateBatch, validateGame, validateMove } from "tictactoe-validator";
import { allBoards } from "tictactoe-validator/testing";
import { gameTree } from "./support/game-tree.mjs";
import { FIRSTS, fillings, oneCellChanges, toBytes } from "./support/grid.mjs";
import { assertSame, placesIn, unworded } from "./support/messages.mjs";
import { referee } from "./support/referee.mjs";
import { batchByte } from "./support/take-back.mjs";

const CONNECT_FOUR = { k: 4, width: 7, height: 6, gravity: true };
const UNREACHABLE = { status: "unreachable", turn: null, winner: null, winningMoves: [] };

for (const { name, rows, options, status, codes } of JSON.parse(
  readFileSync(new URL("../cases/rules.json", import.meta.url), "utf8"),
)) {
  test(name, () => {
    const verdict = validate(rows, options);
    assert.deepEqual([verdict.status, unworded(verdict.problems).map(({ code }) => code)], [status, codes]);
    assert.equal(isValid(repair(rows, options).rows, options), true);
  });
}

for (const rules of [
  { gravity: true },
  { gravity: true, k: 2, width: 3, height: 3 },
  { gravity: true, k: 3, width: 2, height: 4 },
  { gravity: true, k: 3, width: 4, height: 2 },
  { overline: "ignored", k: 1, width: 3, height: 3 },
  { overline: "ignored", k: 2, width: 3, height: 3 },
  { overline: "ignored", k: 2, width: 4, height: 2 },
  { overline: "ignored", k: 3, width: 8, height: 1 },
]) {
  test(`every filling agrees with the game tree under ${JSON.stringify(rules)}`, () => {
    const boards = fillings(rules.width ?? 3, rules.height ?? 3);
    for (const first of FIRSTS) {
      const options = { ...rules, first };
      const reached = gameTree(options);
      const [bytes, listed] = [validateBatch(toBytes(boards), options), [...allBoards(options)]];
      for (const [index, rows] of boards.entries()) {
        const expected = reached(rows) ?? UNREACHABLE;
        const { valid, status, turn, winner, winningMoves } = validate(rows, options);
        assertSame({ status, turn, winner, winningMoves }, expected, rows, options);
        const answers = [valid, isValid(rows, options), listed[index].valid, bytes[index]];
        assertSame(answers, [...Array(3).fill(expected !== UNREACHABLE), batchByte(expected)], rows, options);
        if (valid) assertProof(rows, options);
      }
    }
  });
}

function assertProof(rows, options) {
  const proof = proofGame(rows, options);
  assertSame(referee(proof, options), { played: proof.length, rows, problem: undefined }, rows, options);
  const game = validateGame(proof, options);
  assertSame([game.valid, game.position.rows], [true, rows], rows, options);
}

test("validateMove with gravity accepts exactly the moves that the referee does", () => {
  const options = { gravity: true };
  const codes = new Set();
  for (const before of fillings(3, 3).filter(gameTree(options))) {
    const proof = proofGame(before, options);
    for (const { cell, mark, rows } of oneCellChanges(before).filter(({ cell }) => before.join("")[cell] === ".")) {
      const moves = [...proof, { cell, player: mark }];
      const { problem } = referee(moves, options);
      for (const { problems } of [validateMove(before, rows, options), validateGame(moves, options)])
        assertSame(unworded(problems)[0], problem, before, rows);
      codes.add(problem?.code);
    }
  }
  assert.deepEqual(codes, new Set([undefined, "floating-mark", "wrong-turn", "game-over"]));
});

test("play goes on after an overline, and a mark that also makes exactly k wins", () => {
  const options = { k: 3, overline: "ignored" };
  const after = (before, rows) => validateMove(before, rows, options).position;
  assert.equal(after("XX.X/..../O.O./O...", "XXXX/..../O.O./O...").status, "ongoing");
  const won = after("XX.X./..X../..X../OO.OO/....O", "XXXX./..X../..X../OO.OO/....O");
  assert.deepEqual([won.winner, won.lines, won.winningMoves], ["X", [[2, 7, 12]], [2, 7, 12]]);
});

test("the messages name the place", () => {
  const problemOf = (...rows) =>
    validate([...Array(6 - rows.length).fill("......."), ...rows], CONNECT_FOUR).problems[0];
  const floating = problemOf("...O...", "...X...", ".......", "X..O...");
  assert.match(floating.message, /^The X in row 4, column 4 has an empty cell below it/);
  assert.deepEqual(floating.cells, [17, 24]);

  const buried = problemOf("O......", "X......", "X......", "XO.....", "XOO...X");
  assert.deepEqual([buried.player, buried.cells, placesIn(buried.message, 7)], ["X", [14, 21, 28, 35], [14, 35]]);

  const stuck = problemOf("....X..", "....O..", ".X..O..");
  assert.match(stuck.message, /stuck after 2 moves at most: X is to move/);
  assert.deepEqual(stuck.cells, [32]);
});

test("a search that takes no step does not count its steps", () => {
  const messageOf = (rows) => validate(rows, { k: 31, gravity: true }).problems[0].message;
  assert.match(messageOf(["X.", "O."]), /play cannot start: every mark at the bottom is an O/);
  // There are too many ways up to try, so it is the search from the top that settles this one.
  const rows = [..."XOOXOXOX"].map((mark) => mark.repeat(30));
  assert.match(messageOf(rows), /taking moves back gets stuck at once: an O must come off/);
});

test("a board past the search limit is too-large in every function, and its moves are still accepted", () => {
  const [width, height] = [2047, 512];
  const options = { k: 2048, width, height, gravity: true };
  const columns = Array.from({ length: width * height }, (_, move) => move % width);
  const pairs = columns.map((column, move) => [height - 1 - Math.floor(move / width), column]);
  const { valid, position } = validateGame(pairs, options);
  assert.deepEqual([valid, position.status], [true, "draw"]);

  const { rows } = position;
  const verdict = validate(rows, options);
  assert.deepEqual([verdict.status, verdict.rows], ["unreadable", null]);
  assert.deepEqual(unworded(verdict.problems), [{ code: "too-large", player: null, cells: [] }]);
  assert.match(verdict.problems[0].message, /search/);
  assert.deepEqual([isValid(rows, options), proofGame(rows, options), repair(rows, options)], [false, null, null]);
  const blank = Array(height).fill(".".repeat(width));
  assert.deepEqual(validateMove(rows, blank, options).problems, verdict.problems);
});

test("the defaults can be spelt out, and the two rules do not combine", () => {
  assert.deepEqual(validate(".X./.../...", { gravity: false, overline: "wins" }), validate(".X./.../..."));
  assert.equal(isValid(".../.../.X.", { gravity: true, overline: "wins" }), true);
  assert.throws(() => validate([], { gravity: true, overline: "ignored" }), { name: "RangeError", message: /gravity/ });
  assert.throws(() => validate([], { gravity: 1 }), { name: "TypeError", message: /options\.gravity/ });
  assert.throws(() => validate([], { overline: "loses" }), { name: "RangeError", message: /options\.overline/ });
});

const EXACTLY_TWO = { k: 2, overline: "ignored" };

test("an ending that runs to the search limit leaves enough for the next", () => {
  const rows = [
    "..X..XXX...X./X...X..X.X.../.X.X.XXXX...X/..XXXXXXXXX.X/X..XXXXXXX..X/..XXXXXXXXX.X/..XO.O..O.O.O",
    "...OOO...OOOO/.O.O.OOOO.O.O/...O...O....O/.....OOOOOO.O/OOOO..OOO...O/.....OOOOOO.O",
  ].flatMap((part) => part.split("/"));
  const { position } = validateGame(proofGame(rows, EXACTLY_TWO), { ...EXACTLY_TWO, width: 13, height: 13 });
  assert.deepEqual([isValid(rows, EXACTLY_TWO), position.rows], [true, rows]);
});

test("a legal move from a valid board proves a board that is past the search limit", () => {
  const before = [
    "XXXXXXXXXXXXX/.....XXXXXXX./....XXXXXXXXX/..X..XXXXXXX./.....XXXXXXXX/XXXXXX......./OOOOOO.O..O.O",
    ".....OOO..OOO/...O.OOO..OOO/O....OOOOOOOO/.....OOO..OOO/.O...OOO..OOO/...OOO.O..O.O",
  ].flatMap((part) => part.split("/"));
  const after = before.with(9, "O...OOOOOOOOO");
  assert.equal(validate(after, EXACTLY_TWO).problems[0].code, "too-large");
  const { valid, move, position } = validateMove(before, after, EXACTLY_TWO);
  assert.deepEqual([valid, move, position.turn, position.rows], [true, { cell: 121, player: "O" }, "X", after]);
});
