// The one pass over regular arrays gives what the general reader gives, whatever earlier calls have left in its memory.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { effort } from "./support/effort.mjs";
import { assertSame } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";
import { general, usual } from "./support/routes.mjs";

/** `cells` has the values that a board is written in: for an empty cell, for X and for O. */
const ALPHABETS = [
  { cells: [[null], ["X"], ["O"]] },
  {
    cells: [
      [null, undefined, "", " ", ".", "-"],
      ["X", "x", "❌", "✖\ufe0f"],
      ["O", "o", "⭕"],
    ],
  },
  {
    cells: [
      [".", " ", "_"],
      ["X", "x"],
      ["O", "o"],
    ],
  },
  { cells: [["⬜", "⬛"], ["❌"], ["⭕"]] },
  { cells: [[0, -0], [1], [2]], symbols: { x: 1, o: 2, empty: 0 } },
  { cells: [[0], [2], [1]], symbols: { x: 2, o: 1, empty: 0 } },
  { cells: [[0], [1], [-1]], symbols: { x: 1, o: -1, empty: 0 } },
  { cells: [[NaN], [0.5, 10], [-2, 9]], symbols: { x: [0.5, 10], o: [-2, 9], empty: NaN } },
  { cells: [["0"], ["1"], ["2"]], symbols: { x: "1", o: "2", empty: "0" } },
  { cells: [[0], [1], ["1"]], symbols: { x: 1, o: "1", empty: 0 } },
  { cells: [[null], [true], [false]], symbols: { x: true, o: false, empty: null } },
  { cells: [["none"], ["red"], ["yellow"]], symbols: { x: "red", o: "yellow", empty: "none" } },
  {
    cells: [
      [null, "", "."],
      ["yellow", "Y"],
      ["red", "R"],
    ],
    symbols: { x: ["yellow", "Y"], o: ["red", "R"] },
  },
  { cells: [["."], ["O"], ["X"]], symbols: { x: "O", o: "X" } },
  { cells: [["."], ["X", "XX"], ["O", "XO"]], symbols: { x: ["X", "XX"], o: ["O", "XO"] } },
  { cells: [["⬜"], ["⬛"], ["🔴"]], symbols: { x: "⬛", o: "🔴", empty: "⬜" } },
  { cells: [["X"], ["X"], ["O"]], symbols: { empty: [] } },
];
const STRAYS = [
  ...ALPHABETS.flatMap(({ cells }) => cells.flat()),
  ...["null", "true", "X.", "\ufe0f", "\u0158", "\ud800", "red ", "X".repeat(300), 3, 88, 1.5, 2 ** 32 + 1, 1n],
  ...[[], ["X"], {}, Object("X"), Symbol.iterator, () => "X"],
];

const withHoles = (list) =>
  Object.assign(Array(list.length), Object.fromEntries(Object.entries(list).filter(([, cell]) => cell != null)));
const isNumber = (cell) => typeof cell === "number";
const typed = (list, random) =>
  list.every(isNumber) ? random.pick([Int8Array, Uint8Array, Float64Array]).from(list) : list;
const joined = (row) => row.map((cell) => String(cell ?? " ")).join("");

const FORMS = {
  "row arrays": (grid) => grid,
  "row strings": (grid) => grid.map(joined),
  "typed rows": (grid, random) => grid.map((row) => typed(row, random)),
  "rows with holes": (grid) => grid.map(withHoles),
  "rows of each kind": (grid, random) => grid.map((row) => random.pick([row, joined(row), typed(row, random)])),
  "a flat array": (grid) => grid.flat(),
  "a flat typed array": (grid, random) => typed(grid.flat(), random),
  "a flat array with holes": (grid) => withHoles(grid.flat()),
};

/** Marks in turns at random places, so that many boards are valid. Now and then the empty cells show their numbers. */
function randomGrid(random, width, height, { cells }) {
  const marks = Array(width * height).fill(0);
  for (let played = 0, tries = random.below(marks.length + 1); tries > 0; tries--) {
    const cell = random.below(marks.length);
    if (marks[cell] === 0) marks[cell] = 1 + (played++ % 2);
  }
  const isNumbered = random.oneIn(20);
  const values = marks.map((mark, cell) => (mark === 0 && isNumbered ? cell : random.pick(cells[mark])));
  return Array.from({ length: height }, (_, row) => values.slice(row * width, (row + 1) * width));
}

