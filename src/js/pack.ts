// Turns whatever a caller passed as a board into bytes. What they mean is for the reader in Rust to say.
import { CLOSE, OPEN, OTHER, STRING, TOO_LARGE } from "#boundary";
import { MAX_CELLS, MAX_SIDE, MAX_SYMBOL_LENGTH, MAX_TEXT, textLimit } from "./limits.js";
import type { Settings } from "./options.js";
import { describe, isList, lengthOf } from "./values.js";
import { Writer } from "./writer.js";

export function pack(board: unknown, settings: Settings): Uint8Array {
  const writer = new Writer();
  let fits = true;
  if (isList(board)) fits = writeList(writer, board, MAX_SIDE * settings.longestCell);
  else if (typeof board !== "string") writer.item(OTHER, describe(board));
  else if (board.length <= textLimit(settings.cells)) writer.item(STRING, board);
  else fits = false;
  return fits ? writer.finish() : Uint8Array.of(TOO_LARGE);
}

/** Returns false as soon as the list is seen to be past the limits. */
function writeList(writer: Writer, list: ArrayLike<unknown>, longestRow: number): boolean {
  const count = lengthOf(list);
  if (count > MAX_CELLS) return false;
  // A longer list can only be flat, so its strings can only be symbols.
  const longest = count > MAX_SIDE ? MAX_SYMBOL_LENGTH : longestRow;
  writer.byte(OPEN);
  for (let index = 0; index < count; index++) {
    const entry = list[index];
    if (typeof entry === "string") {
      if (entry.length > longest) return false;
      if (index === 0) writer.reserve(Math.min(count * (entry.length + 1), 2 * MAX_CELLS));
      writer.item(STRING, entry);
    } else if (!isList(entry)) writer.cell(entry);
    else if (count > MAX_SIDE || !writeRow(writer, entry)) return false;
    if (writer.characters > MAX_TEXT) return false;
  }
  return true;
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
