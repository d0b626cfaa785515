import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { assertWithinLimit } from "../../package/support/budget.mjs";
import { run } from "./programs.mjs";

/** Checks a minified bundle of apps/common/small-game.mjs. */
export async function assertSmallGame(t, file) {
  const size = gzipSync(readFileSync(file)).length;
  t.diagnostic(`${size} bytes gzipped`);
  assertWithinLimit("game", size);
  assert.equal((await run(process.execPath, [file])).stdout, "X 2\n");
}
