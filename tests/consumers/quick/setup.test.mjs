// What the build installs, given the tools that it finds. The tools are shell scripts that only print.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, WINDOWS } from "../../../scripts/shell.mjs";
import { run } from "../support/programs.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const [, WASM_BINDGEN] = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/"wasm-bindgen"\r?\nversion = "(.+)"/);
const skip = WINDOWS && "the tools are shell scripts";

/** Resolves to the commands that Cargo is given when these versions are on PATH. */
async function cargoCommands(versions) {
  const folder = scratchFolder();
  const tool = (name, script) => writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  tool("rustc", `if [ "$1" = --version ]; then echo rustc 1.88.0; else echo "${folder}"; fi`);
  tool("cargo", 'echo cargo "$@"');
  for (const [name, version] of Object.entries(versions)) tool(name, `echo ${name} ${version}`);
  const script = 'import("./scripts/setup/rust.mjs").then(({ ensureRust }) => ensureRust())';
  const env = { PATH: folder, TICTACTOE_TOOLS: folder };
  const { stderr } = await run(process.execPath, ["--eval", script], { cwd: ROOT, env });
  return stderr.split("\n").filter((line) => line.startsWith("cargo "));
}

test("missing tools are installed, wasm-pack with its locked dependencies", { skip }, async () => {
  const starts = (await cargoCommands({})).map((command) => command.split(" --version")[0]);
  assert.deepEqual(starts, ["cargo install wasm-pack --locked", "cargo install wasm-bindgen-cli"]);
});

test("a wasm-pack without --no-pack is replaced", { skip }, async () => {
  for (const version of ["0.9.1", "0.11.1"]) {
    const commands = await cargoCommands({ "wasm-pack": version, "wasm-bindgen": WASM_BINDGEN });
    assert.match(commands.join("\n"), /^cargo install wasm-pack .*$/);
  }
});

test("tools that will do are kept", { skip }, async () => {
  for (const version of ["0.12.0", "0.100.0", "1.0.0"]) {
    assert.deepEqual(await cargoCommands({ "wasm-pack": version, "wasm-bindgen": WASM_BINDGEN }), []);
  }
});
