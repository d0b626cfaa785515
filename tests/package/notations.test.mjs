// validateGame: how moves may be written, and what is refused.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { inspect } from "node:util";
import { proofGame, validate, validateGame } from "tictactoe-validator";
import { assertSentence, assertWording } from "./support/messages.mjs";

const GOMOKU = { k: 5, width: 15, height: 15 };
const FOUR = { k: 4, width: 7, height: 6, gravity: true };
const cell = (base, more) => ({ notation: "cell", base, ...more });
const column = (base, more) => ({ ...FOUR, notation: "column", base, ...more });
const rowColumn = (base, more) => ({ notation: "row-column", base, ...more });
const columnRow = (base, more) => ({ notation: "column-row", base, ...more });
const algebraic = (more) => ({ ...GOMOKU, notation: "algebraic", ...more });

function assertReads(moves, options, cells) {
  const result = validateGame(moves, options);
  assert.deepEqual([result.problems, result.moves.map(({ cell }) => cell)], [[], cells]);
  const plain = cells.map((cell) => ({ cell }));
  assert.deepEqual(result, validateGame(plain, { ...options, notation: undefined, base: undefined }));
}

function refusal(moves, options) {
  const { valid, played, problems } = validateGame(moves, options);
  assert.deepEqual([valid, problems.length], [false, 1]);
  assertSentence(problems[0].message);
  return { played, ...problems[0] };
}

/** A row is the moves, the options, and either the cells that are read or `"<played> <code>"`. */
function table(name, rows) {
  describe(name, () => {
    for (const [moves, options, expected] of rows) {
      test(inspect([moves, options], { breakLength: Infinity, compact: true, maxStringLength: 60 }), () => {
        if (typeof expected !== "string") return assertReads(moves, options, expected);
        const { played, code } = refusal(moves, options);
        assert.equal(`${played} ${code}`, expected);
      });
    }
  });
}

describe("tests/cases/moves.json", () => {
  const cases = JSON.parse(readFileSync(new URL("../cases/moves.json", import.meta.url)));
  for (const { name, moves, options, cells, played, code, ...wording } of cases) {
    test(name, () => {
      if (cells) return assertReads(moves, options, cells);
      const problem = refusal(moves, options);
      assert.deepEqual([problem.played, problem.code], [played, code]);
      assertWording(problem.message, wording);
    });
  }
});

table("entries", [
  [[4, "0", " 8 "], undefined, [4, 0, 8]],
  [[-0, [1, 2], "2,1", ["0", "1"], "(2, 2)"], undefined, [0, 5, 7, 1, 8]],
  [[3, "3", "d", "E"], FOUR, [38, 31, 24, 39]],
  [[[5, 0], 0], FOUR, [35, 28]],
  [[[1, 2], "C3", "1a", "cb", ["a", 2], "11"], rowColumn(0), [5, 8, 0, 7, 1, 4]],
  [[[2, 1], "2,3", "c2", "2B"], columnRow(1), [1, 7, 5, 4]],
  [["h8", "A1", ["o", 15], "i 9"], algebraic({ base: 0 }), [112, 210, 14, 98]],
  [[4, "b2"], undefined, "1 ambiguous"],
  [[["b", 2]], undefined, "0 ambiguous"],
  [["d1"], FOUR, "0 ambiguous"],
  [["d"], undefined, "0 not-a-move"],
  [["pass"], undefined, "0 not-a-move"],
  [["48"], cell(0), "0 off-board"],
  [["4 8"], cell(0), "0 not-a-move"],
  [["h8i9"], algebraic(), "0 not-a-move"],
  [["12"], rowColumn(0, GOMOKU), "0 not-a-move"],
  [[[1, 2]], cell(0), "0 not-a-move"],
  [[[1, 2]], column(0), "0 not-a-move"],
  [[1, 2], rowColumn(0), "0 not-a-move"],
  [[[7, 7]], algebraic(), "0 not-a-move"],
  [["8h"], algebraic(), "0 not-a-move"],
  [[`4${"_".repeat(300)}?`], undefined, "0 not-a-move"],
]);

