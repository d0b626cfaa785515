// The box that follows the board, and that the board follows, with the fields that say what its symbols mean.
import { endRun } from "../changes/history.js";
import { enterText, typeSymbols } from "../changes/text.js";
import { byId, setText } from "../dom.js";
import { hasSize } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { sizeName } from "../wording/phrases.js";
import { refusalOf, textOf, type Work } from "../work.js";

const HELP = "Type or paste rows, a grid, CSV, a Markdown table or an array.";

function warningOn({ setup, draft }: Work): string | null {
  if (!draft) return null;
  if (draft.problem) return "Not read. The verdict says why.";
  return hasSize(setup, draft.triedAt) ? null : `This text changed the board's size to ${sizeName(setup)}.`;
}

/** Assigning the same text would move the caret. */
function setValue(field: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (field.value !== value) field.value = value;
}

function mountSymbols(dispatch: Dispatch): View {
  const group = byId("symbols", HTMLElement);
  const x = byId("symbol-x", HTMLInputElement);
  const o = byId("symbol-o", HTMLInputElement);
  const empty = byId("symbol-empty", HTMLInputElement);
  group.addEventListener("input", () => dispatch(typeSymbols({ x: x.value, o: o.value, empty: empty.value })));

  return ({ work: { draft, symbols } }) => {
    group.hidden = !draft?.needsSymbols;
    setValue(x, symbols.x);
    setValue(o, symbols.o);
    setValue(empty, symbols.empty);
  };
}

export function mountTextBox(dispatch: Dispatch): View {
  const box = byId("text", HTMLTextAreaElement);
  const message = byId("text-message", HTMLElement);
  const reason = byId("text-reason", HTMLElement);
  const showSymbols = mountSymbols(dispatch);
  // Typing over the whole text starts another board, and with it another undo step.
  box.addEventListener("beforeinput", () => {
    if (box.value !== "" && box.selectionEnd - box.selectionStart === box.value.length) dispatch(endRun);
  });
  box.addEventListener("input", (event) => {
    const pasted = event instanceof InputEvent && /^insertFrom(Paste|Drop)/.test(event.inputType);
    dispatch(enterText(box.value, pasted ? "pasted" : "typed"));
  });

  return (state, previous) => {
    const { work } = state;
    if (work === previous?.work) return;
    setValue(box, textOf(work));
    const refused = refusalOf(work) !== null;
    box.setAttribute("aria-invalid", String(refused));
    box.setAttribute("aria-describedby", refused ? "verdict" : "text-message");
    const warning = warningOn(work);
    message.classList.toggle("warning", warning !== null);
    setText(message, warning ?? HELP);
    setText(reason, refusalOf(work) ?? "");
    showSymbols(state, previous);
  };
}
