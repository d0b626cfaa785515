import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium } from "../support/chromium.mjs";
import { assertTinyClassic } from "../support/classic.mjs";
import { assertAnswersWithTesting } from "../support/expected.mjs";
import { assertSmallGame } from "../support/game.mjs";
import { run } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";
import { serveFolder } from "../support/site.mjs";

const cwd = await installApp("webpack");

for (const mode of ["development", "production"]) {
  test(`webpack bundles a page for ${mode}, with no warning`, async (t) => {
    const { stdout } = await run(process.execPath, ["build.mjs", mode, "./page.mjs"], { cwd });
    assert.deepEqual(JSON.parse(stdout), []);
    const read = await openChromium(t);
    assertAnswersWithTesting(await read(`${await serveFolder(t, cwd)}/bundle.html`));
  });
}

test("webpack bundles validTicTacToe alone in 4 kB", async (t) => {
  await run(process.execPath, ["build.mjs", "production", "./classic.mjs"], { cwd });
  await assertTinyClassic(t, join(cwd, "bundle.js"));
});

test("webpack bundles a game within its budget, with no warning", async (t) => {
  const { stdout } = await run(process.execPath, ["build.mjs", "production", "./small-game.mjs"], { cwd });
  assert.deepEqual(JSON.parse(stdout), []);
  await assertSmallGame(t, join(cwd, "bundle.js"));
});
