// A gravity board that lies the wrong way keeps its verdict, and its message names the layout.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validate, validateGame, validateMove } from "tictactoe-validator";
import { fillings, withCell } from "./support/grid.mjs";
import { assertSame, assertSentence, assertWording } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";

const UNSIZED = { k: 4, gravity: true };
const CONNECT_FOUR = { ...UNSIZED, width: 7, height: 6 };
const [UPSIDE_DOWN, BY_COLUMNS] = ["upside down", "column by column"];

const marksOn = (rows) => rows.join("").replaceAll(".", "").length;
const columnsOf = (rows) => [...rows[0]].map((_, column) => rows.map((row) => row[column]).join(""));
const backwards = (texts) => texts.map((text) => [...text].reverse().join(""));
const standsFromTop = (columns) => columns.every((column) => /^\.*[XO]*$/.test(column));

/** The layouts that are named, or `undefined` if the board neither floats nor has the wrong size. */
function hints(board, options) {
  const problem = validate(board, options).problems.find(({ code }) => ["floating-mark", "wrong-size"].includes(code));
  if (!problem) return undefined;
  assertSentence(problem.message);
  return [UPSIDE_DOWN, BY_COLUMNS].filter((layout) => problem.message.includes(layout));
}

function seededBoards(seed) {
  const random = new Random(seed);
  const columns = () => Array.from({ length: 4 + random.below(39) }, () => random.below(7));
  return Array.from({ length: 2000 }, () => validateGame(columns(), CONNECT_FOUR).position.rows);
}

for (const { name, input, options, code, ...wording } of JSON.parse(
  readFileSync(new URL("../cases/layouts.json", import.meta.url), "utf8"),
)) {
  test(name, () => {
    const [problem] = validate(input, options).problems;
    assert.equal(problem.code, code);
    assertWording(problem.message, wording);
  });
}

const LAYOUTS = {
  "the bottom row first": [UPSIDE_DOWN, (rows) => rows.toReversed()],
  "an array a column, from the top": [BY_COLUMNS, (rows) => columnsOf(rows).map((column) => [...column])],
  "a line a column, from the bottom": [BY_COLUMNS, (rows) => backwards(columnsOf(rows)).join("\n")],
  "flat, by columns from the top": [BY_COLUMNS, (rows) => [...columnsOf(rows).join("")]],
  "flat, by columns from the bottom": [BY_COLUMNS, (rows) => [...backwards(columnsOf(rows)).join("")]],
};

for (const [name, [layout, store]] of Object.entries(LAYOUTS)) {
  test(`seeded games stored as ${name} are told so`, () => {
    const sizes = [CONNECT_FOUR, { ...UNSIZED, width: 7 }, { ...UNSIZED, height: 6 }];
    for (const options of name.startsWith("flat") ? sizes : [...sizes, UNSIZED]) {
      const all = seededBoards(1).map((rows) => hints(store(rows), options));
      const refused = all.filter(Boolean);
      assert.ok(refused.length > 0.95 * all.length);
      assertSame(refused.filter((named) => !named.includes(layout)).length, 0, options);
      assert.ok(refused.filter((named) => named.length > 1).length < 0.03 * all.length);
    }
  });
}

test("a game with one mark lifted or lost is rarely taken for another layout", () => {
  const random = new Random(3);
  const spoilt = seededBoards(2).map((rows) => {
    const cell = random.below(42);
    return withCell(rows, cell, rows.join("")[cell] === "." ? "X" : ".");
  });
  for (const options of [CONNECT_FOUR, UNSIZED]) {
    const floating = spoilt.map((rows) => hints(rows, options)).filter(Boolean);
    assert.ok(floating.length > 1000);
    assert.ok(floating.filter((named) => named.length > 0).length < 0.01 * floating.length);
  }
});

test("on every 4×2 and 2×4 filling, exactly the layouts in which nothing floats are named", () => {
  const stands = (columns) => standsFromTop(columns) || standsFromTop(backwards(columns));
  for (const [width, height] of [
    [4, 2],
    [2, 4],
  ]) {
    for (const rows of fillings(width, height)) {
      const named = (upsideDown, byColumns) =>
        marksOn(rows) < 4 ? [] : [upsideDown && UPSIDE_DOWN, byColumns && BY_COLUMNS].filter(Boolean);
      const upsideDown = standsFromTop(columnsOf(rows.toReversed()));
      const flatByColumns = stands(rows.join("").match(new RegExp(`.{${height}}`, "g")));
      const floats = !standsFromTop(columnsOf(rows));
      const sized = floats ? named(upsideDown, flatByColumns) : undefined;
      const unsized = floats ? named(upsideDown, flatByColumns || stands(rows)) : undefined;
      assertSame(hints(rows, { ...UNSIZED, width, height }), sized, rows);
      assertSame(hints(rows, UNSIZED), unsized, rows);
      assertSame(hints(rows, { ...UNSIZED, width: height, height: width }), named(false, stands(rows)), rows);
    }
  }
});

test("the hint holds in the caller's symbols and in validateMove, and only with gravity", () => {
  const columns = ["......", "......", "X.....", "XO....", "O.....", "......", "......"];
  const numbers = columns.map((column) => [...column].map((mark) => ".XO".indexOf(mark)));
  assert.deepEqual(hints(numbers, { ...CONNECT_FOUR, symbols: { x: 1, o: 2, empty: 0 } }), [BY_COLUMNS]);
  assert.match(validateMove(columns, columns, CONNECT_FOUR).problems[0].message, /column by column/);
  assert.deepEqual(hints(columns, { ...CONNECT_FOUR, gravity: false }), []);
  assert.deepEqual(hints(columns.slice(1), CONNECT_FOUR), []);
});
