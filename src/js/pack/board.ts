// Turns whatever a caller passed as a board into bytes. What they mean is for the reader in Rust to say.
import { CLOSE, OPEN, OTHER, STRING, TOO_LARGE } from "#boundary";
import type { RuleOptions } from "../options/rules.js";
import type { Settings } from "../options/settings.js";
import { describe, isList, lengthOf } from "../values.js";
import { MAX_CELLS, MAX_SIDE, MAX_SYMBOL_LENGTH, MAX_TEXT, textLimit } from "./limits.js";
import { packRegular } from "./regular.js";
import { Writer } from "./writer.js";

export function pack(board: unknown, settings: Settings): Uint8Array {
  if (isList(board)) {
    const longestRow = MAX_SIDE * settings.symbols.longestCell;
    return packRegular(board, settings) ?? packList(board, longestRow) ?? Uint8Array.of(TOO_LARGE);
  }
  const writer = new Writer();
  if (typeof board !== "string") writer.item(OTHER, describe(board));
  else if (board.length <= textLimit(cellsOf(settings.rules))) writer.item(STRING, board);
  else writer.byte(TOO_LARGE);
  return writer.finish();
}

/** How many cells a board must have, or 0 if that is left open. */
function cellsOf({ k, width, height }: RuleOptions): number {
  return k === 0 ? 9 : width * height;
}

/** Returns `null` as soon as the list is seen to be past the limits. */
function packList(list: ArrayLike<unknown>, longestRow: number): Uint8Array | null {
  const count = lengthOf(list);
  if (count > MAX_CELLS) return null;
  // A longer list can only be flat, so its strings can only be symbols.
  const longest = count > MAX_SIDE ? MAX_SYMBOL_LENGTH : longestRow;
  const first = count > 0 ? list[0] : undefined;
  // Long row strings of one length fill this much exactly, which saves a copy.
  const writer = new Writer(
    typeof first === "string" ? Math.min(1 + count * (first.length + 1), 2 * MAX_CELLS) : undefined,
  );
  writer.byte(OPEN);
  for (let index = 0; index < count; index++) {
    const entry = index === 0 ? first : list[index];
    if (typeof entry === "string") {
      if (entry.length > longest) return null;
      writer.item(STRING, entry);
    } else if (!isList(entry)) writer.cell(entry);
    else if (count > MAX_SIDE || !writeRow(writer, entry)) return null;
    if (writer.characters > MAX_TEXT) return null;
  }
  return writer.finish();
}

function writeRow(writer: Writer, row: ArrayLike<unknown>): boolean {
  const count = lengthOf(row);
  if (count > MAX_SIDE) return false;
  writer.byte(OPEN);
  for (let index = 0; index < count; index++) {
    const cell = row[index];
    // Cut to a length that no symbol has, it is still refused and can still be quoted.
    writer.cell(
      typeof cell === "string" && cell.length > MAX_SYMBOL_LENGTH ? cell.slice(0, 2 * MAX_SYMBOL_LENGTH) : cell,
    );
  }
  writer.byte(CLOSE);
  return true;
}
