// Turns a regular array into a byte a cell, in one pass, as src/wasm/packed.rs reads it.
//
// It refuses nothing: at ragged rows, or at a value that is no cell by itself, it leaves the board to the general reader.
// Each call fills bytes of its own, outside wasm, so a getter that throws or calls the package again harms nothing.
import { NO_CELL, REGULAR } from "#boundary";
import type { RuleOptions } from "../options/rules.js";
import type { Settings } from "../options/settings.js";
import { isList, lengthOf } from "../values.js";
import { MAX_CELLS, MAX_SIDE, MAX_TEXT } from "./limits.js";
import { type Meanings, meaningsUnder } from "./meanings.js";
import { takeBytes } from "./spare-bytes.js";

/** The number of rows, and `REGULAR`. */
const TRAILER = 3;

/** The general reader is quicker for a longer row string, which the host's `TextEncoder` copies for it. */
const LONGEST_ROW_STRING = 64;

/** Takes row strings, row arrays, or one flat list. Typed arrays count as arrays. */
export function packRegular(list: ArrayLike<unknown>, settings: Settings): Uint8Array | undefined {
  const count = lengthOf(list);
  if (count === 0 || count > MAX_CELLS) return undefined;
  const meanings = meaningsUnder(settings);
  const first = list[0];
  const width = widthOf(first, meanings);
  if (width === 0) return fitsTextLimit(count, settings) ? packFlat(list, count, meanings) : undefined;
  if (typeof first === "string" && width > LONGEST_ROW_STRING) return undefined;
  if (!hasSizeAskedFor(width, count, settings.rules) || !fitsTextLimit(width * count, settings)) return undefined;
  return packRows(list, width, count, meanings);
}

/** How many cells the first entry has if it is a row, and else 0. */
function widthOf(first: unknown, meanings: Meanings): number {
  if (typeof first !== "string") return isList(first) ? lengthOf(first) : 0;
  // "X" and "red" are cells, but "X." is a row: `ofCharacters` knows no character that starts a longer symbol.
  const isRow = first.length > 1 && (meanings.ofCharacters()[first.charCodeAt(0)] ?? NO_CELL) !== NO_CELL;
  return isRow ? first.length : 0;
}

/** Row strings that are too short may have lost their trailing spaces, which the general reader puts back. */
function hasSizeAskedFor(width: number, height: number, rules: RuleOptions): boolean {
  if (rules.k === 0) return width === 3 && height === 3;
  if (width > MAX_SIDE || height > MAX_SIDE) return false;
  return (rules.width === 0 || rules.width === width) && (rules.height === 0 || rules.height === height);
}

/** The pass counts no characters, so it takes a board only if its longest symbols would fit the limit on text. */
function fitsTextLimit(cells: number, settings: Settings): boolean {
  return cells * settings.symbols.longestCell <= MAX_TEXT;
}

function packFlat(list: ArrayLike<unknown>, count: number, meanings: Meanings): Uint8Array | undefined {
  const bytes = takeBytes(count + TRAILER);
  return writeValues(list, count, bytes, 0, meanings) ? finish(bytes, 0) : undefined;
}

function packRows(rows: ArrayLike<unknown>, width: number, height: number, meanings: Meanings): Uint8Array | undefined {
  const bytes = takeBytes(width * height + TRAILER);
  for (let index = 0; index < height; index++) {
    if (!writeRow(rows[index], width, bytes, index * width, meanings)) return undefined;
  }
  return finish(bytes, height);
}

function writeRow(row: unknown, width: number, bytes: Uint8Array, start: number, meanings: Meanings): boolean {
  if (typeof row === "string") return row.length === width && writeCharacters(row, bytes, start, meanings);
  return isList(row) && row.length === width && writeValues(row, width, bytes, start, meanings);
}

function writeCharacters(row: string, bytes: Uint8Array, start: number, meanings: Meanings): boolean {
  const cells = meanings.ofCharacters();
  for (let index = 0; index < row.length; index++) {
    const cell = cells[row.charCodeAt(index)] ?? NO_CELL;
    if (cell === NO_CELL) return false;
    bytes[start + index] = cell;
  }
  return true;
}

function writeValues(
  values: ArrayLike<unknown>,
  count: number,
  bytes: Uint8Array,
  start: number,
  meanings: Meanings,
): boolean {
  for (let index = 0; index < count; index++) {
    const cell = meanings.ofValue(values[index]);
    if (cell === NO_CELL) return false;
    bytes[start + index] = cell;
  }
  return true;
}

function finish(bytes: Uint8Array, rows: number): Uint8Array {
  const end = bytes.length - TRAILER;
  bytes[end] = rows & 0xff;
  bytes[end + 1] = rows >> 8;
  bytes[end + 2] = REGULAR;
  return bytes;
}
