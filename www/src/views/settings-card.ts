// The settings: the size, k, who starts and the special rule.
import { endStep } from "../changes/history.js";
import { refuseNumber, setNumber, setRules } from "../changes/settings.js";
import { byId, setAttribute, setHelp, setValue } from "../dom.js";
import { type First, fitsRenju, MAX_RENJU_SIDE, MAX_SIDE, type Rule, sizeOf } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { FIELD_NAMES, lossNote } from "../wording/inputs.js";
import { LARGEST_DRAWN } from "../wording/phrases.js";
import { type NumberField, refusalOf } from "../work.js";

const HELP = `Boards are drawn up to ${LARGEST_DRAWN}. A larger one still gets its verdict.`;
const RENJU_HELP = `In renju X starts, k is 5, and a side is at most ${MAX_RENJU_SIDE}.`;

/** A number counts on Enter, on leaving the field or by its arrows, and never on the way: 1 would cut the board. */
function mountNumber(field: NumberField, dispatch: Dispatch): View {
  const input = byId(field, HTMLInputElement);
  let isTyping = false;
  const enter = (): void => {
    isTyping = false;
    dispatch(input.validity.valid ? setNumber(field, input.valueAsNumber) : refuseNumber(field, input.value));
  };
  input.addEventListener("input", () => {
    isTyping = true;
  });
  // A number that is typed over itself is no change, but a refused text may be waiting for it.
  for (const type of ["change", "blur"]) input.addEventListener(type, () => isTyping && enter());
  input.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    enter();
    dispatch(endStep);
  });
  // The wheel steps a field that has the focus, where a person means to scroll.
  input.addEventListener("wheel", () => input.blur(), { passive: true });

  return ({ work }) => {
    const { setup, badNumber } = work;
    setAttribute(input, "max", setup.rule === "renju" ? MAX_RENJU_SIDE : MAX_SIDE);
    input.disabled = field === "k" && setup.rule === "renju";
    input.classList.toggle("wanted", refusalOf(work)?.option === field);
    setAttribute(input, "aria-invalid", badNumber?.field === field);
    if (isTyping) return;
    setValue(input, badNumber?.field === field ? badNumber.text : String({ ...setup, ...sizeOf(setup) }[field]));
  };
}

export function mountSettings(dispatch: Dispatch): View {
  const numbers = [mountNumber("width", dispatch), mountNumber("height", dispatch), mountNumber("k", dispatch)];
  const first = byId("first", HTMLSelectElement);
  first.addEventListener("input", () => dispatch(setRules({ first: first.value as First })));
  const rule = byId("rule", HTMLSelectElement);
  rule.addEventListener("input", () => dispatch(setRules({ rule: rule.value as Rule })));
  const message = byId("game-message", HTMLElement);

  return (state, previous) => {
    const { setup, badNumber } = state.work;
    for (const view of numbers) view(state, previous);
    setValue(first, setup.first);
    setValue(rule, setup.rule);
    first.disabled = setup.rule === "renju";
    byId("renju", HTMLOptionElement).disabled = !fitsRenju(setup);
    const { max } = byId(badNumber?.field ?? "k", HTMLInputElement);
    const refusal = badNumber && `${FIELD_NAMES[badNumber.field]} takes a whole number from 1 to ${max}.`;
    setHelp(message, first.disabled ? RENJU_HELP : HELP, refusal ?? lossNote(state.work));
  };
}
