// The set-up with the real micromamba. quick/setup.test.mjs has its decisions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { MICROMAMBA } from "../../../scripts/setup/tools.mjs";
import { ROOT, WINDOWS } from "../../../scripts/shell.mjs";
import { run } from "../support/programs.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const skip = (!MICROMAMBA && "there is no micromamba") || (WINDOWS && "Rust there needs Visual Studio's linker");

/** Runs a module with nothing on PATH, and none of the variables that our own set-up has left. */
async function runBare(script) {
  const inherited = Object.keys(process.env).filter((name) => /^(CONDA_|CARGO_TARGET_)/.test(name));
  const env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    PATH: scratchFolder(),
    MAMBA_EXE: MICROMAMBA,
  };
  return (await run(process.execPath, ["--input-type=module", "--eval", script], { cwd: ROOT, env })).stderr;
}

test("Rust links a program where there is no C compiler, also after another tool is activated", { skip }, async () => {
  const printed = await runBare(`
    import { ensureBun } from "./scripts/setup/runtimes.mjs";
    import { ensureRust } from "./scripts/setup/rust.mjs";
    import { run } from "./scripts/shell.mjs";
    ensureRust();
    ensureBun();
    const cwd = ${JSON.stringify(scratchFolder())};
    run("cargo", ["init", "--vcs", "none", "--name", "hello"], { cwd });
    run("cargo", ["run"], { cwd });`);
  assert.match(printed, /Hello, world!/);
});
