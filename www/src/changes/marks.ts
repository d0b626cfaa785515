// The changes of state that edit marks.
import { fixOf, verdictOf } from "../answers.js";
import { type Mark, marksOf, resized, type Setup, sizeOf, withMark } from "../setup.js";
import type { Change } from "../state.js";
import { withSetup } from "../work.js";
import { announced, edit, endRun } from "./history.js";
import { closeEvidence } from "./playback.js";

function editSetup(next: (setup: Setup) => Setup, run?: string): Change {
  return edit((work) => withSetup(work, next(work.setup)), run);
}

/** A replay or a preview hides the board, so an edit aimed at it only brings the board back. */
export function place(cell: number, mark: Mark, run?: string): Change {
  return (state) => (state.evidence ? closeEvidence : editSetup((setup) => withMark(setup, cell, mark), run))(state);
}

function lowestEmptyCell(setup: Setup, column: number): number {
  return setup.rows.findLastIndex((row) => row[column] === ".") * sizeOf(setup).width + column;
}

/** Plays whoever is next. With gravity the mark drops into the column. */
function play(cell: number): Change {
  return (state) => {
    const { setup } = state.work;
    const target = setup.rule === "gravity" ? lowestEmptyCell(setup, cell % sizeOf(setup).width) : cell;
    const move = place(target, verdictOf(setup).turn === "O" ? "O" : "X", `cell ${target}`);
    return (target === cell ? move : announced("Dropped", move))(endRun(state));
  };
}

/** Clicks in a row on one cell place a mark, switch it and clear it, in one undo step. */
export function clickCell(cell: number): Change {
  return (state) => {
    const mark = marksOf(state.work.setup)[cell];
    if (mark === ".") return play(cell)(state);
    const run = `cell ${cell}`;
    if (state.run?.name === run && state.switched) return place(cell, ".", run)(state);
    return { ...place(cell, mark === "X" ? "O" : "X", run)(state), switched: !state.evidence };
  };
}

export const applyFix: Change = announced(
  "Fixed",
  editSetup((setup) => ({ ...setup, rows: fixOf(setup)?.rows ?? setup.rows })),
);

export const clear: Change = announced(
  "Cleared",
  editSetup((setup) => ({ ...setup, rows: resized([], sizeOf(setup), "top") })),
);

export function load(setup: Setup): Change {
  return editSetup(() => setup);
}
