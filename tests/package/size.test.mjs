import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { downloadSize } from "../../scripts/size.mjs";

const wasm = readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm")));

test("the whole main entry is at most 70 kB, bundled, minified and gzipped", () => {
  const size = downloadSize("tictactoe-validator");
  assert.ok(size > gzipSync(wasm).length, "the measured bundle holds the wasm");
  assert.ok(size <= 70_000, `${size} bytes`);
});

test("the wasm names no source file, and so none of the builder's folders", () => {
  assert.deepEqual(wasm.toString("latin1").match(/[\w/\\.-]+\.rs\b/g), null);
});
