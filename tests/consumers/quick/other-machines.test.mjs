// The build among tools that are not this machine's, which are imitated.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, WINDOWS } from "../../../scripts/shell.mjs";
import { run, writeScript } from "../support/programs.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const runModule = (script, env) => run(process.execPath, ["--input-type=module", "--eval", script], { cwd: ROOT, env });

async function digestWith(versions) {
  const PATH = scratchFolder();
  for (const [tool, version] of Object.entries(versions)) writeScript(join(PATH, tool), `echo ${tool} ${version}`);
  return (await runModule('console.log((await import("./scripts/build/wasm.mjs")).digest())', { PATH })).stdout;
}

const skip = WINDOWS && "the tools are shell scripts";

test("another Rust or wasm-bindgen makes the built wasm out of date", { skip }, async () => {
  const tools = { rustc: "1.88.0", "wasm-bindgen": "0.2.130" };
  const digest = await digestWith(tools);
  assert.equal(await digestWith(tools), digest);
  assert.notEqual(await digestWith({ ...tools, rustc: "1.96.0" }), digest);
  assert.notEqual(await digestWith({ ...tools, "wasm-bindgen": "0.2.131" }), digest);
});

test("on Windows, the scripts and the tests give npm their arguments whole, and Node warns of nothing", async () => {
  const PATH = join(scratchFolder(), "Program Files");
  const bin = join(PATH, "node_modules/npm/bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(bin, "npm-cli.js"), "console.log(JSON.stringify(process.argv.slice(2)));");
  const args = JSON.stringify(["install", "C:\\My Games\\X & O.tgz"]);
  const script = `
    Object.defineProperty(process, "platform", { value: "win32" });
    const { output } = await import("./scripts/shell.mjs");
    const { run } = await import("./tests/consumers/support/programs.mjs");
    console.log(output("npm", ${args}));
    console.log((await run("npm", ${args})).stdout.trim());`;
  assert.deepEqual(await runModule(script, { PATH }), { stdout: `${args}\n${args}\n`, stderr: "" });
});

test("the build stops if Rust calls its panic function something else", async () => {
  const script = `
    import binaryen from "binaryen";
    import { withSilentPanics } from "./scripts/build/panics.mjs";
    withSilentPanics(binaryen.parseText("(module (func))").emitBinary());`;
  await assert.rejects(runModule(script), /✗ No function of the wasm matches .* scripts\/build\/panics\.mjs/);
});

test("the build stops if wasm-bindgen writes its JavaScript in another way", async () => {
  const wrap = (glue) => runModule(`(await import("./scripts/build/generate.mjs")).wrapGlue(${JSON.stringify(glue)});`);
  await assert.rejects(wrap("function a() {}\nexport { a };"), /✗ No line .* scripts\/build\/generate\.mjs/);
  await assert.rejects(wrap("export function a() {}\nexport class B {}"), /✗ .* in a function: export class B/);
});
