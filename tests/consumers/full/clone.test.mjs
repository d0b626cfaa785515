// The first commands in a fresh clone.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../../scripts/shell.mjs";
import { commitCheckout } from "../support/checkout.mjs";
import { run } from "../support/programs.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const repository = await commitCheckout();

async function clone(...options) {
  const folder = scratchFolder();
  await run("git", ["clone", ...options, repository, folder]);
  return folder;
}

test("a checkout with core.autocrlf passes the linter", async () => {
  const cwd = await clone("--config", "core.autocrlf=true");
  await run(process.execPath, [join(ROOT, "node_modules/@biomejs/biome/bin/biome"), "ci"], { cwd });
});

/** The build's first step alone. git.test.mjs runs the rest in a clone. */
const SHORT_BUILD = `(await import("./setup/packages.mjs")).ensurePackages();
await import("esbuild");
console.error("The build has its packages.");`;

for (const command of ["pack --dry-run", "install --global ."]) {
  test(`npm ${command} installs what the build needs`, async () => {
    const cwd = await clone();
    writeFileSync(join(cwd, "scripts/build.mjs"), SHORT_BUILD);
    const args = [...command.split(" "), "--foreground-scripts"];
    const { stderr } = await run("npm", args, { cwd, env: { npm_config_prefix: scratchFolder() } });
    assert.match(stderr, /The build has its packages/);
  });
}
