// Tells a record of moves from a board that is half typed, or written in symbols that were not given.
import { validate } from "tictactoe-validator";
import { shapeOf } from "./notations.js";
import type { GameRecord } from "./record.js";
import { type Setup, sizeOf } from "./setup.js";

/** X, O and empty. */
const KINDS_OF_CELL = 3;
/** A narrower grid is more likely a move or a round on each line. */
const MIN_GRID_SIDE = 3;

/** Whether its only letters are X and O, as in `1 2 X` or `oo`. */
export function isWrittenInMarks(text: string): boolean {
  return /[xo]/i.test(text) && !/[a-np-wyz]/i.test(text);
}

/** A word may pass for a move or two by chance, so a text without digits needs more. */
export function looksLikeMoves(text: string, { played, problems }: GameRecord): boolean {
  if (shapeOf(text) === "letters") return played >= 2;
  const code = problems[0]?.code;
  return played > 0 || (code !== "not-a-move" && code !== "too-large");
}

/** Such as `0,0 1,1`. No matrix is written so. */
function isLineOfPairs(text: string): boolean {
  return shapeOf(text) === "pairs" && /^[^\n[]*$/.test(text.trim()) && text.split(/\d+/).length > 3;
}

/** Whether it may be a matrix of 0, 1 and 2, or the start of one. */
function mayStartMatrix(text: string, { rule }: Setup): boolean {
  if (/[3-9a-z]/i.test(text) || isLineOfPairs(text)) return false;
  // Where marks drop, a matrix starts with empty cells. So `1212121` is moves.
  return rule !== "gravity" || text.includes("0");
}

function commonestSymbols(text: string): string[] {
  const counts = new Map<string, number>();
  for (const symbol of text.match(/[a-z\d]/gi) ?? []) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, KINDS_OF_CELL).map(([symbol]) => symbol);
}

/** Whether the package reads a board once the commonest symbols count as cells, of whatever kind. */
function isGridOfSymbols(text: string, { k }: Setup): boolean {
  const { rows } = validate(text, { k, symbols: { x: commonestSymbols(text) } });
  const { width, height } = sizeOf({ rows: rows ?? [] });
  return Math.min(width, height) >= MIN_GRID_SIDE;
}

export function mayBeBoard(text: string, setup: Setup): boolean {
  return mayStartMatrix(text, setup) || isGridOfSymbols(text, setup);
}
