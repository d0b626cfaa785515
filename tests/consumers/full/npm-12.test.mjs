// npm 12 runs no dependency's script and fetches no git URL unless it is told to.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fromCondaForge } from "../../../scripts/setup/tools.mjs";
import { commitCheckout } from "../support/checkout.mjs";
import { assertAnswersWithTesting } from "../support/expected.mjs";
import { run } from "../support/programs.mjs";
import { copyApp } from "../support/project.mjs";
import { tarball } from "../support/tarball.mjs";

const NODE = "26.10.0";
const NPM = "12.2.3";
const skip = !fromCondaForge(`nodejs-${NODE}`, [`nodejs=${NODE}`]) && "a Node for npm 12 takes micromamba";

async function installAndRun(...args) {
  const cwd = copyApp("runtime");
  await run("npm", ["exec", "--yes", "--", `npm@${NPM}`, "install", ...args], { cwd });
  assertAnswersWithTesting((await run("node", ["import.mjs"], { cwd })).stdout);
}

test("npm 12 installs the tarball", { skip }, async () => installAndRun((await tarball()).path));

test("npm 12 installs from a git URL with the manual's option, and not without", { skip }, async () => {
  const url = `git+${pathToFileURL(await commitCheckout())}`;
  await assert.rejects(installAndRun(url), /EALLOWGIT/);
  await installAndRun("--allow-git=root", url);
});
