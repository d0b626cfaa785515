import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { openChromium } from "../support/chromium.mjs";
import { assertTinyClassic } from "../support/classic.mjs";
import { assertAnswersWithTesting } from "../support/expected.mjs";
import { assertSmallGame } from "../support/game.mjs";
import { run } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import { serveFolder } from "../support/site.mjs";

const app = await installApp("runtime");

async function bundle(entry, outfile, options) {
  const { warnings } = await build({ absWorkingDir: app, entryPoints: [entry], outfile, bundle: true, ...options });
  assert.deepEqual(warnings, []);
}

test("esbuild bundles a page", async (t) => {
  await bundle("page.mjs", "bundle.js", { minify: true });
  const read = await openChromium(t);
  assertAnswersWithTesting(await read(`${await serveFolder(t, app)}/bundle.html`));
});

test("esbuild bundles validTicTacToe alone in 4 kB", async (t) => {
  await bundle("classic.mjs", "classic.js", { minify: true });
  await assertTinyClassic(t, join(app, "classic.js"));
});

test("esbuild bundles a game within its budget", async (t) => {
  await bundle("small-game.mjs", "small-game.js", { minify: true });
  await assertSmallGame(t, join(app, "small-game.js"));
});

for (const [entry, format, name] of [
  ["import.mjs", "cjs", "bundle.cjs"],
  ["require.cjs", "esm", "bundle.mjs"],
]) {
  test(`esbuild bundles ${entry} as ${format} for Node, to run without node_modules`, async () => {
    const outfile = join(scratchFolder(), name);
    await bundle(entry, outfile, { platform: "node", format });
    assertAnswersWithTesting((await run(process.execPath, [outfile])).stdout);
  });
}
