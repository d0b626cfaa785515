// Tells a record of moves from a board that is half typed, or written in symbols that were not given.
import { validate } from "tictactoe-validator";
import { shapeOf } from "./notations.js";
import type { GameRecord } from "./record.js";
import { countMarks, type Setup, sizeOf } from "./setup.js";

/** X, O and empty. */
const KINDS_OF_CELL = 3;
/** A narrower grid is more likely a move or a round on each line. */
const MIN_GRID_SIDE = 3;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** Whether it holds what only boards do: a mark, a dot for an empty cell, or a line of a grid. */
export function isDrawing(text: string): boolean {
  const hasLoneMarks = /\b[xo]+\b/i.test(text);
  // As in `1X3`. In a record, `o8` would have other letters beside it.
  const hasOnlyMarks = /[xo]/i.test(text) && !/[a-np-wyz]/i.test(text);
  return hasLoneMarks || hasOnlyMarks || /(^|[\s.])\.|[|─-╿]/.test(text);
}

/** The package takes `1 2` over `3 4` for a blank board with numbered cells. So narrow a one is more likely moves. */
export function isBareNumbers(text: string, rows: string[]): boolean {
  if (!/\d/.test(text) || isDrawing(text)) return false;
  return sizeOf({ rows }).width < MIN_GRID_SIDE && countMarks(rows) === 0;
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

/** Whether these count up from 0, 1 or A. */
function areLabels(words: string[]): boolean {
  const countsFrom = (start: number): boolean => words.every((word, index) => word === String(start + index));
  const isAlphabet = words.every((word, index) => word.toLowerCase() === ALPHABET[index]);
  return countsFrom(0) || countsFrom(1) || isAlphabet;
}

/** Whether its first line may label a board's columns or number its first cells, as `A B C` and `1 2 3` do. */
function startsWithLabels(text: string, setup: Setup): boolean {
  const [firstLine = "", nextLine] = text.trimStart().split("\n", 2);
  const words = firstLine.match(/[a-z\d]+/gi) ?? [];
  if (words.length < MIN_GRID_SIDE || !areLabels(words)) return false;
  // One line that is longer than a row, such as `1 2 3 4` in tic-tac-toe, is moves.
  return Boolean(nextLine) || words.length <= sizeOf(setup).width;
}

export function mayBeBoard(text: string, setup: Setup): boolean {
  return mayStartMatrix(text, setup) || startsWithLabels(text, setup) || isGridOfSymbols(text, setup);
}
