// The changes of state that read the text box.
import { type Notation, shapeOf } from "../notations.js";
import { type Reading, readText, readTextAt } from "../reading.js";
import { fitsRenju, MAX_RENJU_SIDE, type Size } from "../setup.js";
import type { Change } from "../state.js";
import { type Entry, refusalOf, type Work, withBoard } from "../work.js";
import { edit } from "./history.js";

/** A text that is read replaces the board. One that is refused leaves it alone. */
function withReading(work: Work, entry: Entry, reading: Reading): Work {
  const draft = { ...entry, ...reading };
  if (!draft.rows) return { ...work, draft };
  const setup = { ...work.setup, rows: draft.rows };
  if (setup.rule !== "renju" || fitsRenju(setup)) return { ...withBoard(work, setup), draft };
  const message = `Renju has at most ${MAX_RENJU_SIDE} cells a side. Choose another rule for this board.`;
  return { ...work, draft: { ...draft, rows: null, refusal: { code: "too-large", message } } };
}

export function withText(work: Work, entry: Entry): Work {
  return withReading(work, entry, readText(entry.text, work, entry.saidToBeMoves));
}

/** Reads a board's text again, at a new size. Null if there is no such text, or if it does not fit. */
export function withTextAt(work: Work, size: Partial<Size>): Work | null {
  const { draft } = work;
  if (!draft?.rows || draft.record) return null;
  const next = withReading({ ...work, chosenSize: size }, draft, readTextAt(draft.text, work, size));
  return refusalOf(next) ? null : next;
}

/** A keystroke that is refused keeps the last board that was read, and not the one from the start of its step. */
function typing(step: string | undefined, read: (work: Work) => Work): Change {
  return (state) =>
    edit((start) => {
      const work = read(start);
      return refusalOf(work) ? { ...work, setup: state.work.setup } : work;
    }, step)(state);
}

export function enterText(text: string, typed: boolean): Change {
  return typing(typed ? "text" : undefined, (work) => {
    const saidToBeMoves = typed && (work.draft?.saidToBeMoves ?? false);
    return withText(work, { text, typed, saidToBeMoves });
  });
}

export function typeSymbols(symbols: Work["symbols"]): Change {
  return typing("symbols", (work) =>
    work.draft ? withText({ ...work, symbols }, { ...work.draft, saidToBeMoves: false }) : work,
  );
}

export function chooseNotation(notation: Notation): Change {
  return edit((work) => {
    if (!work.draft) return work;
    const chosenNotation = { notation, shape: shapeOf(work.draft.text), rule: work.setup.rule };
    return withText({ ...work, chosenNotation }, { ...work.draft, saidToBeMoves: true });
  });
}
