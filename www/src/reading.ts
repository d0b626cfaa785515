// Turns a person's text into rows. The package does the reading; this chooses what to tell it about size and symbols.
import { type Options, type Symbols, type Verdict, validate } from "tictactoe-validator";
import type { Size } from "./setup.js";

export type Reading = { rows: string[]; problem: null } | { rows: null; problem: string };

/** What a person typed for each kind of cell. */
export type SymbolFields = Readonly<Record<keyof Symbols, string>>;
export const NO_SYMBOLS: SymbolFields = { x: "", o: "", empty: "" };

export interface Clues {
  k: number;
  size: Size;
  givenSide: Partial<Size>;
  symbols: SymbolFields;
}

export function readingOf({ rows, problems }: Verdict): Reading {
  return rows ? { rows, problem: null } : { rows, problem: problems.map(({ message }) => message).join(" ") };
}

function isRefusedAs(code: string, { problems }: Verdict): boolean {
  return problems[0]?.code === code;
}

/** A line of spaces can be a row, but not below the last one. */
function withoutSpareLines(text: string, height: number): string {
  const head = text.split("\n", height).join("\n");
  return text.slice(head.length).trim() === "" ? head : text;
}

/** Tries the current size, then the text's own, then the side that was typed last. */
function readAtBestSize(text: string, { size, givenSide }: Clues, options: Options): Verdict {
  const atCurrentSize = validate(withoutSpareLines(text, size.height), { ...options, ...size });
  if (atCurrentSize.rows) return atCurrentSize;
  const atOwnSize = validate(text, options);
  if (atOwnSize.rows) return atOwnSize;
  if (givenSide.width === size.width || givenSide.height === size.height) {
    const atGivenSide = validate(text, { ...options, ...givenSide });
    if (atGivenSide.rows) return atGivenSide;
  }
  // With a size, the package can tell gaps from cells, and so names the right column.
  return isRefusedAs("unknown-symbol", atCurrentSize) ? atCurrentSize : atOwnSize;
}

/** A field left blank keeps the usual symbols. */
function symbolsIn(fields: SymbolFields): Partial<Symbols> | null {
  const given = Object.entries(fields)
    .map(([key, symbol]) => [key, symbol.trim()])
    .filter(([, symbol]) => symbol !== "");
  return given.length > 0 ? Object.fromEntries(given) : null;
}

/** The person's symbols apply only to a text that the usual ones cannot read. */
export function readText(text: string, clues: Clues): Reading & { needsSymbols: boolean } {
  const { k } = clues;
  const usual = readAtBestSize(text, clues, { k });
  const needsSymbols = isRefusedAs("unknown-symbol", usual) || (isRefusedAs("ambiguous", usual) && /\d/.test(text));
  const symbols = needsSymbols && symbolsIn(clues.symbols);
  if (!symbols) return { ...readingOf(usual), needsSymbols };
  try {
    return { ...readingOf(readAtBestSize(text, clues, { k, symbols })), needsSymbols };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { rows: null, problem: "X, O and empty each need a symbol of their own.", needsSymbols };
  }
}
