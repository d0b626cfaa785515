import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../../scripts/shell.mjs";
import { APPS } from "../support/project.mjs";

/** For each page: the languages that only these tests can run, and the files of the apps that run them. */
const EXAMPLES = [
  [
    "docs/environments.md",
    "\\w*",
    ["pages/example.html", "runtime/example.mjs", "vite/slim/example.js", "next/app/status/route.js"],
  ],
  ["docs/recipes.md", "jsx", ["next/app/recipe/page.jsx"]],
];

for (const [page, language, files] of EXAMPLES) {
  test(`the examples in ${page} are files that the consumer tests run`, () => {
    const block = new RegExp(`^\`\`\`${language}\\r?\\n(.*?)^\`\`\``, "gms");
    assert.deepEqual(
      [...readFileSync(join(ROOT, page), "utf8").matchAll(block)].map(([, code]) => code),
      files.map((file) => readFileSync(join(APPS, file), "utf8")),
    );
  });
}