table("numbers and letters at the edges", [
  [[0], { base: 1 }, "0 off-board"],
  [[[1, 0]], { base: 1 }, "0 off-board"],
  [[-1], FOUR, "0 off-board"],
  [[7], FOUR, "0 off-board"],
  [["-1"], undefined, "0 not-a-move"],
  [["1.5"], undefined, "0 not-a-move"],
  [["1e+21"], undefined, "0 not-a-move"],
  [["4294967300"], undefined, "0 off-board"],
  ...["a0", "a16", "p1", "a4294967297", `a${"9".repeat(99)}`].map((move) => [move, algebraic(), "0 off-board"]),
  ["a0", rowColumn(0), "0 off-board"],
  ["z1", algebraic({ width: 30 }), [445]],
  ["aa1", algebraic({ width: 30 }), "0 not-a-move"],
  ["aa1 bb2", columnRow(1, { ...GOMOKU, width: 30 }), "0 not-a-move"],
  ["aa", column(1, { width: 30 }), "0 not-a-move"],
  ["é1", algebraic(), "0 not-a-move"],
  ["4 -1", cell(0), "1 not-a-move"],
  ["4 1.5", cell(0), "1 not-a-move"],
]);

describe("objects name their own parts under any notation", () => {
  const shapes = [
    { row: 2, column: 1 },
    { row: 2, col: 1, time: 9 },
    { x: 1, y: 2 },
    { row: "2", col: "1" },
  ];
  for (const notation of [undefined, "cell", "column", "row-column", "column-row", "algebraic"]) {
    for (const base of [undefined, 0, 1]) {
      test(`${notation}, base ${base}`, () => {
        const options = { notation, base, gravity: true, k: 3, width: 4, height: base ? 2 : 3 };
        for (const move of [...shapes, { column: 1 }, { col: 1 }]) assertReads([move], options, [base ? 4 : 9]);
        const rows = validateGame([{ col: 1 }, { col: 2 }, { col: 1 }], options).position.rows;
        assert.deepEqual(validateGame(proofGame(rows, options), options).position, validate(rows, options));
      });
    }
  }
});

table("odd objects", [
  [[{ cell: 0 }], { base: 1 }, [0]],
  [[{ cell: 4, row: 0, col: 0, x: "left", y: {} }], undefined, [4]],
  [[{ row: 1, col: 2, x: 2, y: 1 }], undefined, [5]],
  [[{ row: 1, col: 2, x: true }], undefined, [5]],
  [[{ row: "b", col: 3 }], undefined, [5]],
  [[{ col: "d" }], FOUR, [38]],
  [[{ row: 1, col: "c" }], columnRow(), [2]],
  [[{ row: 1, col: "c" }], algebraic(), "0 ambiguous"],
  [[{ row: 1, col: 2, x: 120, y: 80 }], undefined, [5]],
  [[{ column: 3, x: 120, y: 80 }], FOUR, [38]],
  [[{ row: 1, col: null, x: 1, y: 1 }], undefined, "0 not-a-move"],
  [[{ row: 1, col: 2, column: 0 }], undefined, "0 ambiguous"],
  [[{ row: 1, x: 2 }], undefined, "0 not-a-move"],
  [[{ col: 1 }], undefined, "0 not-a-move"],
  [[{ x: 1 }], FOUR, "0 not-a-move"],
  [[{ row: null, col: 1 }], FOUR, "0 not-a-move"],
  [[{ row: 0, col: 1 }], FOUR, "0 floating-mark"],
]);

const numbered = { symbols: { x: 1, o: 2, empty: 0 } };
table("who moved", [
  [[[0, 0, "X"], [1, 1, "o"], { x: 2, y: 2, player: "❌\ufe0f" }], undefined, [0, 4, 8]],
  [[[0, 0, 1], { cell: 4, player: 2 }, [2, 2, "X"]], numbered, [0, 4, 8]],
  [[{ cell: 4, player: "X" }], { symbols: { x: "O", o: "X", empty: "." } }, [4]],
  [[["h", 8, "O"]], algebraic(), "0 wrong-turn"],
  [[{ col: 3, player: "O" }], FOUR, "0 wrong-turn"],
  [[[0, 0, 1]], undefined, "0 not-a-move"],
  [[[0, 0, "1"]], numbered, "0 not-a-move"],
  [[[0, 0, 0]], numbered, "0 not-a-move"],
  [[[0, 0, "."]], undefined, "0 not-a-move"],
  [[{ cell: 0, player: null }], undefined, "0 not-a-move"],
]);

