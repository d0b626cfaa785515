// The query string of a link. People keep links, so this is a stored format: see docs/page.md before changing it.
import { validate } from "tictactoe-validator";
import { DEFAULT_SETUP, isFirst, MAX_SIDE, type Rule, type Setup, sizeOf } from "./setup.js";

/** Keeps a link within the 8 kB that web servers commonly accept. */
export const MAX_LINKED_CELLS = 4096;

export function fitsInLink(setup: Setup): boolean {
  const { width, height } = sizeOf(setup);
  return width * height <= MAX_LINKED_CELLS;
}

/** Empty for the default setup, and for a board that no link can hold. */
export function writeQuery(setup: Setup): string {
  if (!fitsInLink(setup)) return "";
  const board = setup.rows.join("/");
  const fields: string[] = [];
  if (board !== DEFAULT_SETUP.rows.join("/")) fields.push(`board=${board}`);
  if (setup.k !== DEFAULT_SETUP.k) fields.push(`k=${setup.k}`);
  if (setup.first !== DEFAULT_SETUP.first) fields.push(`first=${setup.first}`);
  if (setup.rule === "gravity") fields.push("gravity=1");
  if (setup.rule === "exact") fields.push("overline=ignored");
  return fields.length > 0 ? `?${fields.join("&")}` : "";
}

/** Narrower than what the package reads: whatever a link accepts once, it has to accept for good. */
function readBoard(text: string): { rows: string[] | null; problem: string | undefined } {
  const rows = text.split("/");
  if (rows.length > MAX_SIDE) return { rows: null, problem: `It has more than ${MAX_SIDE} rows.` };
  if (!rows.every((row) => /^[XO.]+$/i.test(row))) {
    return { rows: null, problem: "It should be rows of X, O and dots with slashes between, such as XO./.X./O.X" };
  }
  // The height settles single rows and columns.
  const verdict = validate(rows, { k: DEFAULT_SETUP.k, height: rows.length });
  return { rows: verdict.rows, problem: verdict.problems[0]?.message };
}

function readRule(fields: URLSearchParams, problems: string[]): Rule {
  const gravity = fields.get("gravity") ?? "0";
  const overline = fields.get("overline") ?? "wins";
  if (gravity !== "0" && gravity !== "1") problems.push("The gravity in this link is not 0 or 1, so it is off here.");
  if (overline !== "wins" && overline !== "ignored") {
    problems.push("The overline in this link is not wins or ignored, so a longer run wins here.");
  }
  if (gravity !== "1") return overline === "ignored" ? "exact" : "none";
  if (overline === "ignored") problems.push("Gravity does not go with overline=ignored, so a longer run wins here.");
  return "gravity";
}

/** A field that cannot be read gets its default and a sentence in `problems`. The other fields still count. */
export function readQuery(query: string): { setup: Setup; problems: string[] } {
  const fields = new URLSearchParams(query);
  const problems: string[] = [];
  let { k, first } = DEFAULT_SETUP;

  const { rows, problem } = readBoard(fields.get("board") ?? DEFAULT_SETUP.rows.join("/"));
  if (!rows) problems.push(`The board in this link cannot be read, so a blank one is shown. ${problem}`);

  const kText = fields.get("k") ?? String(k);
  if (/^[1-9]\d*$/.test(kText) && Number(kText) <= MAX_SIDE) k = Number(kText);
  else problems.push(`The k in this link is not a whole number from 1 to ${MAX_SIDE}, so it is ${k} here.`);

  const firstText = fields.get("first") ?? first;
  if (isFirst(firstText)) first = firstText;
  else problems.push(`The first player in this link is not X, O or either, so ${first} starts here.`);

  return { setup: { rows: rows ?? DEFAULT_SETUP.rows, k, first, rule: readRule(fields, problems) }, problems };
}
