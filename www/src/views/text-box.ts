// The box that follows the board, and that the board follows, with the fields that say what its symbols mean.
import { enterText, typeSymbols } from "../changes/text.js";
import { byId, setHelp, setText, setValue } from "../dom.js";
import type { Dispatch, View } from "../state.js";
import { presetHint } from "../wording/verdict.js";
import { refusalOf, textOf, type Work } from "../work.js";

const HELP = "Type or paste rows, a grid, CSV, a Markdown table or an array.";

function warningOn(work: Work): string | null {
  if (!work.draft) return null;
  if (work.draft.problem) return "Not read. The verdict says why.";
  return [work.sizeNote, presetHint(work)].filter(Boolean).join(" ");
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
  let holdsTyping = false;
  let isPastingAll = false;
  box.addEventListener("paste", () => {
    if (!holdsTyping) box.select();
    isPastingAll = box.selectionEnd - box.selectionStart === box.value.length;
  });
  box.addEventListener("input", () => {
    dispatch(enterText(box.value, !isPastingAll));
    isPastingAll = false;
  });

  return (state, previous) => {
    const { work } = state;
    if (work === previous?.work) return;
    holdsTyping = work.draft?.typed ?? false;
    setValue(box, textOf(work));
    const refused = refusalOf(work) !== null;
    box.setAttribute("aria-invalid", String(refused));
    box.setAttribute("aria-describedby", refused ? "verdict" : "text-message");
    setHelp(message, HELP, warningOn(work));
    setText(reason, refusalOf(work) ?? "");
    showSymbols(state, previous);
  };
}