function spoil(random, grid) {
  const row = random.pick(grid);
  random.pick([
    () => row.splice(random.below(row.length), 1, random.pick(STRAYS)),
    () => row.pop(),
    () => row.push(row[0]),
    () => row.splice(0),
    () => random.pick(grid).push(row.pop()),
  ])();
}

function randomCase(random, alphabet, write) {
  const side = () => random.pick([1, 2, 3, 3, 3, 4, 5, 7, 9]);
  const [width, height] = random.oneIn(100)
    ? random.pick([
        [64, 2],
        [65, 2],
        [2, 257],
      ])
    : [side(), side()];
  const grid = randomGrid(random, width, height, alphabet);
  if (random.oneIn(3)) spoil(random, grid);
  const board = write(grid, random);
  if (Array.isArray(board) && random.oneIn(15)) board[random.below(board.length)] = random.pick(STRAYS);
  const sizes = random.pick([{}, { width }, { height }, { width, height }, { width: height, height: width }]);
  const rules = random.oneIn(8)
    ? {}
    : { k: 2 + random.below(3), ...sizes, gravity: width < 8 && height < 8 && random.oneIn(4) };
  return { board, options: { ...rules, symbols: structuredClone(alphabet.symbols) } };
}

const CALLS = [
  ({ isValid }, board, options) => isValid(board, options),
  ({ proofGame }, board, options) => proofGame(board, options),
  ({ repair }, board, options) => repair(board, options),
  ({ fouls }, board, { symbols }) => fouls(board, { k: 5, renju: true, symbols }),
  ({ validateMove }, board, options, earlier) => validateMove(earlier, board, options),
];

for (const [seed, [form, write]] of Object.entries(FORMS).entries()) {
  test(`the one pass and the general reader agree on ${form}`, () => {
    const random = new Random(seed);
    const rounds = effort(3000, 100_000);
    const [statuses, before] = [new Set(), usual.seen.regular];
    let [alphabet, earlier] = [ALPHABETS[0], []];
    for (let round = 0; round < rounds; round++) {
      if (random.oneIn(5)) alphabet = random.pick(ALPHABETS);
      const { board, options } = randomCase(random, alphabet, write);
      const verdict = usual.validate(board, options);
      assert.deepEqual({ board, options, verdict }, { board, options, verdict: general.validate(board, options) });
      const call = random.pick(CALLS);
      assert.deepEqual(call(usual, board, options, earlier), call(general, board, options, earlier), `round ${round}`);
      statuses.add(verdict.status);
      earlier = board;
    }
    assert.equal(statuses.size, 5);
    assert.ok(usual.seen.regular - before > rounds / 10, "the one pass took many of the boards");
    assert.equal(general.seen.regular, 0);
  });
}

const ROWS = ["XO..", ".X..", "..O."];
const written = (values) => ROWS.map((row) => [...row].map((mark) => values[".XO".indexOf(mark)]));

test("the forms that apps hold take the one pass", () => {
  const numbers = { x: 1, o: -1, empty: 0 };
  for (const [board, symbols] of [
    [ROWS],
    [written([null, "X", "O"])],
    [written(["", "X", "O"]).flat()],
    [written([0, 1, -1]), numbers],
    [written([0, 1, -1]).map((row) => Int8Array.from(row)), numbers],
    [Int8Array.from(written([0, 1, -1]).flat()), numbers],
    [written([null, "red", "yellow"]), { x: "red", o: "yellow" }],
    [written(["none", "red", "yellow"]).flat(), { x: "red", o: "yellow", empty: "none" }],
    [written(["0", "1", "2"]).map(joined), { x: 1, o: 2, empty: 0 }],
  ]) {
    const before = usual.seen.regular;
    assertSame(
      [usual.validate(board, { k: 3, width: 4, symbols }).rows, usual.seen.regular],
      [ROWS, before + 1],
      board,
    );
  }
});

test("a board of long words is past the limit on text, however regular it is", () => {
  const word = "a".repeat(256);
  const { problems } = usual.validate(Array(400).fill(Array(400).fill(word)), { k: 5, symbols: { empty: word } });
  assert.equal(problems[0].code, "too-large");
});

