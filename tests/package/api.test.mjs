// The package's API is what tests/api says it is. After a deliberate change, build, then rewrite the snapshots with
//   UPDATE_API=1 node --test tests/package/api.test.mjs
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { declarationsOf } from "../api/declarations.mjs";

const ROOT = new URL("../../", import.meta.url);
const require = createRequire(import.meta.url);
const { exports: entries } = require("tictactoe-validator/package.json");

function assertSnapshot(name, paragraphs) {
  const file = new URL(`tests/api/${name}.txt`, ROOT);
  const text = `${paragraphs.join("\n\n")}\n`;
  if (process.env.UPDATE_API === "1") writeFileSync(file, text);
  assert.deepEqual(text.split("\n"), readFileSync(file, "utf8").split(/\r?\n/));
}

const valuesOf = (module) =>
  Object.keys(module)
    .sort()
    .map((name) => `${name}: ${typeof module[name]}`);

test("the package has these entries and no others", () => {
  assert.deepEqual(Object.keys(entries).sort(), [".", "./game", "./package.json", "./slim", "./testing", "./wasm"]);
});

for (const [path, name] of [
  [".", "index"],
  ["./game", "game"],
  ["./slim", "slim"],
  ["./testing", "testing"],
]) {
  const specifier = `tictactoe-validator${path.slice(1)}`;
  const declared = (condition) => declarationsOf(new URL(entries[path][condition].types, ROOT));

  test(`${specifier} is the same required as imported`, async () => {
    assert.deepEqual(declared("require"), declared("import"));
    assert.deepEqual(valuesOf(require(specifier)), valuesOf(await import(specifier)));
  });

  test(`${specifier} matches tests/api/${name}.txt`, async () => {
    const values = valuesOf(await import(specifier));
    const { exported, unexported } = declared("import");
    assertSnapshot(name, [
      ["// Values", ...values].join("\n"),
      ["// Declarations", ...exported].join("\n"),
      ["// Relied on, but not exported", ...unexported].join("\n"),
    ]);
  });
}
