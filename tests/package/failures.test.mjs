// No failed call harms the next. tests/consumers overflows the stack in every other entry and host.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import * as validator from "tictactoe-validator";
import { footprint, instances } from "./support/instances.mjs";

const { isValid, proofGame, repair, validate, validateBatch, validateGame, validateMove, validTicTacToe } = validator;

const ROWS = ["XO ", " X ", "O  "];
const TEXT = "XO./.X./O..";
const CALLS = {
  validTicTacToe: () => validTicTacToe(ROWS),
  "isValid on rows": () => isValid(ROWS),
  "isValid on text": () => isValid(TEXT),
  "validate on rows": () => validate(["XXX", " O ", "   "]),
  "validate on text": () => validate(TEXT),
  "validate with symbols": () => validate("abc/ccc/ccc", { symbols: { x: "a", o: "b", empty: "c" } }),
  validateBatch: () => validateBatch(new Uint8Array(9)),
  validateMove: () => validateMove(TEXT, "XO./.X./O.X"),
  validateGame: () => validateGame([4, 0, 4]),
  proofGame: () => proofGame(TEXT),
  repair: () => repair("XXX/.../..."),
};
const answers = () => Object.values(CALLS).map((call) => call());
const ANSWERS = answers();

/** Makes the next call of an export of the running instance pass other arguments. */
function tamperWith(name, change) {
  validate(TEXT);
  const exports = instances.at(-1);
  const original = exports[name];
  exports[name] = (...args) => original(...change(args));
}

/** Calls `call` at every depth from near the end of the stack on, and returns the error that stops it. */
function overflow(call, shift) {
  const descend = () => {
    call();
    descend();
  };
  // Enough for the engine to compile a function, or the stack would run out before the first call.
  let framesToLeave = 700;
  const dive = () => {
    try {
      return dive();
    } catch (error) {
      if (framesToLeave-- > 0) throw error;
    }
    try {
      // Unused arguments shift the stack, so that it runs out at another place.
      descend(...Array(shift));
    } catch (error) {
      return error;
    }
  };
  return dive();
}

describe("a stack overflow", () => {
  for (const [name, call] of Object.entries(CALLS)) {
    test(`in ${name} leaves every function working`, () => {
      for (let shift = 0; shift < 40; shift++) assert.match(String(overflow(call, shift)), /^RangeError: .*call stack/);
      assert.deepEqual(answers(), ANSWERS);
    });
  }

  test("has struck inside a call, or the tests above show nothing", () => assert.ok(instances.length > 1));
});

test("a panic is logged with its message and place, and leaves every function working", (context) => {
  const logged = context.mock.method(console, "error", () => {});
  // No input makes the package panic, so this asks for more boards than a batch holds.
  tamperWith("batch_run", () => [1_000_000]);
  assert.throws(() => validateBatch(new Uint8Array(9)), WebAssembly.RuntimeError);
  assert.equal(logged.mock.callCount(), 1);
  assert.match(logged.mock.calls[0].arguments[0], /^panicked at src.wasm.buffer\.rs:\d+:\d+:\n.*mid > len/);
  assert.deepEqual(answers(), ANSWERS);
});

test("a call goes on after one that failed inside its getter", () => {
  const failing = (list, index) =>
    Object.defineProperty([...list], index, {
      get() {
        tamperWith("validate", () => assert.fail("a failure in mid-call"));
        assert.throws(() => validate(TEXT), /mid-call/);
        return list[index];
      },
    });
  const cells = [...ROWS.join("")];
  for (const call of [isValid, validate, proofGame, repair, (board, options) => validateMove(ROWS, board, options)]) {
    for (const options of [undefined, { k: 2 }]) {
      assert.deepEqual(call(failing(ROWS, 2), options), call(ROWS, options));
      assert.deepEqual(call(failing(cells, 8), options), call(cells, options));
    }
  }
  assert.deepEqual(validateGame(failing([4, 0, 8], 2)), validateGame([4, 0, 8]));
});

test("a caller's own exception costs no instance", () => {
  validate(TEXT);
  const before = footprint();
  assert.throws(
    () => validate(Object.defineProperty([...ROWS], 2, { get: () => assert.fail("own") }), { k: 2 }),
    /own/,
  );
  validate(TEXT);
  assert.deepEqual(footprint(), before);
});

for (const [place, board] of [
  ["in Rust", 'Array(2048).fill("XO".repeat(1024))'],
  ["on the way in", '".".repeat(2 ** 24)'],
]) {
  test(`running out of memory ${place} says so, and the next call works`, () => {
    const script = `import { validate } from "tictactoe-validator";
      for (let round = 0; round < 2; round++) {
        try { validate(${board}, { k: 5 }); } catch (error) { console.log(String(error).split(".")[0]); }
        console.log(validate("XXX/OO./...").status);
      }`;
    const args = ["--wasm-max-mem-pages=128", "--input-type=module", "--eval", script];
    const printed = execFileSync(process.execPath, args, { cwd: new URL(".", import.meta.url), encoding: "utf8" });
    assert.equal(printed, "RangeError: tictactoe-validator ran out of memory\nwon\n".repeat(2));
  });
}
