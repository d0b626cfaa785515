// A refusal has the right code, names the place, and says how to settle it.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { validate, validateGame } from "tictactoe-validator";
import { allBoards } from "tictactoe-validator/testing";
import { assertReads, assertRefuses, UNREADABLE } from "./reading/expect.mjs";

const K = { k: 3 };
const NUMBERS = { symbols: { x: 1, o: 2, empty: 0 } };

describe("the message names the place", () => {
  const cases = [
    ["a row string", ["XO.", "..Z", "..."], undefined, "unknown-symbol", /row 2, column 3.*"Z".*symbols/i],
    ["a row array", [[..."XO."], [..."..."], [".", "b", "."]], undefined, "unknown-symbol", /row 3, column 2.*"b"/i],
    ["a flat array", [..."XO...?..."], undefined, "unknown-symbol", /row 2, column 3.*"\?"/i],
    ["a flat array of unknown width", [..."XO...?..."], K, "unknown-symbol", /cell 6.*"\?"/i],
    ["after emoji", "❌⭕\ufe0f😀\n⬜⬜⬜\n⬜⬜⬜", undefined, "unknown-symbol", /row 1, column 3.*"😀"/i],
    ["a spaced grid", "X O .\n. . Q\n. . .", undefined, "unknown-symbol", /row 2, column 3.*"Q"/i],
    [
      "a spaced grid with spaces for empty",
      "X O  \n    Q\nO   X",
      undefined,
      "unknown-symbol",
      /row 2, column 3.*"Q"/i,
    ],
    [
      "a labelled grid",
      "Board:\n  A B C\n1 X O .\n2 . Q .\n3 . . .",
      undefined,
      "unknown-symbol",
      /row 2, column 2.*"Q"/i,
    ],
    [
      "a grid with dividers",
      " X | O | \n---+---+---\n   | Q | \n---+---+---\n   |   | ",
      undefined,
      "unknown-symbol",
      /row 2, column 2.*"Q"/i,
    ],
    ["CSV", "X,O,\n,,\n,XO,", undefined, "unknown-symbol", /row 3, column 2.*"XO"/i],
    ["a literal", '["XO.", ".Z.", "..."]', undefined, "unknown-symbol", /row 2, column 2.*"Z"/i],
    ["an object as a cell", ["X", {}, ...Array(7)], undefined, "unknown-symbol", /row 1, column 2.*object/i],
    ["a digit for a number", [1, "2", 0, 0, 0, 0, 0, 0, 0], NUMBERS, "unknown-symbol", /row 1, column 2.*"2"/i],
    ["zero for O", "X..\n.0.\n...", undefined, "ambiguous", /row 2, column 2.*0.*symbols/i],
    ["a number out of place", "XO3\n4X6\nO9X", undefined, "ambiguous", /row 3, column 2.*9/i],
    ["numbers from both 0 and 1", ["X", 1, 3, ..."XOXOXO"], undefined, "ambiguous", /row 1, column 3.*3/i],
    ["numbers among other empty cells", "XO3\n.X.\nO.X", undefined, "ambiguous", /row 1, column 3.*3/i],
    ["a long row", ["XO.", "....", "..."], undefined, "ragged-rows", /row 2.*4.*3/i],
    ["a short first row", "XO\n...\n...", undefined, "ragged-rows", /row 1.*2.*3/i],
    ["a short row array", [[..."XO "], [..."X  "], ["O"]], undefined, "ragged-rows", /row 3.*1.*3/i],
    ["a missing field", "X,O,\n,X\nO,,X", undefined, "ragged-rows", /row 2.*2.*3/i],
    ["a blank field among dots", "X | O | .\n. |   | .\nO | . | X", undefined, "ragged-rows", /row 2, column 2/i],
    ["a short row with a leading space", ["XO ", "   ", " X"], undefined, "ambiguous", /row 3.*dot/i],
    ["a row that is no row", ["XO.", 7, "..."], undefined, "not-a-board", /row 2.*7/i],
    ["four rows", "XO./.../.../...", undefined, "wrong-size", /4 rows.*3.*\bk\b/],
    ["another width", "XO./.../...", { k: 3, width: 4 }, "wrong-size", /3 columns.*4/],
    ["no square", "XO....", K, "wrong-size", /6 cells.*width/],
    ["three cells", " |O| ", undefined, "wrong-size", /3 cells/],
    ["a blank beyond a bar", "X|.|O\n |O| \n.|.|.", undefined, "ragged-rows", /row 2 has 1 cell/i],
    ["trimmed rows", "XO\n X\nO", K, "ambiguous", /^Line 1 has spaces.*width/],
    ["a spreadsheet's last column", "X,O\r\n,X", undefined, "wrong-size", /spreadsheet.*dot/],
    ["a header", "Here:\r\n\r\n| | | |\r\n|-|-|-|\r\n|X|O| |\r\n| |X| |", K, "ambiguous", /^Line 3 .*Give the height/],
    ["a divider", "XOX\nOXO\n---\nXOX", K, "ambiguous", /^Line 3 .*Give the height/],
    ["a first row that was trimmed", "X \nO  \n  O", undefined, "ambiguous", /row 1.*dot/i],
    ["an unclosed literal", '["XO.", ".X.", "O.', undefined, "not-a-board", /bracket/],
  ];
  for (const [name, board, options, code, message] of cases) {
    test(name, () => assert.match(assertRefuses(board, options, code), message));
  }
});

