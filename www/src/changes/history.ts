// Undo and redo. Every change to a person's work goes through `edit`.
import { type Change, UNTIL_NEXT_EDIT, type Verb } from "../state.js";
import { whatChanged } from "../wording/cells.js";
import { looksTheSame, type Work } from "../work.js";
import { unlessEvidence } from "./playback.js";

const MAX_UNDO_STEPS = 500;

/**
 * Makes one undo step. Edits that name the same `step` share theirs until `endStep`. Each starts again from the work
 * before the first, so what they pass through, such as half a text or a size that cuts marks off, leaves no trace.
 */
export function edit(next: (work: Work) => Work, step?: string): Change {
  return (state) => {
    const { past, work, future } = state.step && state.step.name === step ? state.step.start : state;
    const start = { past, work, future };
    const edited = next({ ...work, badNumber: null });
    // To choose the size that the board has counts, but leaves nothing to undo.
    const history = looksTheSame(edited, work)
      ? { ...start, work: { ...work, chosenSize: edited.chosenSize } }
      : { past: [...past, work].slice(-MAX_UNDO_STEPS), work: edited, future: [] };
    return { ...state, ...UNTIL_NEXT_EDIT, ...history, step: step === undefined ? null : { name: step, start } };
  };
}

export const endStep: Change = (state) => ({ ...state, step: null });

/** Has the page tell in words what `change` did to the work. */
export function announced(verb: Verb, change: Change): Change {
  return (state) => {
    const next = change(state);
    if (next.past === state.past) return next;
    return { ...next, news: { verb, sentence: `${verb}: ${whatChanged(state.work, next.work)}.` } };
  };
}

const goBack: Change = (state) => {
  const work = state.past.at(-1);
  if (!work) return state;
  return { ...state, ...UNTIL_NEXT_EDIT, past: state.past.slice(0, -1), work, future: [...state.future, state.work] };
};

const goForward: Change = (state) => {
  const work = state.future.at(-1);
  if (!work) return state;
  return { ...state, ...UNTIL_NEXT_EDIT, past: [...state.past, state.work], work, future: state.future.slice(0, -1) };
};

export const undo: Change = unlessEvidence(announced("Undone", goBack));
export const redo: Change = unlessEvidence(announced("Redone", goForward));
