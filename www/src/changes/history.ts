// Undo and redo. Every change to a person's work goes through `edit`.
import { AT_REST, type Change } from "../state.js";
import { isSameWork, type Work } from "../work.js";

const MAX_UNDO_STEPS = 500;

/**
 * Makes one undo step. Edits in a row that name the same `run` share theirs: each starts again from the work before
 * the first, so what a run passes through, such as half a text or the 1 of 15, leaves no trace.
 */
export function edit(next: (work: Work) => Work, run?: string): Change {
  return (state) => {
    const { past, work, future } = state.run && state.run.name === run ? state.run.start : state;
    const start = { past, work, future };
    const edited = next(work);
    const history = isSameWork(edited, work)
      ? start
      : { past: [...past, work].slice(-MAX_UNDO_STEPS), work: edited, future: [] };
    return { ...state, ...AT_REST, ...history, run: run === undefined ? null : { name: run, start } };
  };
}

export const endRun: Change = (state) => ({ ...state, run: null });

/** Has the page tell in words what `change` did to the work. */
export function announced(verb: string, change: Change): Change {
  return (state) => {
    const next = change(state);
    return next.work === state.work ? next : { ...next, news: { verb, before: state.work } };
  };
}

export const undo: Change = announced("Undone", (state) => {
  const work = state.past.at(-1);
  if (!work) return state;
  return { ...state, ...AT_REST, past: state.past.slice(0, -1), work, future: [...state.future, state.work] };
});

export const redo: Change = announced("Redone", (state) => {
  const work = state.future.at(-1);
  if (!work) return state;
  return { ...state, ...AT_REST, past: [...state.past, state.work], work, future: state.future.slice(0, -1) };
});
