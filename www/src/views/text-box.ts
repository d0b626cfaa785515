// The box that follows the board, and that the board follows, with the fields that say how to read it.
import { PAGE_ADDRESS } from "../address.js";
import { load } from "../changes/marks.js";
import { enterText, typeSymbols } from "../changes/text.js";
import { byId, setAttribute, setHelp, setText, setValue } from "../dom.js";
import { readQuery } from "../link.js";
import { queryIn } from "../pasted-link.js";
import type { Dispatch, View } from "../state.js";
import { presetHint, refusalAdvice, textHelp } from "../wording/inputs.js";
import { messageOf } from "../wording/problems.js";
import { recordOf, refusalOf, textOf } from "../work.js";
import { mountNotationChoice } from "./notation-choice.js";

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
  const showNotation = mountNotationChoice(dispatch);
  let holdsTyping = false;
  let isPastingAll = false;
  box.addEventListener("paste", () => {
    // A board that lands among the dots of another is no use to anyone.
    if (!holdsTyping && box.selectionStart === box.selectionEnd) box.select();
    isPastingAll = box.selectionEnd - box.selectionStart === box.value.length;
  });
  box.addEventListener("beforeinput", (event) => {
    const query = queryIn(event.data ?? "", PAGE_ADDRESS);
    if (query === null) return;
    event.preventDefault();
    isPastingAll = false;
    const { setup, problems } = readQuery(query);
    dispatch(load(setup, problems.join(" ")));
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
    // The rows of a board must not wrap, and a record is often one long line.
    setAttribute(box, "wrap", work.draft?.record ? "soft" : "off");
    const refusal = refusalOf(work);
    setAttribute(box, "aria-invalid", refusal !== null);
    setAttribute(box, "aria-describedby", refusal ? "verdict" : "text-message");
    const warning = refusal ? `Not read. ${refusalAdvice(work) ?? "The verdict says why."}` : presetHint(work);
    setHelp(message, textHelp(work), warning);
    const fault = refusal ?? recordOf(work)?.problems[0];
    setText(reason, fault ? messageOf(fault) : "");
    showSymbols(state, previous);
    showNotation(state, previous);
  };
}
