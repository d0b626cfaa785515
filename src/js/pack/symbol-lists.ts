// Checks `options.symbols`, and writes them as src/wasm/settings.rs reads them.
import { CLOSE, OPEN } from "#boundary";
import { withKeys } from "../options/rules.js";
import { describe, isArray, lengthOf } from "../values.js";
import { MAX_SYMBOL_LENGTH, MAX_SYMBOLS } from "./limits.js";
import { Writer } from "./writer.js";

/** A copy of the symbols under one key, or `undefined` if the key was left out. */
type List = readonly unknown[] | undefined;

export interface SymbolLists {
  readonly lists: readonly [x: List, o: List, empty: List];
  /** The same for Rust, or no bytes for the defaults. */
  readonly items: Uint8Array;
  /** The most UTF-16 units that one cell of a row string can take. */
  readonly longestCell: number;
}

const KEYS = ["x", "o", "empty"];

/** The longest default cell is a cell's own number, or an emoji with its variation selector. */
const LONGEST_DEFAULT_CELL = 7;

export const DEFAULT_SYMBOLS: SymbolLists = {
  lists: [undefined, undefined, undefined],
  items: /* @__PURE__ */ new Uint8Array(),
  longestCell: LONGEST_DEFAULT_CELL,
};

/** Returns `latest` itself if the values are the same. */
export function readSymbols(given: unknown, latest: SymbolLists): SymbolLists {
  if (given === undefined) return DEFAULT_SYMBOLS;
  const { x, o, empty } = withKeys(given, "options.symbols", KEYS);
  const { lists } = latest;
  if (isSame(x, lists[0]) && isSame(o, lists[1]) && isSame(empty, lists[2])) return latest;
  return written([checkList(x, "x"), checkList(o, "o"), checkList(empty, "empty")]);
}

function isSame(given: unknown, list: List): boolean {
  if (list === undefined) return given === undefined;
  if (list.length === 1 && given === list[0]) return true;
  return isArray(given) && isSameList(given, list);
}

function isSameList(given: readonly unknown[], list: readonly unknown[]): boolean {
  return given.length === list.length && list.every((symbol, index) => given[index] === symbol);
}

function checkList(given: unknown, key: string): List {
  if (given === undefined) return undefined;
  const name = `options.symbols.${key}`;
  if (!isArray(given)) return [checkSymbol(given, name)];
  const length = lengthOf(given);
  // A data set of full boards needs no empty symbol.
  const fewest = key === "empty" ? 0 : 1;
  if (length < fewest || length > MAX_SYMBOLS)
    throw new RangeError(`${name} must hold ${fewest} to ${MAX_SYMBOLS} symbols.`);
  return Array.from({ length }, (_, index) => checkSymbol(given[index], name));
}

function checkSymbol(symbol: unknown, name: string): unknown {
  if (typeof symbol === "string" && symbol.length > MAX_SYMBOL_LENGTH) {
    throw new RangeError(`${name} has a symbol of more than ${MAX_SYMBOL_LENGTH} characters.`);
  }
  if (symbol === null || ["string", "number", "boolean"].includes(typeof symbol)) return symbol;
  throw new TypeError(`${name} takes strings, numbers, booleans and null, but got ${describe(symbol)}.`);
}

function written(lists: SymbolLists["lists"]): SymbolLists {
  const writer = new Writer();
  let longestCell = LONGEST_DEFAULT_CELL;
  for (const list of lists) {
    // Rust keeps the defaults of a key that is left out.
    if (list === undefined) writer.byte(OPEN);
    for (const symbol of list ?? []) {
      writer.cell(symbol);
      // A variation selector may follow it.
      longestCell = Math.max(longestCell, String(symbol).length + 1);
    }
    writer.byte(CLOSE);
  }
  return { lists, items: writer.finish(), longestCell };
}
