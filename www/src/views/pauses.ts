// Ends an undo step when a person pauses or leaves a field.
import { endStep } from "../changes/history.js";
import { byId } from "../dom.js";
import type { Dispatch, View } from "../state.js";

const PAUSE_MILLISECONDS = 1000;

export function watchPauses(dispatch: Dispatch): View {
  let timer: number | undefined;
  byId("inputs", HTMLElement).addEventListener("focusout", () => dispatch(endStep));

  return ({ step }, previous) => {
    if (step === previous?.step) return;
    clearTimeout(timer);
    if (step) timer = setTimeout(() => dispatch(endStep), PAUSE_MILLISECONDS);
  };
}
