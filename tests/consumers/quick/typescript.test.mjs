import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../../scripts/shell.mjs";
import { run } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
// Neither the DOM's types nor Node's: the package must need none.
const STRICT = ["--strict", "--exactOptionalPropertyTypes", "--noUncheckedIndexedAccess", "--lib", "es2021"];

const cwd = await installApp("typescript");

for (const [resolution, module, format] of [
  ["bundler", "preserve", "m"],
  ["node16", "node16", "m"],
  ["node16", "node16", "c"],
  ["nodenext", "nodenext", "m"],
  ["nodenext", "nodenext", "c"],
]) {
  const source = `${resolution}.${format}ts`;
  test(`strict TypeScript compiles and runs a .${format}ts file under ${resolution}`, async () => {
    copyFileSync(join(cwd, "usage.ts"), join(cwd, source));
    await run(process.execPath, [TSC, ...STRICT, "--module", module, "--moduleResolution", resolution, source], {
      cwd,
    });
    const { results } = await import(pathToFileURL(join(cwd, source.replace(/ts$/, "js"))));
    assert.deepEqual(results, {
      won: "X won",
      height: 3,
      cell: 4,
      code: "cell-taken",
      proof: [{ cell: 0, player: "X" }],
      game: "X to move",
      filtered: ["X../.../..."],
      ongoing: true,
      valid: 5478,
      wrong: 0,
    });
  });
}
