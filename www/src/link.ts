// The query string of a link. People keep links, so this is a stored format: see docs/page.md before changing it.
import { RENJU, validate } from "tictactoe-validator";
import { DEFAULT_SETUP, fitsRenju, MAX_SIDE, type Rule, type Setup, sizeOf, withRules } from "./setup.js";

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
  if (setup.rule === "renju") fields.push("renju=1");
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

/** A field that cannot be read gets its default and a sentence in `problems`. The other fields still count. */
export function readQuery(query: string): { setup: Setup; problems: string[] } {
  const fields = new URLSearchParams(query);
  const problems: string[] = [];
  function oneOf<Value extends string>(name: string, usual: Value, ...others: Value[]): Value {
    const value = [usual, ...others].find((known) => known === (fields.get(name) ?? usual));
    if (!value) problems.push(`The ${name} in this link is not ${usual} or ${others.join(" or ")}, so it is ${usual}.`);
    return value ?? usual;
  }

  const board = readBoard(fields.get("board") ?? DEFAULT_SETUP.rows.join("/"));
  if (!board.rows) problems.push(`The board in this link cannot be read, so a blank one is shown. ${board.problem}`);
  const rows = board.rows ?? DEFAULT_SETUP.rows;

  let { k } = DEFAULT_SETUP;
  const kText = fields.get("k") ?? String(k);
  if (/^[1-9]\d*$/.test(kText) && Number(kText) <= MAX_SIDE) k = Number(kText);
  else problems.push(`The k in this link is not a whole number from 1 to ${MAX_SIDE}, so it is ${k}.`);
  const first = oneOf("first", "X", "O", "either");

  // Of two rules the older counts, so that a new field takes no link's meaning away.
  const rules: Rule[] = [];
  if (oneOf("gravity", "0", "1") === "1") rules.push("gravity");
  if (oneOf("overline", "wins", "ignored") === "ignored") rules.push("exact");
  if (oneOf("renju", "0", "1") === "1") {
    const fits = (k === RENJU.k || !fields.has("k")) && first === "X" && fitsRenju({ rows });
    if (fits) rules.push("renju");
    else problems.push("Renju does not go with the k, the first player or the size in this link, so it is off.");
  }
  const setup = withRules({ ...DEFAULT_SETUP, rows }, { k, first, rule: rules[0] ?? "none" });
  if (rules.length > 1) problems.push("The special rules in this link do not go together, so only one counts.");
  return { setup, problems };
}