table("who moved, where a move has one part", [
  [[[4, "X"], "0 o", "(8, ❌)", 1], cell(0), [4, 0, 8, 1]],
  [[[4, 1], "0_2"], cell(0, numbered), [4, 0]],
  [["4: Player 1"], cell(0, { symbols: { x: "Player 1" } }), "0 not-a-move"],
  [["4 Player 1", "0,Player 2"], cell(0, { symbols: { x: "Player 1", o: "Player 2" } }), [4, 0]],
  [[["d", "O"]], column(0), "0 wrong-turn"],
  [["d_O", "d_O"], column(0, { first: "either" }), "1 wrong-turn"],
  [["d_Red"], column(0), "0 not-a-move"],
  [["d1"], column(0, numbered), "0 not-a-move"],
  [["4 X O"], cell(0), "0 not-a-move"],
  [[[4, "X", "O"]], cell(0), "0 not-a-move"],
  [[[4, "1"]], cell(0, numbered), "0 not-a-move"],
  [[[1, 1]], numbered, [4]],
]);

table("texts", [
  ["", cell(), []],
  [" [ ]\n", algebraic(), []],
  ["", undefined, "0 ambiguous"],
  ["048", undefined, "0 ambiguous"],
  ["a1 2,2", rowColumn(), "0 ambiguous"],
  ["dDe", column(), [38, 31, 39]],
  ["\ufeff[[1, 1], {0;2}]\r\n(2_0)\u00a0[0][0]\u3000(2\t2)", rowColumn(0), [4, 2, 6, 0, 8]],
  ["hh ii", columnRow(undefined, GOMOKU), [112, 128]],
  ["1,1 0", rowColumn(0), "1 not-a-move"],
  ["h8-i9", algebraic(), "1 not-a-move"],
  ["0,0,1 1,1,2", rowColumn(0), "1 ambiguous"],
  ["1,1 1\n2,2 2", rowColumn(0), "1 ambiguous"],
  ["1 1,1\n2 0,2", rowColumn(0), "1 ambiguous"],
  ["1\n1\n0\n2", rowColumn(0), [4, 2]],
  ["1,1 2,2\n2021", rowColumn(0), "0 ambiguous"],
  ["1,1 2,2\n20", rowColumn(0), [4, 8, 6]],
  ["(0 0 1)\n(1 1 2)", rowColumn(0), "1 ambiguous"],
  ["h8 pass", columnRow(1, { k: 5, width: 19, height: 19 }), "1 not-a-move"],
  ["d pass", column(1), "1 not-a-move"],
  ["d1 e1", column(1), "0 not-a-move"],
]);

table("moves that touch", [
  ["44 53\n2", column(1), [38, 31, 39, 37, 36]],
  ["4 4 53", column(1), "0 ambiguous"],
  ["44 12 5", column(1), [38, 31, 35, 36, 39]],
  ["09", column(0, { width: 10 }), [50, 59]],
  ["10", column(1, { width: 10 }), [59]],
  ["12", cell(0, { k: 4, width: 4, height: 4 }), [12]],
  ["1122 13", rowColumn(1), [0, 4, 2]],
  ["11 12", rowColumn(1, GOMOKU), [161]],
  ["A3b2", rowColumn(), [2, 4]],
  ["3a2B", rowColumn(), [6, 4]],
  ["4453", column(1, { width: 12 }), "0 off-board"],
  ["012", cell(0, { k: 4, width: 4, height: 4 }), "0 ambiguous"],
  ["4 0 12", cell(0), "2 off-board"],
  ["12, 4, 0", cell(0), "0 off-board"],
  ["10,2 10,1", rowColumn(0), "0 off-board"],
  ["1,1 10,12", rowColumn(0), "1 off-board"],
  ["112", rowColumn(1), "1 not-a-move"],
  ["44x53", column(1), "2 not-a-move"],
]);

table("move numbers", [
  ["1.h8 i9 2.j7 a1 3.", algebraic(), [112, 98, 129, 210]],
  ["1.h8 i9 2.j7 12. a1", algebraic(), "0 ambiguous"],
  ["1. 44 2. 53", column(1), [38, 31, 39, 37]],
  ["1. (1,1) 2.(0,0)", rowColumn(0), [4, 0]],
  ["1.h8i92.j7", algebraic(), "1 not-a-move"],
  ["1.4 2.0", cell(0), "0 not-a-move"],
  ["4 0 8.", cell(0), "2 ambiguous"],
  ["4453.", column(1), "0 ambiguous"],
  ["4. 0. 8", cell(0), "0 ambiguous"],
  ["1 2. 0", rowColumn(0), "0 not-a-move"],
  ["1) 4 2) 0", cell(0), "1 not-a-move"],
  ["1 h8 2 i9", rowColumn(1, GOMOKU), "0 not-a-move"],
]);

