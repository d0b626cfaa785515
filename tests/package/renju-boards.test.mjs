// Whether a game without fouls reaches a board, against oracles that try every order of moves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { BatchStatus, isValid, proofGame, repair, validate, validateBatch, validateGame } from "tictactoe-validator";
import { allBoards } from "tictactoe-validator/testing";
import { effort } from "./support/effort.mjs";
import { fillings, Grid, oneCellChanges, opponent, toBytes } from "./support/grid.mjs";
import { assertSame } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";
import { referee } from "./support/referee.mjs";
import { foulAt, wins } from "./support/renju.mjs";
import { renjuGame } from "./support/renju-games.mjs";

const CASES = JSON.parse(readFileSync(new URL("../cases/renju.json", import.meta.url)));
const ANY_SIZE = { k: 5, renju: true };
const sized = (rows) => ({ ...ANY_SIZE, width: rows[0].length, height: rows.length });

function assertProof(rows) {
  const { problem, rows: reached } = referee(proofGame(rows, ANY_SIZE), sized(rows));
  assertSame([problem, reached], [undefined, rows], rows);
}

describe("tests/cases/renju.json", () => {
  for (const { name, rows, code, ...fields } of CASES.boards) {
    test(name, () => {
      const verdict = validate(rows, ANY_SIZE);
      assert.deepEqual({ ...verdict, ...fields }, verdict);
      assert.deepEqual(
        verdict.problems.map((problem) => problem.code),
        code ? [code] : [],
      );
      assertProof(repair(rows, ANY_SIZE).rows);
    });
  }
});

/** Each board that a game reaches, and the moves that can have won it. */
function gameTree(width, height) {
  const [grid, reached] = [Grid.filled(width, height), new Map()];
  function visit(player, win) {
    const key = grid.cells.join("");
    const isNew = !reached.has(key);
    reached.set(key, new Set(reached.get(key)));
    if (win !== undefined) reached.get(key).add(win);
    for (const cell of isNew && win === undefined ? grid.holding(".") : []) {
      if (player === "X" && foulAt(grid, cell)) continue;
      const isWin = wins(grid, cell, player);
      grid.cells[cell] = player;
      visit(opponent(player), isWin ? cell : undefined);
      grid.cells[cell] = ".";
    }
  }
  visit("X");
  return reached;
}

for (const [width, height] of effort(
  [[11, 1]],
  [
    [12, 1],
    [1, 11],
    [6, 2],
  ],
)) {
  test(`every board of ${width}×${height} agrees with the game tree`, () => {
    const [tree, options, boards] = [gameTree(width, height), { ...ANY_SIZE, width, height }, fillings(width, height)];
    const [statuses, listed] = [validateBatch(toBytes(boards), options), allBoards(options)];
    for (const [index, rows] of boards.entries()) {
      const { valid, winningMoves } = validate(rows, options);
      const expected = tree.get(rows.join(""));
      const answers = [valid, statuses[index] !== BatchStatus.Invalid, listed.next().value.valid];
      assertSame(
        [answers, winningMoves],
        [Array(3).fill(Boolean(expected)), [...(expected ?? [])].sort((a, b) => a - b)],
        rows,
      );
    }
  });
}

/** Whether the marks of a board with no five can be taken back, or `undefined` if there are too many ways to try. */
function canTakeBack(grid) {
  const deadEnds = new Set();
  function from(left) {
    const [key, player] = [grid.cells.join(""), left % 2 ? "X" : "O"];
    if (left === 0 || deadEnds.has(key) || deadEnds.size > 300) return left === 0;
    const isFound = grid.holding(player).some((cell) => {
      grid.cells[cell] = ".";
      const works = !wins(grid, cell, player) && !(player === "X" && foulAt(grid, cell)) && from(left - 1);
      grid.cells[cell] = player;
      return works;
    });
    deadEnds.add(key);
    return isFound;
  }
  return from(grid.cells.length - grid.holding(".").length) || (deadEnds.size > 300 ? undefined : false);
}

test("boards on the edge of needing a foul agree with taking marks back in every order", () => {
  const [random, counts] = [new Random(9), { true: 0, false: 0, undefined: 0 }];
  const knots = [
    CASES.boards.at(-1).rows,
    "OO.O...OO./O........./.O....X.../O...XXX.../....XX.X../O...XXX.../O...X....O".split("/"),
  ];
  for (let round = 0; round < effort(150, 5000); round++) {
    const grid = new Grid(random.pick(knots));
    for (let changes = random.below(3); changes >= 0; changes--) {
      const [from, to] = [random.pick(grid.holding(random.pick([..."OOOX"]))), random.pick(grid.holding("."))];
      [grid.cells[from], grid.cells[to]] = [".", grid.cells[from]];
    }
    const expected = grid.runs("X", 5).length + grid.runs("O", 5).length > 0 ? undefined : canTakeBack(grid);
    counts[expected]++;
    if (expected === undefined) continue;
    assertSame(validate(grid.rows(), ANY_SIZE).problems[0]?.code, expected ? undefined : "no-move-order", grid.rows());
    if (expected) assertProof(grid.rows());
  }
  assert.ok(counts.true > 20 && counts.false > 20, JSON.stringify(counts));
});

