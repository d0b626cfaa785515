import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../scripts/shell.mjs";
import { downloadSize } from "../../scripts/size.mjs";
import { assertWithinLimit, LIMITS } from "./support/budget.mjs";

const wasm = readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm")));

test("the whole main entry is at most 140 kB, bundled, minified and gzipped", () => {
  const whole = downloadSize("tictactoe-validator");
  // Its text for the wasm gzips a little better than the binary.
  const embedded = whole - downloadSize("tictactoe-validator/slim");
  assert.ok(embedded > 0.85 * gzipSync(wasm).length, "the measured bundle holds the wasm");
  assertWithinLimit("main", whole);
});

test("the whole game entry is within its budget", () => {
  assertWithinLimit("game", downloadSize("tictactoe-validator/game"));
});

test("validTicTacToe alone is within its budget", () => {
  assertWithinLimit("validTicTacToe", downloadSize("tictactoe-validator", "{ validTicTacToe }"));
});

test("a size over its limit fails, and names the Rust version", () => {
  assert.throws(() => assertWithinLimit("game", LIMITS.game + 1), /built with rustc 1\.\d+/);
});

for (const name of ["tictactoe-validator.wasm", "tictactoe-validator-game.wasm"]) {
  test(`${name} names its source files without the builder's folders`, () => {
    const text = readFileSync(join(ROOT, "dist", name), "utf8").replaceAll("\\", "/");
    assert.match(text, /src\/wasm\/\w+\.rs/);
    // Where ours, the dependencies' and the standard library's sources lie.
    const folders = [join(ROOT, "src").replaceAll("\\", "/"), "registry/src", "rustlib/src"];
    assert.deepEqual(
      folders.filter((folder) => text.includes(folder)),
      [],
    );
  });
}
