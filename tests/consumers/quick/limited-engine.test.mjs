import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";

const cwd = await installApp("limited-engine");

async function outputWith(...flags) {
  return (await run(process.execPath, [...flags, "call.cjs"], { cwd })).stdout;
}

test("an engine without WebAssembly is told so", async () => {
  assert.match(await outputWith("--jitless"), /^tictactoe-validator needs WebAssembly/);
});

test("a main thread that refuses large modules is told to use a worker", async () => {
  assert.match(await outputWith("--require", "./old-chrome.cjs"), /Before Chrome 115, call it from a worker/);
});

test("a TextDecoder that wears out stops no call", async () => {
  const { stdout } = await run(process.execPath, ["old-safari.cjs"], { cwd });
  assert.equal(stdout, "X has 3 marks and O has 1, so X moved twice in a row.\n");
});

const skip = process.arch !== "x64" && "V8 can be made to lack SIMD only on x64";

test("an engine without SIMD is told so", { skip }, async () => {
  assert.match(
    await outputWith("--no-enable-sse4-1"),
    /^tictactoe-validator could not start\. It needs WebAssembly SIMD/,
  );
});