test("a game is found where an early choice of X's leads nowhere, in any order of O's", () => {
  for (const rows of [
    "..O.O.O.O./..O......./.........O/O..XXXX.../...XXXX..O/O..XXXX.../....XXX..O/O........./.....X..../.O.O.O.O..",
    "O.O...O.O./........../.........O/O..XXXX.../...XXXX..O/O..XXXX.../...XXX...O/O........./....X...../.O.O.OOO..",
  ])
    assertProof(rows.split("/"));
});

test("seeded games are valid at their end and on the way, with the verdict of their moves and a proof", () => {
  const [random, endings] = [new Random(5), new Set()];
  for (let round = 0; round < effort(200, 10_000); round++) {
    const options = { ...ANY_SIZE, width: random.pick([7, 9, 11, 15, 15]), height: random.pick([6, 9, 15]) };
    const { moves, rows, status, winner } = renjuGame(random, options);
    for (const played of [moves.length, random.below(moves.length)]) {
      const { position } = validateGame(moves.slice(0, played), options);
      assertSame(validate(position.rows, options), position, position.rows);
    }
    assertProof(rows);
    endings.add(winner ?? `${status}, ${rows.join("").includes(".") ? "only fouls left" : "full"}`);
  }
  assert.deepEqual([...endings].sort(), ["O", "X", "draw, full", "draw, only fouls left"]);
});

test("an overline is a problem unless the winning move made it", () => {
  const won = CASES.boards.find(({ winningMoves }) => winningMoves).rows;
  assert.equal(isValid(won.with(4, "..XXXXXX."), ANY_SIZE), true);
  // Without the winning mark, five are left.
  const wide = won.map((row) => `${row}.`).with(4, "....XXXXXX");
  assert.deepEqual(validate(wide, ANY_SIZE).problems[0].cells, [44, 45, 46, 47, 48, 49]);
  const { code, player, cells } = validate(CASES.boards[1].rows, ANY_SIZE).problems[0];
  assert.deepEqual([code, player, cells], ["overline", "X", [19, 20, 21, 22, 23, 24]]);
});

test("a repair is valid, and is called the smallest only if one edit fewer cannot do", () => {
  const random = new Random(11);
  for (let round = 0; round < effort(60, 1000); round++) {
    const grid = Grid.filled(
      ...random.pick([
        [8, 2],
        [7, 5],
        [9, 9],
        [25, 25],
      ]),
    );
    const marks = random.pick(["XO.", "XXO.", "XXXO", "XO...."]);
    grid.cells = grid.cells.map(() => random.pick(marks));
    const { rows, edits, minimal } = repair(grid.rows(), ANY_SIZE);
    assertProof(rows);
    const excess = Math.abs(grid.holding("X").length - grid.holding("O").length - 0.5) - 0.5;
    if (grid.cells.length <= 16) assert.ok(minimal);
    else assert.equal(minimal, edits.length <= Math.max(1, Math.ceil(excess / 2)));
    if (edits.length > 1 && grid.cells.length <= 81) {
      assert.ok(!oneCellChanges(grid.rows()).some((changed) => isValid(changed.rows, ANY_SIZE)));
    }
  }
});

test("a board with a side over 25 is too large, and so is one past the search limit", () => {
  const hard = [
    "O.O..O.....O.O./.X............./...........O.../.........O...../...............",
    "X.........O.O.O/X...XXX......../....XXX......../.O..XXX....O.../..O.XXX......O.",
    ".O...........X./.O...X........./..........O..../X.....O......../...............",
  ].join("/");
  for (const board of [Array(26).fill("....."), Array(5).fill("X".repeat(26)), hard]) {
    const { status, problems } = validate(board, ANY_SIZE);
    assert.deepEqual([status, problems.length, problems[0].code], ["unreadable", 1, "too-large"]);
  }
  const wide = Array(5).fill(".".repeat(26));
  assert.deepEqual([isValid(wide, ANY_SIZE), proofGame(wide, ANY_SIZE), repair(wide, ANY_SIZE)], [false, null, null]);
});
