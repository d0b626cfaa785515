// All that a person has entered. Undo brings it back whole, so no edit can lose a part of it.
import type { Player } from "tictactoe-validator";
import { asText } from "./exports.js";
import type { Context, Reading, Refusal } from "./reading.js";
import type { GameRecord } from "./record.js";
import { isSame, type Rules, type Setup } from "./setup.js";

/** A person's own text in the box. */
export interface Entry {
  readonly text: string;
  /** False for a text that was pasted whole, which the next paste replaces. */
  readonly typed: boolean;
  /** Whether the person chose a notation for this very text. */
  readonly saidToBeMoves: boolean;
}

/** An entry, and how it was read. While it is refused, the setup is the last one that was read. */
export type Draft = Entry & Reading;

export type NumberField = "width" | "height" | "k";

export interface Work extends Context {
  /** Null while the text box follows the board. */
  readonly draft: Draft | null;
  /** What was entered in place of a number in range. It lasts until the next edit. */
  readonly badNumber: { field: NumberField; text: string } | null;
  /** How many marks the sizes have cut off since the board was last edited. */
  readonly marksCut: number;
  /** How many marks the presets have wiped since then. */
  readonly marksWiped: number;
  /** Who was last seen to be a mark ahead. If either may start, that is who did. */
  readonly starter: Player | null;
  /** What renju overrules, to be given back when it is left. */
  readonly beforeRenju: Pick<Rules, "k" | "first"> | null;
}

/** The parts of a Work that an edit of the board resets. */
export const UNTIL_BOARD_EDIT = { draft: null, marksCut: 0, marksWiped: 0, starter: null };

export function withBoard(work: Work, setup: Setup): Work {
  return { ...work, ...UNTIL_BOARD_EDIT, setup };
}

export function textOf({ setup, draft }: Work): string {
  return draft?.text ?? asText(setup);
}

export function refusalOf({ draft }: Work): Refusal | null {
  return draft?.refusal ?? null;
}

/** The record that the board comes from, if it does. */
export function recordOf({ draft }: Work): GameRecord | null {
  return draft?.rows ? draft.record : null;
}

export function looksTheSame(a: Work, b: Work): boolean {
  const fieldsOf = (work: Work): string =>
    JSON.stringify([refusalOf(work), work.symbols, work.draft?.record?.notation, work.badNumber]);
  return isSame(a.setup, b.setup) && textOf(a) === textOf(b) && fieldsOf(a) === fieldsOf(b);
}
