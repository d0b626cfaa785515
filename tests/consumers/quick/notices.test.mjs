import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { servePage } from "../../../scripts/serve.mjs";
import { ensureRust, WASM_TARGET } from "../../../scripts/setup/rust.mjs";
import { ROOT } from "../../../scripts/shell.mjs";
import { run } from "../support/programs.mjs";
import { installApp, packageIn } from "../support/project.mjs";

const NAME = "THIRD-PARTY-NOTICES.txt";
const notices = readFileSync(join(packageIn(await installApp("common")), "dist", NAME), "utf8");

test("the tarball has the MIT licence of each crate that Cargo builds for a wasm module", async () => {
  ensureRust();
  const tree = `tree --locked --workspace --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`;
  const { stdout } = await run("cargo", tree.split(" "), { cwd: ROOT });
  // Our own crates are printed with their folder.
  const crates = [...stdout.matchAll(/^(\S+) v(\S+)$/gm)].map(([, name, version]) => `${name} ${version}`);
  assert.ok(crates.some((crate) => crate.startsWith("talc ")));
  const licences = notices.split(/^={80}$/m).filter((section) => section.includes("Permission is hereby granted"));
  assert.deepEqual(
    crates.filter((crate) => !licences.some((section) => section.includes(`\n${crate} (`))),
    [],
  );
});

test("the same notices are served beside the page", async (t) => {
  const server = await servePage();
  t.after(() => server.close());
  assert.equal(await (await fetch(server.url + NAME)).text(), notices);
});
