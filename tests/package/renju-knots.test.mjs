// Renju boards on which X's marks crowd: a legal game is never refused, and a knot is found and named.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { isValid, proofGame, RENJU, repair, validate, validateGame, validateMove } from "tictactoe-validator";
import { undo } from "tictactoe-validator/game";
import { effort } from "./support/effort.mjs";
import { Grid } from "./support/grid.mjs";
import { assertSame } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";
import { referee } from "./support/referee.mjs";
import { foulAt } from "./support/renju.mjs";
import { blockBoard, clumpedGame } from "./support/renju-clumps.mjs";

const CASES = JSON.parse(readFileSync(new URL("../cases/renju.json", import.meta.url))).knots;

function assertProof(rows) {
  const { problem, rows: reached } = referee(proofGame(rows, RENJU), RENJU);
  assertSame([problem, reached], [undefined, rows], rows);
}

/** By the tests' own referee, each flagged mark is a foul as the last of them, with many choices of the other marks. */
function assertKnot(rows, knot, random) {
  const whole = new Grid(rows).cells;
  for (let round = 0; round < 20; round++) {
    const grid = new Grid(rows);
    const isKept = [() => true, () => false][round] ?? (() => random.oneIn(2));
    grid.cells = whole.map((mark, cell) => (knot.includes(cell) || isKept() ? mark : "."));
    for (const cell of knot) {
      assert.equal(whole[cell], "X");
      grid.cells[cell] = ".";
      assert.ok(foulAt(grid, cell), `cell ${cell} of ${grid.rows().join("/")}`);
      grid.cells[cell] = "X";
    }
  }
}

describe("the knots of tests/cases/renju.json", () => {
  for (const { name, rows, code, ...fields } of CASES) {
    test(name, () => {
      const verdict = validate(rows, RENJU);
      assert.deepEqual({ ...verdict, ...fields }, verdict);
      assert.deepEqual([verdict.problems[0]?.code, isValid(rows, RENJU)], [code, !code]);
      if (code) {
        assert.match(verdict.problems[0].message, /whichever of them came last would have been a foul/);
        assertKnot(rows, verdict.problems[0].cells, new Random(1));
      }
      // A valid board is its own repair.
      assertProof(repair(rows, RENJU).rows);
    });
  }
});

test("a game one of whose endings is a knot has the same verdict as moves, as a board and as its last move", () => {
  const record =
    "i7 d6 g7 l10 h7 f8 g10 l11 g9 g4 i8 l6 h8 e5 g8 j11 j8 d5 f9 h11 f10 j10 i9 j7 i10 e4 f7 g6 j9 h5 h10 f5 h9";
  const options = { ...RENJU, notation: "algebraic" };
  const { position } = validateGame(record, options);
  const before = validateGame(record.slice(0, -3), options).position.rows;
  assert.deepEqual(position.winningMoves, [96, 97]);
  assert.deepEqual(validate(position.rows, RENJU), position);
  assert.deepEqual(validateMove(before, position.rows, RENJU), {
    valid: true,
    move: { cell: 97, player: "X" },
    problems: [],
    position,
  });
});

test("the last board of a game in which X keeps to a small area is valid, and its last move can have won", () => {
  const [random, games] = [new Random(33), effort(500, 100_000)];
  let wins = 0;
  for (let round = 0; round < games; round++) {
    const game = clumpedGame(random);
    const { rows, status, moves } = game;
    const verdict = validate(rows, RENJU);
    assertSame([verdict.status, isValid(rows, RENJU)], [status, true], rows);
    assertSame(validateMove(undo(game).rows, rows, RENJU).position, verdict, rows);
    if (round < 500) assertProof(rows);
    if (status !== "won") continue;
    assert.ok(verdict.winningMoves.includes(moves.at(-1).cell), rows.join("/"));
    wins++;
  }
  assert.ok(wins > games / 2, `${wins} wins`);
});

test("at least 97% of boards with a solid block are decided, with a proof or a true knot", (t) => {
  const [random, boards] = [new Random(34), effort(200, 1000)];
  const counts = { valid: 0, knot: 0, stuck: 0, undecided: 0 };
  for (let round = 0; round < boards; round++) {
    const rows = blockBoard(random);
    const [problem] = validate(rows, RENJU).problems;
    if (!problem) {
      assertProof(rows);
      counts.valid++;
    } else if (problem.message.includes("knot")) {
      assertKnot(rows, problem.cells, random);
      counts.knot++;
    } else counts[{ "no-move-order": "stuck", "too-large": "undecided" }[problem.code]]++;
  }
  t.diagnostic(JSON.stringify(counts));
  assert.ok(counts.undecided <= 0.03 * boards && counts.knot > 0 && counts.stuck > 0, JSON.stringify(counts));
});

test("marks can be stuck with no knot", () => {
  const board = "........./.O..O..../..X...O.X/.O..XXX../...OXXX../O...XXX.O/.O..O..../........O";
  const [{ code, message }] = validate(board, { k: 5, renju: true }).problems;
  assert.equal(code, "no-move-order");
  assert.match(message, /always gets stuck/);
});

test("the message for six in a row says that they do not win", () => {
  const [{ message }] = validate("XXXXXX./OO.OO.O", { k: 5, renju: true }).problems;
  assert.match(message, /More than five never win for X/);
});
