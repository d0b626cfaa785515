// The main entry holds its wasm as text, which must unpack to the very bytes of the file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { validate } from "tictactoe-validator";

test("the main entry compiles the same bytes as tictactoe-validator/wasm holds", (context) => {
  const compiled = context.mock.method(WebAssembly, "Module");
  validate("XO./.../...");
  const file = readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm")));
  assert.ok(compiled.mock.calls.some(({ arguments: [bytes] }) => file.equals(bytes)));
});
