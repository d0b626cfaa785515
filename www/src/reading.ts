// Turns a person's text into rows. The package does the reading; this chooses what to tell it about size and symbols.
import { type Options, type Verdict, validate } from "tictactoe-validator";
import { type Size, sizeOf } from "./setup.js";
import type { Work } from "./work.js";

export interface Reading {
  rows: string[] | null;
  problem: string | null;
  needsSymbols: boolean;
  /** Whether the size in the fields made a difference. */
  isFitted: boolean;
  /** The rows that the text makes without that size. */
  alone: string[] | null;
}

const SYMBOLS_ADVICE = "Correct it, or say in the fields under the text which symbol is X, O and empty.";
const SIDE_ADVICE = "Type it in the Width or Height field, or press Enter there if the number is right already.";

function asksForSymbols({ problems: [problem] }: Verdict): boolean {
  return problem?.code === "unknown-symbol" || (problem?.code === "ambiguous" && /\bsymbols\b/.test(problem.message));
}

/** The package's advice speaks of its options, and a person here has fields. */
function problemOf(verdict: Verdict): string {
  const message = verdict.problems[0]?.message ?? "";
  const [fault] = message.split(/(?<=\.) (?=[A-Z])/);
  if (asksForSymbols(verdict)) return `${fault} ${SYMBOLS_ADVICE}`;
  return /give the (width|height)/i.test(message) ? `${message} ${SIDE_ADVICE}` : message;
}

function cellsIn({ rows }: Verdict): number {
  return rows ? sizeOf({ rows }).width * rows.length : Number.POSITIVE_INFINITY;
}

/** Reads the text by itself and at the size in the fields. The smaller board counts, so a whole one never grows. */
function readBothWays(text: string, options: Options, size: Size): Reading {
  const alone = validate(text, options);
  const fitted = validate(text, { ...options, ...size });
  const { rows } = cellsIn(alone) < cellsIn(fitted) ? alone : fitted;
  const both = { rows, alone: alone.rows, isFitted: String(rows) !== String(alone.rows) };
  if (rows) return { ...both, problem: null, needsSymbols: false };
  const needsSymbols = asksForSymbols(alone);
  // With a size, the package can tell gaps from cells, and so names the right column.
  return { ...both, problem: problemOf(needsSymbols && asksForSymbols(fitted) ? fitted : alone), needsSymbols };
}

/** `side` is one that the person is giving for this text. Their symbols apply only where the usual ones fail. */
export function readText(text: string, { setup, symbols }: Work, side: Partial<Size>): Reading {
  const options = { k: setup.k, ...side };
  const usual = readBothWays(text, options, sizeOf(setup));
  const given = Object.entries(symbols).flatMap(([key, symbol]) => (symbol.trim() ? [[key, symbol.trim()]] : []));
  if (!usual.needsSymbols || given.length === 0) return usual;
  try {
    const reading = readBothWays(text, { ...options, symbols: Object.fromEntries(given) }, sizeOf(setup));
    return { ...reading, needsSymbols: true };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ...usual, problem: "X, O and empty each need a symbol of their own." };
  }
}
