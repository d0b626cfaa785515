// The changes of state that read the text box.
import { readText, type SymbolFields } from "../reading.js";
import { type Size, sizeOf } from "../setup.js";
import type { Change } from "../state.js";
import { type Draft, type Work, withSetup } from "../work.js";
import { edit } from "./history.js";

/** A text that is read replaces the board. One that is refused leaves it alone. */
export function withText(
  work: Work,
  { text, triedAt, sizedByHand }: Pick<Draft, "text" | "triedAt" | "sizedByHand">,
  givenSide: Partial<Size>,
): Work {
  const { setup, symbols } = work;
  const { rows, problem, needsSymbols } = readText(text, { k: setup.k, size: triedAt, givenSide, symbols });
  const draft = { text, triedAt, sizedByHand, problem, needsSymbols };
  return { ...(rows ? withSetup(work, { ...setup, rows }) : work), draft };
}

/** Typing is a run, so each keystroke is read as a paste of the whole text would be. */
export function enterText(text: string, how: "typed" | "pasted"): Change {
  return (state) => {
    const read = (work: Work): Work =>
      withText(work, { text, triedAt: sizeOf(work.setup), sizedByHand: false }, state.givenSide);
    return edit(read, how === "typed" ? "text" : undefined)(state);
  };
}

export function typeSymbols(symbols: SymbolFields): Change {
  return (state) => {
    const read = (work: Work): Work =>
      work.draft ? withText({ ...work, symbols }, work.draft, state.givenSide) : work;
    return edit(read, "symbols")(state);
  };
}
