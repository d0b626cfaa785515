// Remembers which cell Rust says that a value stands for. The questions go to src/read/regular.rs.
//
// One `Map` would do, but a look-up in it can take longer than an app's whole check of a cell. So the values that boards
// usually hold are kept where they are quicker to find.
import { NO_CELL } from "#boundary";
import { callWith, type Settings } from "../options/settings.js";
import { Writer } from "./writer.js";

/** Variation selectors give a symbol any number of spellings, which must not fill the memory. */
const MOST_KEPT = 256;

// These are enums because the bundler writes an enum's value in place, where a constant is looked up for every cell.

/** The slots, in order: one for each ASCII character, one for each whole number from -1 to 9, and one for null. */
enum Slot {
  AfterAscii = 128,
  Zero = AfterAscii + 1,
  Null = Zero + 10,
}

enum Answer {
  NotAsked = 0xff,
}

/** Equal to no word, since an ASCII character has a slot. */
const NO_WORD = ".";
const KEYS_BY_CELL = ["empty", "x", "o"] as const;

/** They hold for all settings that have the same `symbols`. Each answer is a cell's byte, or `NO_CELL`. */
export class Meanings {
  private readonly all = new Map<unknown, number>();
  private readonly bySlot = new Uint8Array(Slot.Null + 1).fill(Answer.NotAsked);
  /** The latest word for each. */
  private readonly words = { empty: NO_WORD, x: NO_WORD, o: NO_WORD };
  private inRowStrings: Uint8Array | undefined;

  constructor(private readonly settings: Settings) {}

  holdUnder(settings: Settings): boolean {
    return settings.symbols === this.settings.symbols;
  }

  /** For an entry of an array. */
  ofValue(value: unknown): number {
    if (typeof value === "string") {
      const isAscii = value.length === 1 && value.charCodeAt(0) < Slot.AfterAscii;
      return isAscii ? this.inSlot(value.charCodeAt(0), value) : this.ofWord(value);
    }
    if (isSmallNumber(value)) return this.inSlot(Slot.Zero + value, value);
    return value === null ? this.inSlot(Slot.Null, value) : this.ofAny(value);
  }

  /** For the characters of a row string, by their codes. */
  ofCharacters(): Uint8Array {
    this.inRowStrings ??= callWith(this.settings, (wasm) => wasm.cells_of_characters());
    return this.inRowStrings;
  }

  private inSlot(slot: number, value: unknown): number {
    if (this.bySlot[slot] === Answer.NotAsked) this.bySlot[slot] = this.ofAny(value);
    return this.bySlot[slot] as number;
  }

  private ofWord(word: string): number {
    // A sum, because a processor cannot guess which mark comes next: branches take three times as long.
    const { empty, x, o } = this.words;
    const isX = Number(word === x);
    const isO = Number(word === o);
    if (isX + isO + Number(word === empty) > 0) return isX + 2 * isO;
    const cell = this.ofAny(word);
    const key = KEYS_BY_CELL[cell];
    if (key) this.words[key] = word;
    return cell;
  }

  private ofAny(value: unknown): number {
    return this.all.get(value) ?? this.ask(value);
  }

  private ask(value: unknown): number {
    if (typeof value === "string" && value.length > this.settings.symbols.longestCell) return NO_CELL;
    const writer = new Writer();
    writer.cell(value);
    const cell = callWith(this.settings, (wasm) => wasm.cell_of_item(writer.finish()));
    if (cell !== NO_CELL && this.all.size < MOST_KEPT) this.all.set(value, cell);
    return cell;
  }
}

function isSmallNumber(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= -1 && value <= 9;
}

let latest: Meanings | undefined;

export function meaningsUnder(settings: Settings): Meanings {
  if (!latest?.holdUnder(settings)) latest = new Meanings(settings);
  return latest;
}
