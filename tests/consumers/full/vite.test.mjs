import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openChromium } from "../support/chromium.mjs";
import { assertTinyClassic } from "../support/classic.mjs";
import { assertAnswers, assertAnswersWithTesting, assertGameAnswers } from "../support/expected.mjs";
import { assertSmallGame } from "../support/game.mjs";
import { run, startServer } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";
import { serveFolder } from "../support/site.mjs";

const VITE = "node_modules/vite/bin/vite.js";

const cwd = await installApp("vite");

test("Vite's dev server", async (t) => {
  const origin = await startServer(t, process.execPath, [VITE, "--host", "127.0.0.1", "--port", "0"], { cwd });
  const read = await openChromium(t);
  await t.test("page", async () => assertAnswersWithTesting(await read(`${origin}/`)));
  await t.test("worker", async () => assertAnswers(await read(`${origin}/worker/`)));
  await t.test("game", async () => assertGameAnswers(await read(`${origin}/game/`)));
  await t.test("the manual's slim", async () => assert.equal(await read(`${origin}/slim/`), "won"));
});

test("Vite's build", async (t) => {
  const read = await openChromium(t);
  const built = async (root) => {
    const { stderr } = await run(process.execPath, [VITE, "build", root], { cwd });
    assert.equal(stderr, "");
    return read(`${await serveFolder(t, join(cwd, root, "dist"))}/index.html`);
  };
  await t.test("page", async () => assertAnswersWithTesting(await built(".")));
  await t.test("worker", async () => assertAnswers(await built("worker")));
  await t.test("the manual's slim", async () => assert.equal(await built("slim"), "won"));
});

test("Vite bundles validTicTacToe alone in 4 kB", async (t) => {
  await run(process.execPath, [VITE, "build", "--config", "classic.config.mjs"], { cwd });
  await assertTinyClassic(t, join(cwd, "dist/classic.js"));
});

test("Vite bundles a game within its budget", async (t) => {
  await run(process.execPath, [VITE, "build", "--config", "small-game.config.mjs"], { cwd });
  await assertSmallGame(t, join(cwd, "dist/small-game.js"));
});
