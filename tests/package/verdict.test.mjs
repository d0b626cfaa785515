// validate and isValid, against oracles. The wasm has vector code that the crate's native tests never run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { isValid, validate } from "tictactoe-validator";
import { gameTree } from "./support/game-tree.mjs";
import { FIRSTS, fillings, Grid } from "./support/grid.mjs";
import { assertSame, assertTrueOfBoard, placesIn, unworded } from "./support/messages.mjs";
import { Samples, WIDTHS } from "./support/samples.mjs";
import { expectedVerdict } from "./support/take-back.mjs";

function agreedVerdict(rows, options) {
  const verdict = validate(rows, options);
  assertSame({ ...verdict, problems: unworded(verdict.problems) }, expectedVerdict(rows, options), rows, options);
  assertSame(isValid(rows, options), verdict.valid, rows, options);
  for (const problem of verdict.problems) assertTrueOfBoard(problem, rows);
  return verdict;
}

/** Checks every 3×3 board against both oracles, and counts the valid ones. */
function sweep(options) {
  const reached = gameTree(options);
  const counts = { valid: 0, X: 0, O: 0, draw: 0, ongoing: 0 };
  for (const rows of fillings(3, 3)) {
    const { valid, status, turn, winner, winningMoves } = agreedVerdict(rows, options);
    assertSame(valid ? { status, turn, winner, winningMoves } : undefined, reached(rows), rows, options);
    if (!valid) continue;
    counts.valid++;
    counts[winner ?? status]++;
  }
  return counts;
}

describe("every 3×3 board agrees with the game tree", () => {
  test("with no options", () => assert.deepEqual(sweep(), { valid: 5478, X: 626, O: 316, draw: 16, ongoing: 4520 }));
  test("with O first", () =>
    assert.deepEqual(sweep({ first: "O" }), { valid: 5478, X: 316, O: 626, draw: 16, ongoing: 4520 }));
  test("with either first", () => assert.equal(sweep({ first: "either" }).valid, 8533));
  test("with k = 2", () => assert.equal(sweep({ k: 2 }).valid, 1234));
  test("with k = 1 and either first", () => assert.equal(sweep({ k: 1, first: "either" }).valid, 19));
});

describe("the named positions", () => {
  const cases = JSON.parse(readFileSync(new URL("../cases/positions.json", import.meta.url), "utf8"));
  for (const { name, rows, k, status, winner } of cases) {
    test(name, () => {
      const verdict = agreedVerdict(rows, { k });
      assert.deepEqual([verdict.status, verdict.winner], [status, winner]);
    });
  }
});

test("no board is not valid", () => {
  for (const nothing of [[], null, undefined]) {
    const { problems, ...rest } = validate(nothing);
    const unread = { rows: null, turn: null, winner: null, lines: [], winningMoves: [] };
    assert.deepEqual(rest, { valid: false, status: "unreadable", ...unread });
    assert.deepEqual(unworded(problems), [{ code: "not-a-board", player: null, cells: [] }]);
    assert.equal(isValid(nothing), false);
  }
});

describe("seeded large boards agree with the take-back oracle", () => {
  const KINDS = ["ongoing", "X", "O", "two lines", "2k - 1", "large k", "last column"];
  const CODES = ["too-many-marks", "two-winners", "played-after-win", "separate-lines"];

  function kindsOf({ status, winner, lines, problems }, { k, width }) {
    if (!winner) return [status, ...problems.map(({ code }) => code)];
    return [
      winner,
      k > 1 && lines.length > 1 && "two lines",
      k > 1 && lines.some((line) => line.length === 2 * k - 1) && "2k - 1",
      2 * k >= width && "large k",
      lines.flat().some((cell) => cell % width === width - 1) && "last column",
    ];
  }

  for (const width of [7, 8, 9, ...WIDTHS]) {
    test(`${width} wide`, () => {
      const samples = new Samples(width);
      const seen = new Set();
      for (let round = 0; round < 250; round++) {
        const height = round % 50 === 0 ? width + 1 : samples.pick([1, 2, 3, 5, 8, 9, 17]);
        const k = samples.pick([1, 2, 3, 3, 4, 5, 5, 8, width >> 1, width - 1, width, width + 1]);
        const options = { k, width, height, first: samples.pick(FIRSTS) };
        for (const kind of kindsOf(agreedVerdict(samples.board(options), options), options)) seen.add(kind);
      }
      assert.deepEqual(
        [...KINDS, ...CODES].filter((kind) => !seen.has(kind)),
        [],
        "kinds missing from the sample",
      );
    });
  }

  test("tall and narrow", () => {
    const samples = new Samples(1);
    let wins = 0;
    for (let round = 0; round < 600; round++) {
      const height = samples.pick(WIDTHS);
      const options = { k: samples.pick([2, 3, 5, height]), width: samples.pick([1, 2, 3, 5]), height };
      if (agreedVerdict(samples.board(options), options).winner) wins++;
    }
    assert.ok(wins >= 50, `only ${wins} wins`);
  });
});

test("separate-lines names the lines that decide, and no others", () => {
  const named = (rows) => {
    const { message } = agreedVerdict(rows, { k: 3 }).problems.find(({ code }) => code === "separate-lines");
    return placesIn(message, rows[0].length);
  };
  // The first two lines share a corner in each of these.
  assert.deepEqual(named(["XXX", "XX.", "X.."]), [0, 2, 0, 6, 2, 6]);
  assert.deepEqual(named(["XXX..", "X....", "X....", "..XXX"]), [0, 2, 17, 19]);
});

test("a lone run is found wherever it lies, and never wraps around an edge", () => {
  const k = 3;
  for (const width of WIDTHS) {
    let found = 0;
    // Evenly spaced cells are a line in some places, and in others leave one side and come back on the other.
    for (const step of [1, width - 1, width, width + 1]) {
      for (let start = 0; start + (k - 1) * step < width * k; start++) {
        const grid = Grid.filled(width, k);
        for (let index = 0; index < k; index++) grid.cells[start + index * step] = "X";
        found += agreedVerdict(grid.rows(), { k }).lines.length;
      }
    }
    assert.equal(found, (k + 2) * (width - k + 1) + width);
  }
});

test("a crowded board is counted in full, and lists 64 lines and 4,096 cells", () => {
  for (const mark of "XO") {
    const { lines, problems } = agreedVerdict(Grid.filled(131, 40, mark).rows(), { k: 5 });
    assert.deepEqual([lines.length, ...problems.map(({ cells }) => cells.length)], [64, 4096, 4096]);
  }
});

test("on the largest board, one mark in the last cell decides", () => {
  // Pairs that shift by two each row: full, level, and never three alike in any direction.
  const drawn = Array.from({ length: 2048 }, (_, row) => (row % 2 ? "OOXX" : "XXOO").repeat(512));
  const ending = (mark) => {
    const rows = drawn.with(2047, drawn[2047].slice(0, -1) + mark);
    const { valid, status, turn } = validate(rows, { k: 5, first: "O" });
    assert.equal(isValid(rows, { k: 5, first: "O" }), valid);
    return turn ?? status;
  };
  assert.deepEqual([..."X.O"].map(ending), ["draw", "X", "unreachable"]);
});