describe("what the message asks for settles two readings", () => {
  const blankHeader = "|   |   |   |\n|---|---|---|\n| X | O |   |\n|   | X | O |";
  const cases = [
    ["gaps or cells", "X O X\nO X O", K, "width", { 3: "XOX/OXO" }],
    ["a margin or a column", " XO\n O ", K, "width", { 2: "XO/O.", 3: ".XO/.O." }],
    ["a frame or a separator", " |X|O| \n |O|X| ", K, "width", { 2: "XO/OX", 4: ".XO./.OX." }],
    ["a row or a square", "XO..", K, "width", { 2: "XO/..", 4: "XO.." }],
    ["a header or a blank row", blankHeader, K, "height", { 2: "XO./.XO", 3: ".../XO./.XO" }],
    [
      "labels or a column",
      "  | 2 | 1 | 1 |\n  | 1 | 2 | 1 |",
      { ...K, ...NUMBERS },
      "width",
      { 2: "XX/OX", 3: "OXX/XOX" },
    ],
    ["dividers or rows", "XOX\n---\nOXO\n---\nOXO", K, "height", { 3: "XOX/OXO/OXO", 5: "XOX/.../OXO/.../OXO" }],
    [
      "dividers or rows around full ones",
      "___\nXOX\nOXO\nXOO\n___",
      K,
      "height",
      { 3: "XOX/OXO/XOO", 5: ".../XOX/OXO/XOO/..." },
    ],
    ["a frame that lost its first indent", "|X|O|\n |O|X|\n |X|O|", K, "width", { 2: "XO/OX/XO", 4: ".XO./.OX./.XO." }],
    ["dividers or floors", "___|___\n___|___\n O | X ", K, "height", { 1: "OX", 3: "../../OX" }],
    ["a spare row or a blank one", "X,O,.\n.,X,.\n,,", K, "height", { 2: "XO./.X.", 3: "XO./.X./..." }],
    ["a spare separator or a column", "X,O,\n.,X,", K, "width", { 2: "XO/.X", 3: "XO./.X." }],
    ["labels or a row", "0 1 2\n1 0 0\n0 0 0", { ...K, ...NUMBERS }, "height", { 2: "X../...", 3: ".XO/X../..." }],
  ];
  for (const [name, text, options, key, readings] of cases) {
    test(name, () => {
      assert.match(assertRefuses(text, options, "ambiguous"), new RegExp(key));
      assert.equal(validate(text, options).problems[0].option, key);
      for (const [side, rows] of Object.entries(readings)) assertReads(text, { ...options, [key]: Number(side) }, rows);
    });
  }
});