table("move numbers with a colon", [
  ["1: 4 0\n2: 8", cell(0), [4, 0, 8]],
  ["1:h8 2:i9", algebraic(), [112, 98]],
  ["1:1 0:2", rowColumn(0), "0 not-a-move"],
  ["4 0 8:", cell(0), "2 ambiguous"],
]);

table("lines that may start with move numbers", [
  ["1,5\r\n2,9\r\n\r\n3,7\r\n", cell(1), "0 ambiguous"],
  ["1\td\r2\te\r3\td", column(1), "0 ambiguous"],
  ["1 4 4\n2 5 5\n3 4 4\n4\nX wins", column(1), "0 ambiguous"],
  ["1 4\n2\n3 4\n4 5", column(1), "0 ambiguous"],
  [Array.from({ length: 12 }, (_, line) => `${line + 1};${line % 7}`).join("\n"), column(0), "0 ambiguous"],
  ["1 4\n2 5\n3", cell(1), "0 ambiguous"],
  ["1\n2\n3\n4", cell(1), [0, 1, 2, 3]],
  ["1 4 2 5 3 4", column(1), [35, 38, 36, 39, 37, 31]],
  ["1 4\n2 5\n3 4\n7 7", column(1), "0 ambiguous"],
  ["1 4\n3 5\n3 4", column(1), [35, 38, 37, 39, 30, 31]],
  ["1. 1 4\n2. 2 5\n3. 3 4", column(1), [35, 38, 36, 39, 37, 31]],
]);

table("a word that is no move is blamed before a doubt that follows it", [
  ["Game 12\n4455", column(1), "0 not-a-move"],
  ["4 4 5 won in 2024", column(1), "3 not-a-move"],
  ["1 4 X\n2 5 O", column(1), "0 ambiguous"],
]);

test("a text that names its players, or is SGF, is told so", () => {
  for (const [moves, options, says] of [
    ["X 4 O 5", column(1), /player/],
    ["1. X: 4 2. O: 5", cell(1), /player/],
    ["1,1 X\n2,2 O", rowColumn(1), /player/],
    ["Red 4, Yellow 5", column(1), /player/],
    ["B h8 W i9", algebraic(), /player/],
    ["B[hh];W[ii]", columnRow(1, GOMOKU), /player/],
    ["(;FF[4]\n;B[hh])", columnRow(1, GOMOKU), /SGF/],
    ["h8 Black resigns", algebraic(), /is no move/],
  ]) {
    assert.match(refusal(moves, options).message, says);
  }
});

table("brackets around some moves", [
  ["[4, 0, 8]", cell(0), [4, 0, 8]],
  ["(4 0) [8]", cell(0), [4, 0, 8]],
  ["4 () 0", cell(0), [4, 0]],
  ["(1.) 4 (2.) 0", cell(0), [4, 0]],
  ["1 [5] 2 [3]", cell(1), "1 ambiguous"],
  ["44 {53} 2", column(1), "2 ambiguous"],
  ["[h8 h9 (i9) j9]", algebraic(), "2 ambiguous"],
  ["1. h8 h9 (1. i9) 2. j9", algebraic(), "0 ambiguous"],
  ["[[1,[2,2]],[2,[1,1]]]", rowColumn(1), "0 ambiguous"],
  ["(1,1) 0,2", rowColumn(0), "1 ambiguous"],
  ["h8 h9 (resigns)", algebraic(), "2 not-a-move"],
]);

