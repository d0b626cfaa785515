// What the parts of the page share is in one State.
import type { FoulCode } from "tictactoe-validator";
import { sizeChosenBy } from "./presets.js";
import type { Setup } from "./setup.js";
import type { Tool } from "./tools.js";
import { UNTIL_BOARD_EDIT, type Work } from "./work.js";

/** What the board shows in place of the setup itself. */
export type Evidence = { kind: "replay"; played: number; playing: boolean } | { kind: "fix" };

export type Verb = "Dropped" | "Remarked" | "Fixed" | "Cleared" | "Undone" | "Redone";

export interface History {
  readonly past: readonly Work[];
  readonly work: Work;
  readonly future: readonly Work[];
}

export interface State extends History {
  /** The undo step that further edits can join, such as the keystrokes of a text, and where it started. */
  readonly step: { name: string; start: History } | null;
  readonly evidence: Evidence | null;
  readonly tool: Tool;
  /** What the last action did, if the cell in focus does not show it, so that it has to be told in words. */
  readonly news: { verb: Verb; sentence: string } | null;
  /** The foul of the point on which the last action put an X. */
  readonly foul: FoulCode | null;
  /** What was wrong with the link that was just opened. */
  readonly linkProblem: string;
}

export type Change = (state: State) => State;

/** Applies a change and renders the result before it returns. */
export type Dispatch = (change: Change) => void;

/** Draws a part of the page. `previous` is the state it drew last, which lets it skip what has not changed. */
export type View = (state: State, previous: State | null) => void;

/** The parts of a State that tell of one action, and that the next one resets. */
export const UNTIL_NEXT_ACTION = { news: null, foul: null };

/** The parts of a State that every edit resets. */
export const UNTIL_NEXT_EDIT = { step: null, evidence: null, linkProblem: "" };

export function initialState(setup: Setup): State {
  const work = {
    ...UNTIL_BOARD_EDIT,
    setup,
    chosenSize: sizeChosenBy(setup),
    symbols: { x: "", o: "", empty: "" },
    chosenNotation: null,
    badNumber: null,
    beforeRenju: null,
  };
  return { ...UNTIL_NEXT_ACTION, ...UNTIL_NEXT_EDIT, past: [], work, future: [], tool: "auto" };
}
