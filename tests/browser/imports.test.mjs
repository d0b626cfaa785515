import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { filesIn } from "../../scripts/files.mjs";

/** Imports of types count too. */
function importsOf(file) {
  const source = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  return [...source.matchAll(/ from "(\.[^"]*)\.js"/g)].map(([, path]) => posix.join(file, "..", `${path}.ts`));
}

test("no files of the page import each other in a circle", () => {
  const files = filesIn("www/src", /\.ts$/);
  const left = new Map(files.map((file) => [file, importsOf(file)]));
  assert.ok(left.get("www/src/work.ts").includes("www/src/reading.ts"));
  for (let round = 0; round < files.length; round++) {
    for (const [file, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(file);
  }
  assert.deepEqual([...left.keys()], []);
});
