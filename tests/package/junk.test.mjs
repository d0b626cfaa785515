// Any value at all gets a verdict, and leaves the module as it was.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { init, isValid, proofGame, repair, validate, validateMove, validTicTacToe } from "tictactoe-validator/slim";
import { UNREADABLE } from "./reading/expect.mjs";
import { footprint } from "./support/instances.mjs";
import { Random } from "./support/random.mjs";

init(readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm"))));

const BOARD = ["XO ", " X ", "O  "];
const NEXT = ["XO ", " X ", "O X"];
const CALLS = [
  isValid,
  validate,
  proofGame,
  repair,
  (board, options) => validateMove(board, NEXT, options),
  (board, options) => validateMove(BOARD, board, options),
];

function assertStillAnswers() {
  assert.deepEqual(validate("XO./.X./O.X").lines, [[0, 4, 8]]);
  assert.deepEqual(validateMove(BOARD, NEXT).move, { cell: 8, player: "X" });
  assert.equal(validTicTacToe(NEXT), true);
}

function assertPlainJson(result) {
  assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
}

function assertRefusedByAll(value, codes, options) {
  const verdict = validate(value, options);
  assert.equal(verdict.status, "unreadable");
  const [{ code, message }] = verdict.problems;
  assert.ok(codes.includes(code) && message.length < 400, `${code}: ${message}`);
  assertPlainJson(verdict);
  assert.equal(validTicTacToe(value), false);
  assert.equal(isValid(value, options), false);
  assert.equal(proofGame(value, options), null);
  assert.equal(repair(value, options), null);
  assert.equal(validateMove(value, NEXT, options).problems[0].code, "invalid-start");
  assert.deepEqual(validateMove(BOARD, value, options).problems, verdict.problems);
}

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

function nest(depth, wrap) {
  let value = "X";
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

const cyclic = [];
cyclic.push(cyclic, cyclic, cyclic);
const mustNotRun = () => assert.fail("the caller's code was run");
const withLength = (length) => new Proxy([], { get: (_, key) => (key === "length" ? length : mustNotRun()) });
const detached = new Uint8Array(9);
structuredClone(detached.buffer, { transfer: [detached.buffer] });

const JUNK = {
  undefined: undefined,
  true: true,
  NaN: Number.NaN,
  "a bigint": 10n ** 500n,
  "a symbol": Symbol("X"),
  "a function": mustNotRun,
  "an object with no prototype": Object.create(null),
  "an object that must not be converted": { toString: mustNotRun, valueOf: mustNotRun, toJSON: mustNotRun },
  "an array-like object": { length: 3, ...BOARD },
  "a boxed string": Object("XO..X.O.."),
  "a set": new Set(BOARD),
  "a promise": Promise.resolve(BOARD),
  "an ArrayBuffer": new ArrayBuffer(9),
  "a DataView": new DataView(new ArrayBuffer(9)),
  "a BigInt64Array": new BigInt64Array(9),
  "a detached typed array": detached,
  "an endless iterator": { [Symbol.iterator]: () => ({ next: () => ({ value: "X", done: false }) }) },
  "an array with an endless iterator": Object.assign(["Z"], { [Symbol.iterator]: mustNotRun }),
  "a cyclic array": cyclic,
  "a deep array": nest(100_000, (inner) => [inner]),
  "an aliased tree of 3 ** 60 cells": nest(60, (inner) => [inner, inner, inner]),
  "a deep literal": "[".repeat(2000),
  "a sparse array": Array(2 ** 32 - 1),
  "a revoked proxy of an array": revoked([]),
  "a revoked proxy of a function": revoked(() => {}),
  "a proxy with a negative length": withLength(-1),
  "a proxy with an endless length": withLength(Infinity),
  "a proxy whose length is a symbol": withLength(Symbol()),
  "a lone high surrogate": "XO.\n.\ud83d.\n...",
  "a lone low surrogate": "\ude00",
  "characters from U+00F8 to U+00FF": "øùúûüýþÿ\0",
};

describe("junk is refused as a board, a row and a cell", () => {
  for (const [name, junk] of Object.entries(JUNK)) {
    test(name, () => {
      const cells = ["X", junk, "O"];
      const asCell =
        junk === undefined
          ? []
          : [
              [...cells, ...Array(6)],
              [cells, cells, cells],
            ];
      for (const value of [junk, ["XO.", junk, "..."], ...asCell]) {
        for (const options of [undefined, { k: 3 }]) assertRefusedByAll(value, UNREADABLE, options);
      }
      assertStillAnswers();
    });
  }
});

describe("100,000 rounds", () => {
  const PIECES = [..."XXOO..  \n\n|-+,;\t/[]\"'`#:\\012A❌│\ufe0f\ud800", "\r\n", "---", "**", "null", "```", "\\u"];
  const GOOD = [
    undefined,
    { k: 3 },
    { k: 2, width: 2 },
    { k: 1, height: 3 },
    { symbols: { x: 1, o: "X", empty: null } },
  ];
  const BAD = [null, { k: 0 }, { size: 3 }, { symbols: { x: "X", o: "X", empty: "." } }, { symbols: { x: 1, o: {} } }];
  const own = new Error("the caller's own");
  const throwing = (target, key) =>
    Object.defineProperty(target, key, {
      enumerable: true,
      get: () => {
        throw own;
      },
    });
  const THROWING = [
    [throwing([...BOARD], 2)],
    [throwing([..."XO..X.O.."], 8)],
    [["XO.", "...", throwing([..."..."], 1)], { k: 4 }],
    [BOARD, throwing({}, "k")],
    [BOARD, { symbols: throwing({ x: 1, o: 2 }, "empty") }],
  ];
  const junk = Object.values(JUNK);

  function round(random) {
    const call = random.pick(CALLS);
    const text = () => Array.from({ length: random.below(16) }, () => random.pick(PIECES)).join("");
    const board = random.pick([
      text,
      text,
      () => [text(), random.pick(junk), text()],
      () => random.pick(junk),
      () => NEXT,
    ])();
    const options = random.pick(GOOD);
    const { valid, rows } = validate(board, options);
    assert.equal(isValid(board, options), valid);
    if (call === proofGame) assert.equal(call(board, options) !== null, valid);
    else if (call === repair) assert.equal(call(board, options) !== null, rows !== null);
    else if (call !== isValid && call !== validate) assert.ok(valid || !call(board, options).valid);
    assert.equal(validTicTacToe(board), board === NEXT);
    assert.throws(
      () => call(board, random.pick(BAD)),
      ({ name }) => name === "TypeError" || name === "RangeError",
    );
    assert.throws(
      () => call(...random.pick(THROWING)),
      (error) => error === own,
    );
  }

  // It runs before the large boards, which leave room that a leak could hide in.
  test("of junk, bad options and throwing getters leave the memory flat", (context) => {
    const random = new Random(3);
    // Collecting stack traces would take most of the time.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    context.after(() => Object.assign(Error, { stackTraceLimit }));
    for (let warmUp = 0; warmUp < 2000; warmUp++) round(random);
    const before = footprint();
    for (let count = 0; count < 100_000; count++) round(random);
    assert.deepEqual(footprint(), before);
    context.diagnostic(`wasm memory: ${before.bytes} bytes`);
    assertStillAnswers();
  });
});

describe("limits", () => {
  const K = { k: 5 };
  const MAX_TEXT = 32 * 2 ** 20;
  const row = ".".repeat(2048);

  test("a board past them is refused before it is walked or copied", () => {
    const before = footprint();
    for (const board of [
      withLength(2048 ** 2 + 1),
      [withLength(2049)],
      ".".repeat(MAX_TEXT + 1),
      [".".repeat(MAX_TEXT)],
    ]) {
      assertRefusedByAll(board, ["too-large"], K);
    }
    assert.deepEqual(footprint(), before);
  });

  const tooLarge = {
    "a row string": [`${row}.`],
    "row strings": Array(2049).fill(".."),
    "row arrays": Array(2049).fill([null]),
    "a line": `${row}.\n${row}.`,
    lines: "..\n".repeat(2049),
    fields: `${",".repeat(2048)}\n${",".repeat(2048)}`,
    "a literal": JSON.stringify(Array(2049).fill("..")),
    "a typed array": new Uint8Array(2048 ** 2 + 1),
  };
  for (const [name, board] of Object.entries(tooLarge)) {
    test(`2,049 cells a side are too many in ${name}`, () => assertRefusedByAll(board, ["too-large"], K));
  }

  test("a flat board cannot be shaped past them", () => {
    assert.equal(validate(Array(2049), { k: 5, width: 1 }).problems[0].code, "too-large");
    assert.equal(validate(`${row}.`, { k: 5, height: 1 }).problems[0].code, "too-large");
  });

  test("2,048 cells a side are read", () => {
    const rows = Array(2048)
      .fill(row)
      .with(2047, `${row.slice(1)}X`);
    for (const board of [rows, rows.join("\r\n")]) assert.deepEqual(validate(board, K).rows, rows);
  });

  test("32 Mi characters are read", () => {
    assert.deepEqual(validate("XO.\n.X.\nO..".padEnd(MAX_TEXT, "\n"), { k: 3 }).rows, ["XO.", ".X.", "O.."]);
  });

  // Work that grew with the square of the length would not end.
  test("long runs of decoration get a verdict", () => {
    for (const piece of [
      " ",
      "\n ",
      "|",
      "-",
      "[",
      "] ",
      "[],",
      "#a\n",
      "a:\n",
      "```\n",
      "*",
      "1 ",
      "—",
      "\ufe0f",
      "/",
    ]) {
      assert.equal(validate(`${piece.repeat(500_000)}Z`, K).status, "unreadable", piece);
    }
  });
});

describe("callers", () => {
  test("keep their arguments unchanged, and get plain JSON", () => {
    const cells = [1, 2, 0, 0, 1, 0, 2, 0, 0];
    const numbers = { k: 3, symbols: { x: [1], o: [2], empty: [0] } };
    const cases = [
      [["XO", "X", ""]],
      [[[..."XXX"], Array(3), [..."OOO"]]],
      [Uint8Array.from(cells), numbers],
      [cells, numbers],
      [[7]],
    ];
    for (const call of CALLS) {
      for (const args of cases) {
        const copy = structuredClone(args);
        assertPlainJson(call(...args));
        assert.deepEqual(args, copy);
      }
    }
  });

  test("may change a result without changing the next", () => {
    for (const board of [NEXT, "XXX/.../...", null]) {
      const verdict = validate(board);
      const copy = structuredClone(verdict);
      for (const list of Object.values(verdict).filter(Array.isArray)) list.push("changed");
      assert.deepEqual(validate(board), copy);
    }
  });

  test("may pass the functions as callbacks", () => {
    const boards = [BOARD, "XXX/.../...", null, NEXT, "XO./.../..."];
    assert.deepEqual(boards.filter(isValid), [BOARD, NEXT, "XO./.../..."]);
    assert.deepEqual(boards.filter(validTicTacToe), [BOARD, NEXT]);
    for (const call of [validate, proofGame, repair]) {
      assert.deepEqual(
        boards.map(call),
        boards.map((board) => call(board)),
      );
    }
  });

  test("may call again from a getter", () => {
    const reenter = () => validate("OOOO/XXXX", { k: 4 }) && "O  ";
    const board = Object.defineProperty([...BOARD], 2, { get: reenter });
    for (const call of CALLS) {
      for (const options of [undefined, { k: 4 }]) assert.deepEqual(call(board, options), call(BOARD, options));
    }
  });

  test("may grow an array while it is read", () => {
    const board = Object.defineProperty([...BOARD], 0, { get: () => board.push("...") && "XO." });
    assert.ok(validate(board, { k: 4 }).rows.length <= board.length);
  });

  test("see nothing logged", (context) => {
    const loggers = ["log", "info", "warn", "error", "debug"].map((name) => context.mock.method(console, name));
    for (const call of CALLS) for (const board of [BOARD, ...Object.values(JUNK)]) call(board);
    assert.deepEqual(
      loggers.flatMap((logger) => logger.mock.calls),
      [],
    );
  });
});
