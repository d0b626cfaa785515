// The settings: the size, k, who starts and the special rule.
import { changeGame, giveSide } from "../changes/game.js";
import { edit, endRun } from "../changes/history.js";
import { byId, setText } from "../dom.js";
import { isFirst, isRule, MAX_DRAWN_SIDE, MAX_SIDE, sizeOf } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { cutWarning } from "../wording/verdict.js";

const HELP = `Boards are drawn up to ${MAX_DRAWN_SIDE}×${MAX_DRAWN_SIDE}. A larger one still gets its verdict.`;

/** The page follows each keystroke, so nothing is left to change under the click that leaves the field. */
function mountNumber(id: "width" | "height" | "k", dispatch: Dispatch): View {
  const input = byId(id, HTMLInputElement);
  input.max = String(MAX_SIDE);
  input.addEventListener("input", () => {
    const set = id === "k" ? changeGame : giveSide;
    // Anything but a number in range leaves the work as it was before the typing.
    dispatch(input.validity.valid ? set({ [id]: input.valueAsNumber }, id) : edit((work) => work, id));
  });
  const finish = (): void => {
    const refusedField = input.labels?.[0]?.textContent?.trim() ?? id;
    dispatch(input.validity.valid ? endRun : (state) => ({ ...endRun(state), refusedField }));
  };
  input.addEventListener("change", finish);
  input.addEventListener("blur", finish);
  // Firefox reports no change from one bad number to the next.
  input.addEventListener("keydown", ({ key }) => key === "Enter" && finish());
  // The wheel steps a field that has the focus, where a person means to scroll.
  input.addEventListener("wheel", () => input.blur(), { passive: true });

  return ({ work: { setup }, run }) => {
    const value = String(id === "k" ? setup.k : sizeOf(setup)[id]);
    if (run?.name !== id && input.value !== value) input.value = value;
  };
}

export function mountGame(dispatch: Dispatch): View {
  const numbers = [mountNumber("width", dispatch), mountNumber("height", dispatch), mountNumber("k", dispatch)];
  const first = byId("first", HTMLSelectElement);
  first.addEventListener("input", () => isFirst(first.value) && dispatch(changeGame({ first: first.value })));
  const rule = byId("rule", HTMLSelectElement);
  rule.addEventListener("input", () => isRule(rule.value) && dispatch(changeGame({ rule: rule.value })));
  const message = byId("game-message", HTMLElement);

  return (state, previous) => {
    const { work, refusedField } = state;
    for (const view of numbers) view(state, previous);
    if (work === previous?.work && refusedField === previous.refusedField) return;
    first.value = work.setup.first;
    rule.value = work.setup.rule;
    const warning = refusedField ? `${refusedField} takes a whole number from 1 to ${MAX_SIDE}.` : cutWarning(work);
    message.classList.toggle("warning", warning !== null);
    setText(message, warning ?? HELP);
  };
}
