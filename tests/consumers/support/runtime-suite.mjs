// What every runtime that reads node_modules must do.
import assert from "node:assert/strict";
import { assertAnswers, assertAnswersWithTesting, assertGameAnswers } from "./expected.mjs";
import { run } from "./programs.mjs";
import { installApp } from "./project.mjs";

export async function runtimeSuite(t, command, args = [], env = {}) {
  const cwd = await installApp("runtime");
  t.diagnostic(`${command} --version: ${(await run(command, ["--version"])).stdout.split("\n")[0]}`);
  const outputOf = async (file) => {
    const { stdout, stderr } = await run(command, [...args, file], { cwd, env });
    assert.equal(stderr, "");
    return stdout.trim();
  };

  await t.test("import", async () => assertAnswersWithTesting(await outputOf("import.mjs")));
  await t.test("require", async () => assertAnswersWithTesting(await outputOf("require.cjs")));
  await t.test("game, imported", async () => assertGameAnswers(await outputOf("game.mjs")));
  await t.test("game, required", async () => assertGameAnswers(await outputOf("game.cjs")));
  await t.test("slim, imported, from a module", async () => assertAnswers(await outputOf("slim.mjs")));
  await t.test("slim, required, from bytes", async () => assertAnswers(await outputOf("slim.cjs")));
  await t.test("the manual's slim", async () => assert.equal(await outputOf("example.mjs"), "won"));
  await t.test("slim before init says to call it", async () => {
    await assert.rejects(outputOf("slim-too-early.mjs"), /rror: tictactoe-validator\/slim was used before init/);
  });
}
