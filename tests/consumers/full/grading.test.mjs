// Each language's harness under its real compiler, by way of the manual's script for a folder of programs.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { HARNESSES } from "tictactoe-validator/testing";
import { ensureCompilers } from "../../../scripts/setup/runtimes.mjs";
import { ROOT } from "../../../scripts/shell.mjs";
import { run } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";
import { scratchFolder } from "../support/scratch.mjs";
import { SOLUTIONS } from "../support/solutions.mjs";

ensureCompilers();

const manual = readFileSync(join(ROOT, "docs/grading.md"), "utf8");
const [, script] = manual.match(/^## A folder of programs.*?^```js\r?\n(.*?)^```/ms);
const cwd = await installApp("common");
writeFileSync(join(cwd, "grade-folder.mjs"), script);

/** Resolves to what the script prints for a folder with this one file. */
async function reportOn(name, solution) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), solution);
  const { stdout } = await run(process.execPath, ["grade-folder.mjs", folder], { cwd });
  return stdout.replace(`${name}: `, "").trim();
}

const FAILED = /^wrong on 316, such as \[" {2}X"," XO","XOO"\]\. The solution threw, or returned no boolean\. X won/;
const REPORTS = {
  right: /^right$/,
  lenient: /^wrong on 316, such as \[" {2}X"," XO","XOO"\]\. X won .* so O played on\.$/,
  throws: FAILED,
  "returns nothing": FAILED,
  "returns 0": FAILED,
  prints: /^not graded\. The output has "late" at line 1, character 1, .* own prints/,
};

for (const { language, file } of HARNESSES) {
  for (const [kind, solution] of Object.entries(SOLUTIONS[language])) {
    test(`${language}: ${kind}`, async () => {
      assert.match(await reportOn(`Ada's try${extname(file)}`, solution), REPORTS[kind]);
    });
  }
}

test("a function of another name is an error that says so, and not 19,683 failed calls", async () => {
  const renamed = (language) => SOLUTIONS[language].right.replace("validTicTacToe", "check");
  assert.match(await reportOn("a.py", renamed("Python")), /^not graded\..*AttributeError.*validTicTacToe/s);
  assert.match(await reportOn("a.js", renamed("JavaScript")), /^not graded\..*validTicTacToe is not defined/s);
});

test("a right solution may use the names that LeetCode imports unseen", async () => {
  const python = "deepcopy(board), copy.copy(inf), pow(2, 3, 5), heapq.nsmallest(1, digits), sys.maxsize, sub(2, 1)";
  const cpp =
    'bitset<9> b; queue<int> q; stack<int> s; function<int()> f; stringstream t; strlen(""); pow(INT_MAX, 0);';
  assert.equal(await reportOn("a.py", SOLUTIONS.Python.right.replace("board.clear()", python)), "right");
  assert.equal(await reportOn("a.cpp", SOLUTIONS["C++"].right.replace("board.clear();", cpp)), "right");
});

test("a C++ solution with a path that returns nothing is not graded on what it happens to give", async () => {
  const solution = SOLUTIONS["C++"].right.replace("return true;\n    }\n};", "}\n};");
  assert.match(await reportOn("a.cpp", solution), /^not graded\..*error: .*non-void function/s);
});

test("a solution from a Windows editor is graded, and a file in no known language is skipped", async () => {
  assert.equal(await reportOn("a.py", `\ufeff${SOLUTIONS.Python.right.replaceAll("\n", "\r\n")}`), "right");
  assert.equal(await reportOn("notes.txt", "Sorry that it is late."), "skipped");
});