test("advice on an entry that is no move fits the game", () => {
  for (const entry of [2.5, null, "pass", { time: 1 }, { row: 0, col: null }]) {
    assert.match(refusal([entry], FOUR).message, /Give a column's number/);
    assert.match(refusal([entry]).message, /Give a cell's number/);
  }
});

test("a bad move is quoted as it was written, with its place", () => {
  for (const [moves, options, start] of [
    ["h8 pass i9", algebraic(), 'Move 2, "pass" at line 1, character 4, is no move.'],
    ["h8\r\n\u00a0I9 H8", algebraic(), 'Move 3, "H8" at line 2, character 5, is on a cell that already holds an X.'],
    ["h8z9i9", algebraic(), 'Move 2, "z9" at line 1, character 3, is off the board'],
    ["44835", column(1), 'Move 3, "8" at line 1, character 3, is off the board'],
    ["11111112", column(1), 'Move 7, "1" at line 1, character 7, is in a column that is full.'],
    ["031428", cell(0), 'Move 6, "8" at line 1, character 6, comes too late: X has already won.'],
    ["(1, 1) (1, 1)", rowColumn(0), 'Move 2, "1, 1" at line 1, character 9,'],
    [`4 \0${"?".repeat(999)}`, cell(0), 'Move 2, "\\u0000???????????????…" at'],
    [[4, -1], undefined, "Move 2, -1, is off"],
    [[4, undefined], undefined, "Move 2, undefined, is no move."],
    [["B2", "b2"], rowColumn(), 'Move 2, "b2", is on'],
    [[[0, 0, "O"]], undefined, 'Move 1, [0, 0, "O"], is out of turn: X is next.'],
    [[[0, 1, 2, 3, 4]], undefined, "Move 1, [0, 1, 2, …], is no move."],
    [[{ row: 0, col: 5, time: 1 }], undefined, "Move 1, { row: 0, col: 5 }, is off"],
    [[{ time: 1 }], undefined, "Move 1, an object, is no move."],
  ]) {
    assert.equal(refusal(moves, options).message.slice(0, start.length), start);
  }
  const unseen = "\0".repeat(200);
  refusal([{ cell: 9, row: unseen, column: unseen, col: unseen, x: unseen, y: unseen }]);
});

test("without a notation, the message names those to choose from", () => {
  assert.match(refusal(["b2"]).message, /"row-column", "column-row" or "algebraic"/);
  assert.match(refusal("4 0").message, /"cell", "column", "row-column", "column-row" or "algebraic"/);
});

test("an off-board message says what would explain it, and nothing that would not", () => {
  const hints = (moves, options) => refusal(moves, options).message.match(/base: \d|by default/g) ?? [];
  const sized = { width: 3, height: 3 };
  assert.deepEqual(hints([5, 9, 1], sized), ["base: 1"]);
  assert.deepEqual(hints("47", column(0)), ["base: 1"]);
  assert.deepEqual(hints([{ x: 15, y: 1 }], GOMOKU), ["base: 1"]);
  assert.deepEqual(hints([4, 0], { ...sized, base: 1 }), ["base: 0"]);
  assert.deepEqual(hints([5, 9]), ["base: 1", "by default"]);
  assert.deepEqual(hints([112]), ["by default"]);
  assert.deepEqual(hints("h8", { notation: "algebraic" }), ["by default"]);
  for (const moves of [[0, 9], [9, 0], [9, 10], [{ cell: 9 }]]) assert.deepEqual(hints(moves, sized), []);
});

test("text has the limit of a board of that size", () => {
  const limit = 256 * 1024 + 64 * 9;
  assertReads("4".padEnd(limit), cell(0), [4]);
  assert.equal(refusal("4".padEnd(limit + 1), cell(0)).code, "too-large");
  const largest = { k: 2048, width: 2048, height: 2048 };
  assert.equal(refusal("4".padEnd(2 ** 25 + 1), cell(0, largest)).code, "too-large");
  const padded = Array.from({ length: 2 ** 17 + 9 }, (_, index) => String(2 * index).padEnd(256));
  assert.equal(refusal(padded, { ...largest, width: 2047 }).code, "too-large");
});

test("an array is not read past an entry that is plainly no move, nor past a full board", () => {
  for (const [entry, reads] of [
    [null, 1],
    [{}, 1],
    [4, 10],
  ]) {
    let count = 0;
    const endless = new Proxy([], { get: (_, key) => (key === "length" ? 2 ** 32 - 1 : ++count && entry) });
    assert.deepEqual([validateGame(endless).valid, count], [false, reads]);
  }
});

test("bad notations and bases are bad options, and good ones leave boards alone", () => {
  for (const options of [{ notation: "sgf" }, { notation: "column" }, { base: 2 }])
    assert.throws(() => validateGame([], options), { name: "RangeError", message: /^options\.(notation|base)/ });
  assert.throws(() => validateGame([], { base: "1" }), TypeError);
  const board = ["XO.", ".X.", "..."];
  assert.deepEqual(validate(board, { notation: "algebraic", base: 1 }), validate(board));
});
