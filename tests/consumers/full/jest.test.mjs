import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";

test("Jest with jsdom", async () => {
  const cwd = await installApp("jest");
  const args = ["--json", "--no-watchman", "--cacheDirectory", "node_modules/.cache"];
  const { stdout } = await run(process.execPath, ["node_modules/jest/bin/jest.js", ...args], { cwd });
  assert.equal(JSON.parse(stdout).numPassedTests, 7);
});
