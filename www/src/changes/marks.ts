// The changes of state that edit marks.
import type { Player } from "tictactoe-validator";
import { fixOf } from "../answers.js";
import { countMarks, type Mark, marksOf, resized, type Setup, sizeOf, withMark } from "../setup.js";
import type { Change } from "../state.js";
import { announced, edit } from "./history.js";
import { unlessEvidence } from "./playback.js";

function editSetup(next: (setup: Setup) => Setup, step?: string): Change {
  return edit((work) => ({ ...work, setup: next(work.setup), draft: null }), step);
}

export function place(cell: number, mark: Mark, step?: string): Change {
  return unlessEvidence(editSetup((setup) => withMark(setup, cell, mark), step));
}

/** On a board with a game under way, this is whoever is next. The package names nobody on the others. */
function shortOfMarks({ rows, first }: Setup): Player {
  const lead = countMarks(rows, ["X"]) - countMarks(rows, ["O"]);
  return lead > 0 || (lead === 0 && first === "O") ? "O" : "X";
}

/** Without gravity, or in a full column, nothing drops. */
export function drop(column: number): Change {
  return unlessEvidence((state) => {
    const { setup } = state.work;
    const row = setup.rows.findLastIndex((cells) => cells[column] === ".");
    if (setup.rule !== "gravity" || row < 0) return state;
    return announced("Dropped", place(row * sizeOf(setup).width + column, shortOfMarks(setup)))(state);
  });
}

/** With gravity a click drops a mark. Otherwise clicks go round: the mark of whoever is short, the other mark, none. */
export function clickCell(cell: number): Change {
  return (state) => {
    const { setup } = state.work;
    if (setup.rule === "gravity") return drop(cell % sizeOf(setup).width)(state);
    const mark = marksOf(setup)[cell];
    const short = shortOfMarks(withMark(setup, cell, "."));
    const round: Mark[] = [".", short, short === "X" ? "O" : "X"];
    return place(cell, round[round.indexOf(mark ?? ".") + 1] ?? ".", `cell ${cell}`)(state);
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
