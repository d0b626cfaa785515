// The answers of a solution in any language, from the text that it printed: "1", "0" or "E" for each board.
import { describe } from "../values.js";
import type { Answer } from "./called.js";

const FAILED: Answer = { got: null, failure: "The solution threw, or returned no boolean." };

const NO_PRINTS = "Take the solution's own prints out, and copy the line of answers alone, without a prompt.";
const WHOLE_OUTPUT =
  "The line of answers was cut short, or the program did not finish. " +
  'Run it again with "> output.txt" after the command, fix any error that it shows, and copy all of that file.';
const NO_ANSWERS =
  "It has no line of answers. Run the solution with the lines that print them, and fix any error that it shows.";
const DECODE = 'It looks like UTF-16, which Windows PowerShell writes. Read the file as "utf16le".';

/** Throws a `RangeError` unless the text is `total` answers and white space. */
export function printedAnswers(text: string, total: number): Answer[] {
  const letters = text.replace(/[^01E]+/g, "");
  const strayAt = text.search(/[^01E\s]/);
  if (strayAt >= 0) {
    const stray = `The output has ${describe(restOfLine(text, strayAt))} at ${place(text, strayAt)}`;
    throw new RangeError(`${stray}, where only 1, 0 and E belong. ${adviceOnStray(text, letters.length < total)}`);
  }
  if (letters.length === 0) {
    throw new RangeError(
      "The output is empty. The program may have crashed, or lack the lines that print the answers.",
    );
  }
  const [found, wanted] = [grouped(letters.length), grouped(total)];
  if (letters.length < total) {
    const end = place(text, text.trimEnd().length - 1);
    throw new RangeError(`The output has ${found} of ${wanted} answers, and ends at ${end}. ${WHOLE_OUTPUT}`);
  }
  if (letters.length > total) {
    const extra = place(text, indexAfter(text, total));
    throw new RangeError(
      `The output has ${found} answers for ${wanted} boards, and the first too many is at ${extra}. ` +
        `It holds the solution's own prints, or more than one run. ${NO_PRINTS}`,
    );
  }
  return Array.from(letters, (letter) => (letter === "E" ? FAILED : { got: letter === "1" }));
}

function adviceOnStray(text: string, hasTooFewAnswers: boolean): string {
  // Read as UTF-8, each of its characters comes with a zero.
  if (text.includes("\0")) return DECODE;
  if (!hasTooFewAnswers) return NO_PRINTS;
  // Source code and error messages hold a 0 or an E too, but not so many in a row.
  return /[01E]{20}/.test(text) ? WHOLE_OUTPUT : NO_ANSWERS;
}

/** Where the first character stands that follows `count` answers. */
function indexAfter(text: string, count: number): number {
  const answer = /\S/g;
  for (let seen = 0; seen <= count; seen++) answer.test(text);
  return answer.lastIndex - 1;
}

function restOfLine(text: string, index: number): string {
  return text.slice(index).split(/[\r\n]/, 1)[0] ?? "";
}

function place(text: string, index: number): string {
  const lines = text.slice(0, index + 1).split("\n");
  return `line ${grouped(lines.length)}, character ${grouped(lines.at(-1)?.length ?? 0)}`;
}

function grouped(count: number): string {
  return count.toLocaleString("en-US");
}
