import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { downloadSize } from "../../scripts/size.mjs";

const wasm = readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm")));

test("the whole main entry is at most 100 kB, bundled, minified and gzipped", () => {
  const whole = downloadSize("tictactoe-validator");
  assert.ok(whole > gzipSync(wasm).length, "the measured bundle holds the wasm");
  assert.ok(whole <= 100_000, `${whole} bytes`);
});

test("the whole game entry is at most 12 kB", () => {
  const size = downloadSize("tictactoe-validator/game");
  assert.ok(size <= 12_000, `${size} bytes`);
});

test("validTicTacToe alone is at most 4 kB", () => {
  const size = downloadSize("tictactoe-validator", "{ validTicTacToe }");
  assert.ok(size <= 4000, `${size} bytes`);
});

test("the wasm names its source files without the builder's folders", () => {
  const files = wasm.toString("latin1").match(/[\w@:/\\.+-]+\.rs\b/g);
  assert.ok(files.some((file) => /^src[/\\]wasm/.test(file)));
  // Ours, a dependency's, or the standard library's under the names that it was released with.
  const portable = /^(src|library|[\w-]+-\d+\.\d+\.\d+)[/\\]|^\/rustc\/[0-9a-f]{40}\/|^\/rust\/deps\//;
  assert.deepEqual(
    files.filter((file) => !portable.test(file)),
    [],
  );
});
