// Tells a record of moves from a board that is half typed, or written in symbols that were not given.
import { validate } from "tictactoe-validator";
import { shapeOf } from "./notations.js";
import type { GameRecord } from "./record.js";
import { type Setup, sizeOf } from "./setup.js";

/** X, O and empty. */
const KINDS_OF_CELL = 3;
/** A narrower grid is more likely a move or a round on each line. */
const MIN_GRID_SIDE = 3;

/** Whether it holds what only boards do: a mark, a dot for an empty cell, or a line of a grid. */
export function isDrawing(text: string): boolean {
  const hasLoneMarks = /\b[xo]+\b/i.test(text);
  // As in `1X3`. In a record, `o8` would have other letters beside it.
  const hasOnlyMarks = /[xo]/i.test(text) && !/[a-np-wyz]/i.test(text);
  return hasLoneMarks || hasOnlyMarks || /(^|[\s.])\.|[|─-╿]/.test(text);
}

/**
 * Whether the package found a blank board in numbers that hardly draw one. It can take `1 2` over `3 4` for numbered
 * cells, and a move on each line for the labels of empty rows.
 */
export function isBareNumbers(text: string, rows: string[]): boolean {
  if (!/^[\d\s,;]+$/.test(text)) return false;
  const { width, height } = sizeOf({ rows });
  return width < MIN_GRID_SIDE || text.replace(/\D/g, "").length < width * height;
}

/** A word may pass for a move or two by chance, so a text without digits needs more. */
export function looksLikeMoves(text: string, { played, problems }: GameRecord): boolean {
  if (shapeOf(text) === "letters") return played >= 2;
  const code = problems[0]?.code;
  return played > 0 || (code !== "not-a-move" && code !== "too-large");
}

/** A matrix has longer rows. One pair alone, as in `0,1`, may still be the start of one. */
function holdsSeveralPairs(text: string): boolean {
  const numbers = text.match(/\d+/g) ?? [];
  return shapeOf(text) === "pairs" && numbers.length > 2;
}

/** Whether it may be a matrix of 0, 1 and 2, or the start of one. */
function mayStartMatrix(text: string, { rule }: Setup): boolean {
  if (/[3-9a-z]/i.test(text) || holdsSeveralPairs(text)) return false;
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
  const { rows } = validate(text, { k, symbols: { empty: [".", ...commonestSymbols(text)] } });
  const { width, height } = sizeOf({ rows: rows ?? [] });
  return Math.min(width, height) >= MIN_GRID_SIDE;
}

/** Whether it may be the start of a board whose empty cells show their numbers, as `1 2 3` over `4 5` is. */
function mayStartNumberedBoard(text: string): boolean {
  const lines = text.split("\n").map((line) => (line.match(/\d+/g) ?? []).map(Number));
  const [firstRow = [], secondRow] = lines;
  const [start = 0] = firstRow;
  if (!secondRow || firstRow.length < MIN_GRID_SIDE || start > 1) return false;
  return lines.flat().every((number, index) => number === start + index);
}

export function mayBeBoard(text: string, setup: Setup): boolean {
  return mayStartMatrix(text, setup) || mayStartNumberedBoard(text) || isGridOfSymbols(text, setup);
}