test("a symbol is known in more spellings than are remembered", () => {
  const spelling = (index) => `X${index.toString(2).replaceAll("0", "\ufe0e").replaceAll("1", "\ufe0f")}`;
  const board = [Array.from({ length: 600 }, (_, index) => spelling(index))];
  assert.deepEqual(usual.validate(board, { k: 5, symbols: { empty: "e".repeat(20) } }).rows, ["X".repeat(600)]);
});

describe("symbols", () => {
  const board = written([0, 1, 2]);
  const firstRow = (symbols) => usual.validate(board, { k: 3, symbols }).rows?.[0];

  test("that are written anew at each call are handed over once", () => {
    firstRow({ x: 1, o: [2, "two"], empty: 0 });
    const before = usual.seen.settings;
    assert.equal(firstRow({ empty: [0], x: 1, o: [2, "two"] }), "XO..");
    assert.equal(usual.seen.settings, before);
  });

  test("that are changed in place are obeyed", () => {
    const symbols = { x: 1, o: [2], empty: 0 };
    for (const [change, expected] of [
      [() => {}, "XO.."],
      [() => Object.assign(symbols, { x: 0, empty: 1 }), ".OXX"],
      [() => symbols.o.splice(0, 1, "2"), undefined],
      [() => symbols.o.push(2), ".OXX"],
      [() => symbols.o.pop(), undefined],
      [() => Object.assign(symbols, { o: 2 }), ".OXX"],
      [() => delete symbols.x, undefined],
    ]) {
      change();
      assert.equal(firstRow(symbols), expected, String(change));
    }
  });

  test("that have become wrong are refused each time", () => {
    for (const [change, message] of [
      [{ o: 1 }, /two meanings/],
      [{ o: [] }, /must hold 1 to/],
      [{ o: { 0: 2, length: 1 } }, /takes strings/],
      [{ blank: 0 }, /unknown key/],
    ]) {
      const symbols = { x: 1, o: 2, empty: 0 };
      assert.equal(firstRow(symbols), "XO..");
      Object.assign(symbols, change);
      assert.throws(() => firstRow(symbols), message);
      assert.throws(() => firstRow(symbols), message);
    }
  });
});

describe("a getter in a board, its options or its symbols", () => {
  /** A copy of `value` in which `interrupt` runs at every read of a property, at any depth. */
  function watched(value, interrupt) {
    if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
    const get = (target, key) => {
      interrupt();
      return watched(target[key], interrupt);
    };
    return new Proxy(value, { get });
  }

  function sweep(seed, check) {
    const random = new Random(seed);
    const next = () => randomCase(random, random.pick(ALPHABETS), random.pick(Object.values(FORMS)));
    for (let round = 0; round < effort(1000, 30_000); round++) {
      const [outer, inner] = [next(), next()];
      for (const each of [outer, inner]) each.verdict = general.validate(each.board, each.options);
      const assertRight = ({ board, options, verdict }) => {
        assert.equal(usual.isValid(board, options), verdict.valid);
        assert.deepEqual(usual.validate(board, options), verdict);
      };
      const callWith = (interrupt) =>
        assertRight({ ...outer, board: watched(outer.board, interrupt), options: watched(outer.options, interrupt) });
      check({ random, callWith, callInner: () => assertRight(inner) });
      assertRight(outer);
    }
  }

  test("may call the package with other symbols", () => {
    sweep(20, ({ random, callWith, callInner }) => callWith(() => random.oneIn(8) && callInner()));
  });

  test("may check another board of the same size", () => {
    const [board, other, options] = [written([null, "X", "O"]), written(["O", "O", "O"]), { k: 3 }];
    const interrupt = () => assert.equal(usual.isValid(other, options), false);
    interrupt();
    assert.equal(usual.isValid(watched(board, interrupt), options), true);
  });

  test("may throw, which passes through and harms no later call", () => {
    const own = new Error("the caller's own");
    sweep(21, ({ random, callWith, callInner }) => {
      let reads = 0;
      callWith(() => reads++);
      callInner();
      let left = random.below(Math.ceil(reads / 2));
      const interrupt = () => {
        if (left-- === 0) throw own;
      };
      assert.throws(() => callWith(interrupt), own);
    });
  });
});
