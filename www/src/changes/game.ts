// The changes of state that set the size and the rules.
import { hasSize, type Rules, resized, type Size, sizeOf } from "../setup.js";
import type { Change } from "../state.js";
import { marksCutOff, type Work } from "../work.js";
import { edit } from "./history.js";
import { withText } from "./text.js";

type Game = Rules & Size;

function withGame(work: Work, changes: Partial<Game>): Work {
  const { width, height, ...setup } = { ...work.setup, ...sizeOf(work.setup), ...changes };
  const size = { width, height };
  if (hasSize(setup, size)) return { ...work, setup, uncut: marksCutOff(work) > 0 ? work.uncut : null };
  const uncut = work.uncut ?? work.setup;
  const anchor = setup.rule === "gravity" || uncut.rule === "gravity" ? "bottom" : "top";
  return { ...work, setup: { ...setup, rows: resized(uncut.rows, size, anchor) }, uncut, draft: null };
}

/** A refused text stays and is read again: giving its size is how a person settles it. */
export function changeGame(changes: Partial<Game>, run?: string): Change {
  return (state) => {
    const next = (work: Work): Work => {
      const changed = withGame(work, changes);
      if (!work.draft?.problem) return changed;
      return withText(changed, { ...work.draft, triedAt: sizeOf(changed.setup) }, state.givenSide);
    };
    return edit(next, run)(state);
  };
}

/** Stepping to a width passes through others, which may read a refused text too. So such a text is read at each. */
export function giveSide(givenSide: Partial<Size>, run: string): Change {
  const next = (work: Work): Work => {
    const changed = withGame(work, givenSide);
    if (!work.draft?.problem && !work.draft?.sizedByHand) return changed;
    return withText(changed, { ...work.draft, triedAt: sizeOf(changed.setup), sizedByHand: true }, givenSide);
  };
  return (state) => ({ ...edit(next, run)(state), givenSide });
}