test("a problem names the option that would settle it, and has no such key otherwise", () => {
  for (const [board, options, option] of [
    ["1 2 0\n0 1 0\n2 0 0", undefined, "symbols"],
    [["RY.", ".R.", "Y.."], undefined, "symbols"],
    ["⬛⬜➖/➖➖➖/➖➖➖", undefined, "symbols"],
    ["XO../..../..../....", undefined, "k"],
    [[..."XO.."], undefined, "k"],
    ["XO....", K, "width"],
    [["XO", "X  ", "O"], K, "width"],
  ]) {
    assert.equal(validate(board, options).problems[0].option, option, String(board));
  }
  const refusals = ["XO./.X/O..", "XXX/.../...", "XO\n  X\n  O", "Hello there", null].map((board) => validate(board));
  for (const { problems } of [...refusals, validateGame([4, 4])]) assert.ok(!("option" in problems[0]));
});

test("a first row is padded only if trim() cannot have shortened it", () => {
  for (const { rows } of [...allBoards()].filter(({ valid }) => valid)) {
    const read = validate(rows.join("\n").replaceAll(".", " ").trim()).rows;
    if (read) assert.deepEqual(read, rows);
  }
  for (const text of ["XO\nX\nO\n", "\nXO\nX\nO", "Board:\nXO\nX\nO"]) assertReads(text, undefined, "XO./X../O..");
});

test("a mark in place of a frame's bar is no cell", () => {
  for (const row of ["|   |   |   O", "X   |   |   |"]) {
    const text = `| X | X | O |\n|---|---|---|\n${row}\n| O | O |   |`;
    for (const options of [undefined, K])
      assert.match(assertRefuses(text, options, "ambiguous"), /^Line 3 lacks a bar/);
  }
});

test("a blank board must be drawn", () => {
  for (const text of [
    "   \n   \n   ",
    " ".repeat(9),
    "   /   /   ",
    "Board:\n   \n   \n   ",
    "Board:\n\t\t\n\t\t\n\t\t",
  ])
    assertRefuses(text, undefined, "not-a-board");
  for (const text of ["\t\t\n\t\t\n\t\t", "Board:\n | | \n | | \n | | ", "Board:\n,,\n,,\n,,"])
    assertReads(text, undefined, ".../.../...");
});

test("a text may have 65,536 lines", () => {
  assertReads(`${"\n".repeat(65_535)}XO./.X./O..`, undefined, "XO./.X./O..");
  assert.match(assertRefuses(`${"\n".repeat(65_536)}XO./.X./O..`, undefined, "too-large"), /65,536 lines/);
});

test("a text may have 9 Mi marks and empty cells, even in its words", () => {
  const fullest = `${"pool ".repeat(9 * 2 ** 19 - 5)}\nNow\nXO./.X./O..`;
  assert.deepEqual(validate(fullest, K).rows, ["XO.", ".X.", "O.."]);
  const [{ code, message }] = validate(`Six ${fullest}`, K).problems;
  assert.equal(code, "too-large");
  assert.match(message, /limit is 9 Mi/);
});

