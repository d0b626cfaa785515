import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { commitCheckout } from "../support/checkout.mjs";
import { assertAnswersWithTesting } from "../support/expected.mjs";
import { run } from "../support/programs.mjs";
import { copyApp, packageIn } from "../support/project.mjs";
import { tarball } from "../support/tarball.mjs";

test("installing from a git URL builds the files of the tarball, and they work", async () => {
  const cwd = copyApp("runtime");
  await run("npm", ["install", `git+${pathToFileURL(await commitCheckout())}`], { cwd });
  assertAnswersWithTesting((await run(process.execPath, ["import.mjs"], { cwd })).stdout);

  const installed = packageIn(cwd);
  const files = readdirSync(installed, { recursive: true }).filter((name) => statSync(join(installed, name)).isFile());
  assert.deepEqual(files.map((name) => name.replaceAll("\\", "/")).sort(), (await tarball()).files);
});
