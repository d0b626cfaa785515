// Everything that the page shows comes from one State.
import { NO_SYMBOLS } from "./reading.js";
import type { Setup, Size } from "./setup.js";
import type { Work } from "./work.js";

/** What the board shows in place of the setup itself. */
export type Evidence = { kind: "proof"; played: number; playing: boolean } | { kind: "fix" };

export interface History {
  readonly past: readonly Work[];
  readonly work: Work;
  readonly future: readonly Work[];
}

export interface State extends History {
  /** The edits that are making one undo step, such as the keystrokes of a text, and where they started. */
  readonly run: { name: string; start: History } | null;
  /** Whether the last edit was a click that switched a mark. One more click clears it. */
  readonly switched: boolean;
  /** The side that was typed last. It shapes a text that has no shape of its own. */
  readonly givenSide: Partial<Size>;
  /** The board's tab stop, from 0. On a board too small for it, the nearest cell stands in. */
  readonly cursor: { row: number; column: number };
  readonly evidence: Evidence | null;
  /** The last edit, if it changed cells other than the one in focus, and so has to be told in words. */
  readonly news: { verb: string; before: Work } | null;
  readonly linkProblems: readonly string[];
  /** The label of the field whose number was just refused. */
  readonly refusedField: string | null;
  /** The outcome of a copy button, with the text to copy by hand if the clipboard refused it. */
  readonly copy: { message: string; byHand: string | null } | null;
}

export type Change = (state: State) => State;

/** Applies a change and renders the result before it returns. */
export type Dispatch = (change: Change) => void;

/** Draws a part of the page. `previous` is the state it drew last, which lets it skip what has not changed. */
export type View = (state: State, previous: State | null) => void;

/** The parts of a State that last until the next edit. */
export const AT_REST = {
  run: null,
  switched: false,
  evidence: null,
  news: null,
  linkProblems: [],
  refusedField: null,
  copy: null,
};

export function initialState(setup: Setup): State {
  const work = { setup, uncut: null, draft: null, symbols: NO_SYMBOLS };
  return { ...AT_REST, past: [], work, future: [], givenSide: {}, cursor: { row: 0, column: 0 } };
}
