// Seeded games, legal or not, get the same verdict however they are written.
import assert from "node:assert/strict";
import { test } from "node:test";
import { validateGame } from "tictactoe-validator";
import { assertSame, unworded } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";

const BOARDS = [
  { k: 3, width: 3, height: 3 },
  { k: 3, width: 5, height: 2 },
  { k: 4, width: 7, height: 6, gravity: true },
  { k: 3, width: 10, height: 2, gravity: true },
  { k: 4, width: 12, height: 3, gravity: true },
  { k: 5, width: 15, height: 15, overline: "ignored" },
  { k: 3, width: 25, height: 4 },
];
const SEPARATORS = [" ", "\t", "\n", "\r\n", ",", ", ", ";", "_", "][", ") (", "} {"];

/** Places as `{ row, column }`. Now and then one is taken, in the air, in a full column, or one column too far. */
function seededPlaces(random, { width, height, gravity }) {
  const filled = Array(width + 1).fill(0);
  return Array.from({ length: random.below(Math.min(width * height, 30) + 2) }, () => {
    const column = random.oneIn(40) ? width : random.below(width);
    const row = gravity && !random.oneIn(30) ? Math.max(height - ++filled[column], 0) : random.below(height);
    return { row, column };
  });
}

/** The verdict from `{ cell }` moves alone. A column's cell is found here, from the board so far. */
function fromCells(places, board, byColumn) {
  const { width, height } = board;
  const moves = [];
  let isFull = false;
  for (const { row, column } of places) {
    const landing = height - 1 - moves.filter(({ cell }) => cell % width === column).length;
    isFull = byColumn && landing < 0;
    moves.push({ cell: column === width ? width * height : (byColumn ? Math.max(landing, 0) : row) * width + column });
    if (isFull || column === width) break;
  }
  const verdict = outcome(moves, board);
  if (isFull && verdict.problems[0].code === "cell-taken") verdict.problems[0].code = "column-full";
  return verdict;
}

function outcome(moves, options) {
  const verdict = validateGame(moves, options);
  return { ...verdict, problems: unworded(verdict.problems) };
}

/** For each notation, the ways in which it gives the parts of a place. */
function spellings({ width, height }, base, letter) {
  const pairs = [
    ({ row, column }) => [row + base, column + base],
    ({ row, column }) => [letter(row), column + 1],
    ({ row, column }) => [row + 1, letter(column)],
    ({ row, column }) => [letter(row), letter(column)],
  ];
  return {
    cell: [({ row, column }) => [(column === width ? width * height : row * width + column) + base]],
    column: [({ column }) => [column + base], ({ column }) => [letter(column)]],
    "row-column": pairs,
    "column-row": pairs.map((pair) => (place) => pair(place).reverse()),
    algebraic: [({ row, column }) => [letter(column), height - row]],
  };
}

/** Whether parts, and whole moves, have one reading when they touch. */
function mayTouch(moves, { width, height, notation, base }) {
  const parts = moves.flat();
  const count = { cell: width * height, column: width }[notation] ?? Math.max(width, height);
  if (parts.every((part) => typeof part === "number")) {
    const areDigits = count + base <= 10 && parts.every((part) => part < 10);
    return [areDigits, areDigits];
  }
  if (notation === "column") return [false, width <= 10 && parts.every((part) => parseInt(part, 36) - 10 < width)];
  return [true, parts.some((part) => typeof part === "number")];
}

function asText(random, moves, options) {
  const [partsTouch, movesTouch] = mayTouch(moves, options);
  const within = partsTouch && random.oneIn(2) ? "" : random.pick(SEPARATORS);
  const written = moves.map((parts) => parts.join(within));
  const style = random.below(4);
  if (style === 0 && movesTouch && (within === "" || moves[0]?.length === 1)) return written.join("");
  const numbered = written.map((move, index) => (index % 2 ? move : `${index / 2 + 1}. ${move}`));
  if (style === 1) return `(${numbered.join(" ")})`;
  return `(${written.join(random.pick(SEPARATORS))})`;
}

/** Where no cell or column has two digits, a text that starts with "10" starts with two moves that touch. */
function startsWithTwoDigits(moves, { width, height, notation, base }) {
  return { cell: width * height, column: width }[notation] + base <= 10 && moves[0]?.[0] >= 10;
}

for (const notation of ["cell", "column", "row-column", "column-row", "algebraic"]) {
  for (const base of [0, 1]) {
    test(`${notation} from ${base} gets the verdict of its cells, as an array and as a text`, () => {
      const random = new Random(notation.length * 2 + base);
      const seen = new Set();
      for (let round = 0; round < 1500; round++) {
        const board = random.pick(BOARDS.filter(({ gravity }) => gravity || notation !== "column"));
        const options = { ...board, notation, base };
        const places = seededPlaces(random, board);
        const letter = (index) => String.fromCharCode(random.pick([65, 97]) + index);
        const moves = places.map(random.pick(spellings(board, base, letter)[notation]));
        const expected = fromCells(places, board, notation === "column");
        const objects = places.map(({ row, column }) =>
          notation === "column" ? { col: column + base } : { x: column + base, y: row + base },
        );
        const forms = [moves.map((parts) => (parts.length === 1 ? parts[0] : parts)), moves.map(String), objects];
        if (!startsWithTwoDigits(moves, options)) forms.push(asText(random, moves, options));
        for (const form of forms) assertSame(outcome(form, options), expected, form, options);
        seen.add(expected.problems[0]?.code ?? "legal");
      }
      const own = notation === "column" ? ["column-full"] : ["cell-taken", "floating-mark"];
      assert.deepEqual([...seen].sort(), [...own, "game-over", "legal", "off-board"].sort());
    });
  }
}
