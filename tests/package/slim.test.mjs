// What `init` refuses. The tests run in order: only the last one starts the module.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { init, isValid } from "tictactoe-validator/slim";

const wasm = readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm")));

for (const [name, given, message] of [
  ["a promise", Promise.resolve(wasm), /Await it first/],
  ["a web page", Buffer.from("<!doctype html><title>Not found</title>"), /no \.wasm file/],
  ["no bytes", new ArrayBuffer(0), /no \.wasm file/],
  ["half the file", wasm.subarray(0, wasm.length >> 1), /damaged/],
  ["another module", wasm.subarray(0, 8), /not tictactoe-validator\/wasm/],
]) {
  test(`init says what is wrong with ${name}`, () => assert.throws(() => init(given), message));
}

test("init works after a refusal, and takes a module from another realm", () => {
  const module = runInNewContext("new WebAssembly.Module(wasm)", { wasm });
  assert.ok(!(module instanceof WebAssembly.Module));
  init(module);
  assert.equal(isValid(["XO ", "   ", "   "]), true);
  assert.equal(isValid("XO./.../..."), true);
});
