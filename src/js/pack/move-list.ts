// Turns whatever a caller passed as moves into bytes. What they mean is for src/wasm/entries.rs to say.
import { CLOSE, OPEN, OTHER, STRING, TOO_LARGE } from "#boundary";
import { describe, isList, isRecord, lengthOf } from "../values.js";
import { MAX_SYMBOL_LENGTH, MAX_TEXT, textLimit } from "./limits.js";
import { Writer } from "./writer.js";

/** A move has at most three, and one more shows that a list is too long. */
const MOST_ITEMS = 4;

export function packMoves(moves: unknown, cells: number): Uint8Array {
  const writer = new MoveWriter();
  if (isList(moves)) writer.list(moves, cells);
  else if (typeof moves !== "string") writer.byte(OTHER);
  else if (moves.length <= textLimit(cells)) writer.item(STRING, moves);
  else writer.byte(TOO_LARGE);
  return writer.finish();
}

class MoveWriter extends Writer {
  /** Only strings count towards the limit: the numbers and keys of the longest game would pass it. */
  private stringCharacters = 0;

  list(moves: ArrayLike<unknown>, cells: number): void {
    this.byte(OPEN);
    // The move after a full board is refused whatever it is, so the rest need not be read.
    const count = Math.min(lengthOf(moves), cells + 1);
    for (let index = 0; index < count; index++) {
      if (this.stringCharacters > MAX_TEXT) {
        this.byte(TOO_LARGE);
        return;
      }
      if (!this.entry(moves[index])) return;
    }
  }

  /** Returns false for what is plainly no move. */
  private entry(entry: unknown): boolean {
    if (typeof entry === "number" || typeof entry === "string") {
      this.part(entry);
      return true;
    }
    let parts = 0;
    if (isList(entry)) {
      this.byte(OPEN);
      for (const count = Math.min(lengthOf(entry), MOST_ITEMS); parts < count; parts++) this.part(entry[parts]);
    } else if (isRecord(entry)) {
      this.byte(OTHER);
      parts = this.fields(entry);
    } else this.item(OTHER, describe(entry));
    this.byte(CLOSE);
    return parts > 0;
  }

  /** Returns how many it wrote. */
  private fields(record: Record<string, unknown>): number {
    // In the order of `KEYS` in src/wasm/forms.rs.
    const { cell, row, column, col, x, y, player } = record;
    const values = [cell, row, column, col, x, y, player];
    let count = 0;
    for (let index = 0; index < values.length; index++) {
      if (values[index] === undefined) continue;
      this.byte(index);
      values[count++] = values[index];
    }
    for (let index = 0; index < count; index++) this.part(values[index]);
    return count;
  }

  private part(value: unknown): void {
    if (typeof value === "string") {
      // The ellipsis keeps a string that is cut from being read, and it can still be quoted.
      const text = value.length > MAX_SYMBOL_LENGTH ? `${value.slice(0, MAX_SYMBOL_LENGTH)}…` : value;
      this.stringCharacters += text.length;
      this.item(STRING, text);
    } else if (value === undefined) this.item(OTHER, describe(value));
    else this.cell(value);
  }
}
