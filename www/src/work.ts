// All that a person has entered. Undo brings it back whole, so no edit can lose a part of it.
import type { Symbols } from "tictactoe-validator";
import { asText } from "./exports.js";
import { isSame, type Setup } from "./setup.js";

/** A person's own text in the box, and how it was read. */
export interface Draft {
  readonly text: string;
  /** False for a text that was pasted whole, which the next paste replaces. */
  readonly typed: boolean;
  /** Why it cannot be read, if so. The setup is then the last one that was read. */
  readonly problem: string | null;
  readonly needsSymbols: boolean;
  /** Whether its size is in doubt, so that a side in a field is one for the text, and does not resize the board. */
  readonly needsSide: boolean;
}

export type NumberField = "width" | "height" | "k";

export interface Work {
  readonly setup: Setup;
  /** Null while the text box follows the board. */
  readonly draft: Draft | null;
  /** What the person typed for each kind of cell. */
  readonly symbols: Readonly<Record<keyof Symbols, string>>;
  /** What a field holds in place of a number in range. It lasts until the next edit. */
  readonly badNumber: { field: NumberField; text: string } | null;
  /** What the last edit did to the size that the person may not have meant. */
  readonly sizeNote: string | null;
}

export function textOf({ setup, draft }: Work): string {
  return draft?.text ?? asText(setup);
}

export function refusalOf({ draft }: Work): string | null {
  return draft?.problem ?? null;
}

export function isSameWork(a: Work, b: Work): boolean {
  const fieldsOf = (work: Work): string => JSON.stringify([refusalOf(work), work.symbols, work.badNumber]);
  return isSame(a.setup, b.setup) && textOf(a) === textOf(b) && fieldsOf(a) === fieldsOf(b);
}
