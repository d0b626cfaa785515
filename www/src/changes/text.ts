// The changes of state that read the text box.
import { readText } from "../reading.js";
import { hasSize, type Size, sizeOf } from "../setup.js";
import type { Change } from "../state.js";
import { sizeName } from "../wording/phrases.js";
import { type Draft, refusalOf, type Work } from "../work.js";
import { edit } from "./history.js";

/** A text that is read replaces the board. One that is refused leaves it alone. */
export function withText(work: Work, { text, typed }: Pick<Draft, "text" | "typed">, side: Partial<Size> = {}): Work {
  const { rows, alone, problem, needsSymbols, isFitted } = readText(text, work, side);
  const isCut = isFitted && alone !== null;
  const draft = { text, typed, problem, needsSymbols, needsSide: !rows || isCut || Object.keys(side).length > 0 };
  if (!rows) return { ...work, draft };
  const setup = { ...work.setup, rows };
  const resized = hasSize(setup, sizeOf(work.setup))
    ? null
    : `This text changed the board's size to ${sizeName(setup)}.`;
  const effect = isCut ? `from ${sizeName({ ...setup, rows: alone })}` : "which can add or drop empty cells";
  const fitted = `This text was fitted to the board's size, ${sizeName(setup)}, ${effect}.`;
  return { ...work, setup, draft, sizeNote: isFitted ? fitted : resized };
}

/** Each keystroke is read at the size from the start of its step. One that is refused keeps the last board read. */
function typing(step: string | undefined, read: (work: Work) => Work): Change {
  return (state) =>
    edit((start) => {
      const work = read(start);
      return refusalOf(work) ? { ...work, setup: state.work.setup } : work;
    }, step)(state);
}

export function enterText(text: string, typed: boolean): Change {
  return typing(typed ? "text" : undefined, (work) => withText(work, { text, typed }));
}

export function typeSymbols(symbols: Work["symbols"]): Change {
  return typing("symbols", (work) => (work.draft ? withText({ ...work, symbols }, work.draft) : work));
}
