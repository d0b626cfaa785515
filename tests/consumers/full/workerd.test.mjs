import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { assertAnswers, assertAnswersWithTesting, assertGameAnswers } from "../support/expected.mjs";
import { startServer } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";

const cwd = await installApp("workerd");
const workerd = createRequire(join(cwd, "package.json"))("workerd").default;

/** Bundles with Wrangler's conditions, and like Wrangler leaves the wasm beside the bundle. */
async function responseOf(t, entry, config = "config.capnp") {
  await build({
    absWorkingDir: cwd,
    entryPoints: [entry],
    outfile: "bundle.mjs",
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
  });
  const args = ["serve", config, "--control-fd", "1"];
  const origin = await startServer(t, workerd, args, { cwd, portPattern: /"port":(\d+)\D/ });
  return (await fetch(origin)).text();
}

test("workerd runs the main entry", async (t) => assertAnswersWithTesting(await responseOf(t, "worker.mjs")));

test("workerd runs it for a dependency that uses require", async (t) =>
  assertAnswersWithTesting(await responseOf(t, "require-worker.mjs")));

test("workerd runs slim", async (t) => assertAnswers(await responseOf(t, "slim-worker.mjs")));

for (const [how, entry] of [
  ["imported", "game-worker.mjs"],
  ["required", "require-game-worker.mjs"],
]) {
  test(`workerd runs the game entry, ${how}, with its own wasm alone`, async (t) =>
    assertGameAnswers(await responseOf(t, entry, "game.capnp")));
}
