// Boards as programs hold them, and as they print them.
import { describe, test } from "node:test";
import { runInNewContext } from "node:vm";
import { assertReads, assertRefuses } from "./reading/expect.mjs";

const BOARD = "XO./.X./O.X";
const NUMBERS = { symbols: { x: 1, o: 2, empty: 0 } };
const SIGNED = { symbols: { x: 1, o: -1, empty: 0 } };
const BOOLEANS = { symbols: { x: true, o: false, empty: null } };
const own = (x, o, empty) => ({ symbols: { x, o, empty } });
const flat = (x, o, empty) => [x, o, empty, empty, x, empty, o, empty, x];
const nested = (...symbols) => [0, 3, 6].map((start) => flat(...symbols).slice(start, start + 3));

function reads(cases) {
  for (const [name, board, options, rows = BOARD] of cases) test(name, () => assertReads(board, options, rows));
}

describe("default symbols", () => {
  const spellings = [
    ...["X", "x", "×", "✕", "✖", "❌", "✖\ufe0f", "✖\ufe0e", ..."●\u0425\u0445\uff38\uff58"].map((x) => [x, "O", "."]),
    ...["o", "○", "◯", "⭕", "⭕\ufe0f", ..."\u041e\u043e\uff2f\uff4f"].map((o) => ["X", o, "."]),
    ...[" ", "\u00a0", "-", "_", "·", "⬜", "⬛", "➖", "⬜\ufe0f", "", null, undefined].map((empty) => [
      "X",
      "O",
      empty,
    ]),
  ];
  for (const symbols of spellings) {
    test(symbols.map((symbol) => JSON.stringify(symbol) ?? "undefined").join(" "), () => {
      assertReads(flat(...symbols), undefined, BOARD);
      assertReads(nested(...symbols), undefined, BOARD);
      if (!symbols[2]) return;
      const rows = nested(...symbols).map((row) => row.join(""));
      for (const board of [rows, rows.join("\n"), rows.join("/"), rows.join("")]) assertReads(board, undefined, BOARD);
    });
  }
});

describe("arrays", () =>
  reads([
    ["holes", Object.assign(Array(9), { 0: "X", 1: "O", 4: "X", 6: "O", 8: "X" })],
    ["nothing but holes", Array(9), undefined, ".../.../..."],
    ["one row array three times", Array(3).fill(["X", "O", null]), undefined, "XO./XO./XO."],
    ["strings and arrays as rows", ["XO.", [null, "X", null], "O.X"]],
    ["several empty symbols", ["X", "O", null, "", "X", ".", "O", undefined, "X"]],
    ["from another realm", runInNewContext('[["X", "O", ""], ["", "X", ""], ["O", "", "X"]]')],
    ["numbered from 1", ["X", "O", 3, 4, "X", 6, "O", 8, "X"]],
    ["numbered in strings", ["X", "O", "3", "4", "X", "6", "O", "8", "X"]],
    ["numbered rows", ["XO2", "3X5", "O7X"]],
    ["only numbers", [0, 1, 2, 3, 4, 5, 6, 7, 8], undefined, ".../.../..."],
    ["numbered past 9", ["X", ...Array.from({ length: 15 }, (_, at) => at + 2)], { k: 4 }, "X.../..../..../...."],
    ["Uint8Array", Uint8Array.from(flat(1, 2, 0)), NUMBERS],
    ["Int8Array", Int8Array.from(flat(1, -1, 0)), SIGNED],
    ["Float64Array with negative zero", Float64Array.from(flat(1, -1, -0)), SIGNED],
    ["part of a buffer", Uint8Array.from([9, ...flat(1, 2, 0), 9]).subarray(1, 10), NUMBERS],
    ["typed arrays as rows", nested(1, 2, 0).map((row) => Int32Array.from(row)), NUMBERS],
    ["booleans", flat(true, false, undefined), BOOLEANS],
    ["words", nested("red", "yellow", "none"), own("red", "yellow", "none")],
    ["words, flat", flat("red", "yellow", "none"), own("red", "yellow", "none")],
    ["a number and its digit as different symbols", flat(1, "1", 0), own(1, "1", 0)],
    ["X and O swapped", ["OX.", ".O.", "X.O"], own("O", "X", ".")],
    ["lists of symbols", ["ab?", "!A?", "B!a"], own(["a", "A"], ["b", "B"], ["?", "!"])],
    ["emoji in row strings", ["🔴🟡⚪", "⚪🔴⚪", "🟡⚪🔴"], own("🔴", "🟡", "⚪")],
    ["shaped by the height", [..."XO..X."], { k: 3, height: 2 }, "XO./.X."],
    ["one row", [..."XO.X"], { k: 3, height: 1 }, "XO.X"],
    ["one row string", ["XO.X"], { k: 3 }, "XO.X"],
    ["a column of row arrays", [["X"], ["O"], [null]], { k: 3 }, "X/O/."],
    ["single cells make a square, not a column", [..."XO.X"], { k: 2 }, "XO/.X"],
    ["one cell", ["X"], { k: 1 }, "X"],
    ["short rows of a given width", ["XO", "", "X "], { k: 3, width: 4 }, "XO../..../X..."],
    ["spaces in row strings are cells", ["X O", "O X"], { k: 3 }, "X.O/O.X"],
  ]));