describe("nothing is dropped to make a board fit", () => {
  const cases = [
    ["two boards", "XO.\n.X.\nO..\n\nXO.\n.X.\nO.X"],
    ["two fenced boards", "```\nXO.\n.X.\nO..\n```\n```\nXO.\n.X.\nO.X\n```"],
    ["two literals", '["XO.", ".X.", "O.."]\n["XO.", ".X.", "O.X"]'],
    ["a stray symbol that starts a title", "#X.\nXO.\n.X.\nO.X"],
    ["labels out of order", "1 X O .\n3 . X .\n2 O . X"],
    ["a data-set row with its class", "x,o,x,o,x,o,x,o,x,positive"],
    ["columns in another order than their labels", "C,B,A\n,O,X\n,X,\nX,,O"],
    ["tabs that may indent the rows or split empty fields", "\t\tX  \n\t\tO  \n\t\t  "],
    ["a lone label that may name a row or a column", "0\n1   O\n2\n3   X", K],
    ["a first field that may be a label", "0, 2, 1, 0\n1, 0, 1, 1", { ...K, ...NUMBERS }],
    ["one row of a grid", " X | O | X "],
    ["spare rows at both ends", ",,\nX,O,\n,X,\n,,"],
    ["a divider and a missing row", " X | O | X \n___|___|___\n O | X | O "],
    ["double spacing, with a blank row trimmed away", "XO \n\nX"],
    ["a fourth field", "X,O,,X\n,X,,\nO,,X,"],
    ["a diagonal cross of the box-drawing block", "╳╳╳\nXO.\n.X.\nO.X"],
    ["a NUL", "XO.\n.\0.\nO.X"],
  ];
  for (const [name, text, options] of cases) {
    test(name, () =>
      assertRefuses(text, options, ["not-a-board", "unknown-symbol", "ragged-rows", "wrong-size", "ambiguous"]),
    );
  }
});

test("the symbols that a message suggests have the type of the cells", () => {
  for (const board of ["1 2 0\n0 1 0\n2 0 0", [1, 2, 0, 0, 1, 0, 2, 0, 0], [..."120010200"]]) {
    const [example] = assertRefuses(board, undefined, ["ambiguous"]).match(/\{.*\}/);
    assertReads(board, { symbols: JSON.parse(example.replace(/(\w+):/g, '"$1":')) }, "XO./.X./O..");
  }
});

test("with the size known, a text may have 256 Ki characters and 64 a cell", () => {
  for (const [options, rows] of [
    [undefined, "XO./.X./O.."],
    [{ k: 2, width: 2, height: 2 }, "XO/.."],
  ]) {
    const longest = `${rows}\nThe end`.padEnd(2 ** 18 + 64 * rows.replaceAll("/", "").length, "é");
    assertReads(longest, options, rows);
    assertRefuses(`${longest}é`, options, "too-large");
    assertReads(`${longest}é`, { k: 2 }, rows);
  }
});

test("a message quotes only a short excerpt", () => {
  for (const long of ["Z", "😀", "\0", '"', "\ud800", "9"].map((character) => character.repeat(5000))) {
    for (const board of [long, `X,${long},O\n,,\n,,`, [["X", long, "O"]], `["XO." ${long}`, `[[[${long}]]]`]) {
      const message = assertRefuses(board, undefined, ["unknown-symbol", "ambiguous", "not-a-board"]);
      assert.ok(!message.includes(long.slice(0, 100)), message);
      assert.ok(message.isWellFormed(), message);
    }
  }
});

test("brackets that are all of the text are a list, however short", () => {
  for (const rows of [["X"], ["."], ["XO"], ["X", "O"]]) {
    const cells = rows.map((row) => [...row]);
    for (const indent of [0, 2]) assertReads(JSON.stringify(cells, null, indent), { k: 3 }, rows.join("/"));
  }
  assertRefuses("[]", undefined, "not-a-board");
  assertRefuses('board = [\n["X"]\n]', { k: 3 }, UNREADABLE);
  assertRefuses("[\n[X][O]\n[O][X]", { k: 2 }, UNREADABLE);
});

test("a mark that trails a list is not dropped", () => {
  for (const end of ["X", ", X", " O"]) assertRefuses(`["XO.", "...", "..."]${end}`, undefined, "ambiguous");
  assertReads('["XO.", "...", "..."] X to move', undefined, "XO./.../...");
});
