// What docs/architecture.md says of who may import whom.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { filesIn } from "../../scripts/files.mjs";

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

const moduleOf = (file) => file.replace(/^src\/|(\/mod)?\.rs$/g, "");
const RUST = filesIn("src", /\.rs$/).filter((file) => !/^src\/(cdylib|lib\.rs)/.test(file));
const MODULES = RUST.map(moduleOf);

/** `a::{b, c::{d, e}}` as `a::b`, `a::c::d` and `a::c::e`. */
function paths(tree) {
  const [, before, name, list, after] = tree.match(/^(.*?)([\w:]*)\{([^{}]*)\}(.*)$/s) ?? [];
  if (list === undefined) return tree.split(",");
  return paths(before + list.split(",").map((item) => name + item.trim()) + after);
}

/** The modules that a Rust file names, outside its comments and its tests. What it takes from the crate's root is left out. */
function rustImports(file) {
  const trees =
    read(file)
      .replace(/^mod tests \{.*/ms, "")
      .replace(/\/\/.*/g, "")
      .match(/\b(crate|super)::[\w:]*(\{[^;]*\})?/g) ?? [];
  return trees.flatMap(paths).flatMap((path) => {
    const full = path.startsWith("crate") ? path.slice(7) : `${moduleOf(file)}/${path.replaceAll("super", "..")}`;
    const parts = posix.normalize(full.replaceAll("::", "/")).split("/");
    return (
      parts.map((_, index) => parts.slice(0, index + 1).join("/")).findLast((name) => MODULES.includes(name)) ?? []
    );
  });
}

function typeScriptImports(file) {
  const values = read(file).matchAll(/^(?:import|export) (?!type )[^;]*? from "(\.[^"]*)"/gm);
  return [...values].map(([, path]) => posix.join(posix.dirname(file), path).replace("src/js/", ""));
}

/** The names in the first column of the table that has this heading, row by row. */
function rowsOf(heading) {
  const [table] = read("docs/architecture.md").match(new RegExp(`^\\| ${heading} (.+\\r?\\n)+`, "m"));
  const cells = table
    .trim()
    .split("\n")
    .slice(2)
    .map((row) => row.split("|")[1]);
  return cells.map((cell) => [...cell.matchAll(/`([\w-]+)/g)].map(([, name]) => name));
}

for (const [heading, files, nameOf, importsOf] of [
  ["In `src/`", RUST, moduleOf, rustImports],
  ["In `src/js/`", filesIn("src/js", /(?<!\.d)\.ts$/), (file) => file.replace("src/js/", ""), typeScriptImports],
]) {
  test(`${heading}, no part imports from a row below its own`, () => {
    const rows = rowsOf(heading);
    const rowOf = (name) => rows.findIndex((row) => row.includes(name.match(/[\w-]+/)[0]));
    const imports = files.flatMap((file) => importsOf(file).map((name) => [nameOf(file), name]));
    assert.ok(imports.length > files.length);
    assert.deepEqual(
      files.filter((file) => rowOf(nameOf(file)) < 0),
      [],
    );
    assert.deepEqual(
      imports.filter(([file, name]) => rowOf(name) > rowOf(file)),
      [],
    );
  });
}

test("no files of the text reader import each other in a circle", () => {
  const files = RUST.filter((file) => file.startsWith("src/read/text/"));
  // A module also depends on those that it declares.
  const declared = (file) => [...read(file).matchAll(/^mod (\w+);/gm)].map(([, name]) => `${moduleOf(file)}/${name}`);
  const left = new Map(files.map((file) => [moduleOf(file), [...rustImports(file), ...declared(file)]]));
  assert.ok(left.get("read/text/find").includes("read/text/choose"));
  for (let round = 0; round < files.length; round++) {
    for (const [name, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(name);
  }
  assert.deepEqual([...left.keys()], []);
});