describe("a key left out of symbols", () => {
  reads([
    ["keeps its defaults", "❌0⬜/-x./0_X", { symbols: { o: "0" } }],
    ["keeps null", flat(1, 2, null), { symbols: { x: 1, o: 2 } }],
    ["keeps the cells' own numbers", "X03/4X6/08X", { symbols: { o: "0" } }],
    ["loses what another key takes", "X-./.X./-.X", { symbols: { o: "-" } }],
    ["may be undefined", "XOe/eXe/OeX", { symbols: { x: undefined, empty: "e" } }],
    ["may be every key", "XO./.X./O.X", { symbols: {} }],
  ]);

  test("does not keep those of a key that is given", () => {
    assertRefuses("XO./.X./0..", { symbols: { o: "0" } }, "unknown-symbol");
    assertRefuses("XO./eXe/Oee", { symbols: { empty: "e" } }, "unknown-symbol");
  });
});

describe("array literals", () =>
  reads([
    ["JSON, flat", JSON.stringify(flat("X", "O", null))],
    ["JSON, nested", JSON.stringify(nested("X", "O", ""))],
    [
      "JSON, indented, with BOM and CRLF",
      `\ufeff${JSON.stringify(nested("X", "O", " "), null, 2).replaceAll("\n", "\r\n")}\r\n`,
    ],
    ["JSON, with tabs", JSON.stringify(["XO ", " X ", "O X"], null, "\t")],
    ["JSON, escaped", '["\\u274c\\u2b55\\u2b1c", "\\u00a0X\\u00a0", "O.X"]'],
    [
      "JSON, escaped pairs",
      JSON.stringify(flat("R", "O", null)).replaceAll("R", "\\ud83d\\udd34"),
      own("🔴", "O", null),
    ],
    ["JSON, fenced", '```json\n["XO ", " X ", "O X"]\n```'],
    ["JSON, numbers", JSON.stringify(nested(1, -1, 0)), SIGNED],
    ["JSON, booleans", JSON.stringify(nested(true, false, null)), BOOLEANS],
    ["JSON, numbered", '["X","O",2,3,"X",5,"O",7,"X"]'],
    ["a problem statement", 'Input: board = ["XO "," X ","O X"]'],
    ["curly quotes", "board = [“XO ”, “ X ”, “O X”]"],
    ["inline code", '`["XO ", " X ", "O X"]`'],
    ["JavaScript", 'const board = [\n  ["X", "O", null],\n  [null, "X", null],\n  ["O", undefined, "X"],\n];'],
    ["Node's console", "[ [ 'X', 'O', ' ' ], [ ' ', 'X', ' ' ], [ 'O', ' ', 'X' ] ]"],
    ["an array as a string", String(flat("X", "O", null))],
    ["Python", "[['X', 'O', None], [None, 'X', None], ['O', None, 'X']]"],
    ["Python, tuples", "(('X', 'O', ' '), (' ', 'X', ' '), ('O', ' ', 'X'))"],
    ["Python, a print for each row", "['X', 'O', ' ']\n[' ', 'X', ' ']\n['O', ' ', 'X']\n"],
    ["Python, booleans", "[True, False, None, None, True, None, False, None, True]", BOOLEANS],
    ["NumPy, print", "[[1 2 0]\n [0 1 0]\n [2 0 1]]", NUMBERS],
    ["NumPy, floats", "[[ 1. -1.  0.]\n [ 0.  1.  0.]\n [-1.  0.  1.]]", SIGNED],
    ["NumPy, flat", "[1 2 0 0 1 0 2 0 1]", NUMBERS],
    ["NumPy, strings", "[['X' 'O' ' ']\n [' ' 'X' ' ']\n ['O' ' ' 'X']]"],
    ["NumPy, repr", "array([['X', 'O', ' '],\n       [' ', 'X', ' '],\n       ['O', ' ', 'X']], dtype='<U1')"],
    ["PyTorch", "tensor([[ 1, -1,  0],\n        [ 0,  1,  0],\n        [-1,  0,  1]])", SIGNED],
    ["Java", "[[X, O,  ], [ , X,  ], [O,  , X]]"],
    ["Go", "[[X O _] [_ X _] [O _ X]]"],
    ["rows without quotes", "[XO., .X., O.X]"],
  ]));
