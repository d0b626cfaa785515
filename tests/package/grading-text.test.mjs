// `grade` on the text that a program printed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { grade, HARNESSES } from "tictactoe-validator/testing";
import { gameTree } from "./support/game-tree.mjs";
import { fillings, withSpaces } from "./support/grid.mjs";

const reached = gameTree();
const BOARDS = fillings(3, 3);
const RIGHT = BOARDS.map((rows) => (reached(rows) ? "1" : "0")).join("");
const NO_MISTAKE = { total: 19_683, wrong: 0, examples: [] };

const assertRefused = (text, message) => assert.throws(() => grade(text), { name: "RangeError", message });

test("a text gets the grade that the same answers get as a function", () => {
  assert.deepEqual(grade(RIGHT), NO_MISTAKE);
  for (const pattern of ["0", "1", "E", "10E1", "0010111"]) {
    const text = pattern.repeat(BOARDS.length).slice(0, BOARDS.length);
    const letters = new Map(BOARDS.map((rows, index) => [withSpaces(rows).join(), text[index]]));
    const called = grade((board) => (letters.get(board.join()) === "E" ? null : letters.get(board.join()) === "1"));
    // A text cannot tell how a call failed.
    const examples = called.examples.map((mistake) => ({
      ...mistake,
      reason: mistake.reason.replace("returned null, not a boolean", "threw, or returned no boolean"),
    }));
    assert.deepEqual(grade(text), { ...called, examples }, pattern);
  }
});

test("white space is ignored: wrapped lines, spaces between answers and a byte order mark", () => {
  for (const text of [RIGHT.replace(/.{80}/g, "$&\r\n"), [...RIGHT].join(" \t"), `\ufeff${RIGHT}\u00a0\n`]) {
    assert.deepEqual(grade(text), NO_MISTAKE);
  }
});

test("a text that is cut short says how many answers it has, and where it ends", () => {
  assertRefused(RIGHT.slice(1), /has 19,682 of 19,683 answers, and ends at line 1, character 19,682\. .* cut short/);
  assertRefused("\n110\r\n10\r\n", /has 5 of 19,683 answers, and ends at line 3, character 2\./);
  assertRefused(
    `${RIGHT.slice(0, 4096)}... [truncated]`,
    /"\.\.\. \[truncated\]" at line 1, character 4,097.*cut short/,
  );
  for (const text of ["", " \n"]) assertRefused(text, /is empty/);
});

test("a solution's own prints and a prompt are quoted, with their place", () => {
  assertRefused(`True\n${RIGHT}`, /has "True" at line 1, character 1, .* own prints/);
  assertRefused(`${RIGHT}\r\nPS C:\\>\r\n`, /has "PS C:\\\\>" at line 2, character 1, .* prompt/);
  assertRefused(`1 2\n${RIGHT}`, /has "2" at line 1, character 3, /);
  assertRefused(`${RIGHT}e`, /has "e" at line 1, character 19,684, /);
});

test("prints that look like answers, and a second run, make too many", () => {
  assertRefused(
    `0\n1\n${RIGHT}`,
    /has 19,685 answers for 19,683 boards, .* at line 3, character 19,682\. .* own prints/,
  );
  assertRefused(
    `${RIGHT}\n${RIGHT}`,
    /has 39,366 answers for 19,683 boards, .* at line 2, character 1\. .* more than one run/,
  );
});

test("an error or source code in place of the answers is not called a print, or cut short", () => {
  assertRefused("Traceback (most recent call last):\nNameError", /has "Traceback .* no line of answers/);
  assertRefused("class Solution:\n  x = [0, 1]", /has "class Solution:" .* no line of answers/);
});

test("a file from Windows PowerShell says how to read it, and is then graded", () => {
  const file = Buffer.from(`\ufeff${RIGHT}\r\n`, "utf16le");
  assertRefused(file.toString("utf8"), /line 1, character 1, .* "utf16le"/);
  assert.deepEqual(grade(file.toString("utf16le")), NO_MISTAKE);
});

test("what is neither a function nor a string is a TypeError", () => {
  for (const value of [undefined, 1, [...RIGHT], Buffer.from(RIGHT)]) {
    assert.throws(() => grade(value), { name: "TypeError", message: /function .* or .* string, but is / });
  }
});

test("the JavaScript harness asks about the boards in the order of the text", () => {
  const { below } = HARNESSES.find(({ language }) => language === "JavaScript");
  const printed = [];
  const validTicTacToe = (board) => Boolean(reached(Array.from(board, (row) => row.replaceAll(" ", "."))));
  runInNewContext(below, { validTicTacToe, console: { log: (line) => printed.push(line) } });
  assert.deepEqual(printed, [RIGHT]);
});
