// All that a person has entered. Undo brings it back whole, so no edit can lose a part of it.
import { asText } from "./exports.js";
import type { SymbolFields } from "./reading.js";
import { countMarks, isSame, type Setup, type Size } from "./setup.js";

/** A person's own text in the box, and how it was read. */
export interface Draft {
  readonly text: string;
  /** The size that it was tried at first. */
  readonly triedAt: Size;
  /** Why it cannot be read, if so. The setup is then the one from before the text. */
  readonly problem: string | null;
  readonly needsSymbols: boolean;
  /** Whether Width or Height was changed to settle it. Changing them again then reads it again. */
  readonly sizedByHand: boolean;
}

export interface Work {
  readonly setup: Setup;
  /** The setup from before the size was changed. Each further size is cut from it, until a mark is edited. */
  readonly uncut: Setup | null;
  /** Null while the text box follows the board. */
  readonly draft: Draft | null;
  readonly symbols: SymbolFields;
}

/** Drops what belonged to the marks before. */
export function withSetup(work: Work, setup: Setup): Work {
  return { ...work, setup, uncut: null, draft: null };
}

export function textOf({ setup, draft }: Work): string {
  return draft?.text ?? asText(setup);
}

export function refusalOf({ draft }: Work): string | null {
  return draft?.problem ?? null;
}

export function marksCutOff({ setup, uncut }: Work): number {
  return uncut ? countMarks(uncut) - countMarks(setup) : 0;
}

export function isSameWork(a: Work, b: Work): boolean {
  return (
    isSame(a.setup, b.setup) &&
    textOf(a) === textOf(b) &&
    refusalOf(a) === refusalOf(b) &&
    marksCutOff(a) === marksCutOff(b) &&
    JSON.stringify(a.symbols) === JSON.stringify(b.symbols)
  );
}
