// The changes of state that edit marks.
import { fixOf, foulsOf } from "../answers.js";
import { sizeChosenBy } from "../presets.js";
import { leaderOf, type Mark, resized, type Setup, sizeOf, withMark } from "../setup.js";
import type { Change } from "../state.js";
import { drops, landingOf, type Tool } from "../tools.js";
import { withBoard } from "../work.js";
import { announced, edit } from "./history.js";
import { closeEvidence, unlessEvidence } from "./playback.js";

function editSetup(next: (setup: Setup) => Setup): Change {
  return edit((work) => withBoard(work, next(work.setup)));
}

export function chooseTool(tool: Tool): Change {
  return (state) => closeEvidence({ ...state, tool });
}

/** For a change that starts afresh, after which a click should place a mark. */
export function leavingErase(change: Change): Change {
  return (state) => change(state.tool === "erase" ? { ...state, tool: "auto" } : state);
}

export function place(cell: number, mark: Mark): Change {
  return unlessEvidence((state) => {
    const { setup } = state.work;
    const foul = mark === "X" ? foulsOf(setup).find((point) => point.cell === cell) : undefined;
    const starter = leaderOf(setup) ?? state.work.starter;
    const change = edit((work) => ({ ...withBoard(work, withMark(setup, cell, mark)), starter }));
    return { ...change(state), foul: foul?.code ?? null };
  });
}

export function clickCell(cell: number): Change {
  return unlessEvidence((state) => {
    const { setup } = state.work;
    const landing = landingOf(state.tool, state.work, cell);
    const column = (cell % sizeOf(setup).width) + 1;
    if (!landing) return { ...state, news: { verb: "Remarked", sentence: `Column ${column} is full.` } };
    const change = place(landing.cell, landing.mark);
    return (drops(state.tool, setup) ? announced("Dropped", change) : change)(state);
  });
}

export const applyFix: Change = announced(
  "Fixed",
  editSetup((setup) => ({ ...setup, rows: fixOf(setup)?.rows ?? setup.rows })),
);

export const clear: Change = leavingErase(
  announced(
    "Cleared",
    editSetup((setup) => ({ ...setup, rows: resized([], sizeOf(setup), "top") })),
  ),
);

/** Opens an example or a link. */
export function load(setup: Setup, linkProblem = ""): Change {
  const change = edit((work) => ({ ...withBoard(work, setup), chosenSize: sizeChosenBy(setup), beforeRenju: null }));
  return leavingErase((state) => ({ ...change(state), linkProblem }));
}
