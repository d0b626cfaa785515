// The buttons that load an example, each with a small picture of its board.

import { load } from "../changes/marks.js";
import { byId, create } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { isSame, marksOf, type Setup, sizeOf } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { ignoreSecondClick } from "./double-click.js";

function thumbnail(setup: Setup): HTMLElement {
  const cells = marksOf(setup).map((mark) => create("span", { "data-mark": mark }));
  const picture = create("span", { class: "thumbnail" }, ...cells);
  picture.style.setProperty("--columns", String(sizeOf(setup).width));
  return picture;
}

export function mountExamples(dispatch: Dispatch): View {
  const buttons = EXAMPLES.map(({ title, lesson, setup }) => {
    const words = create("span", {}, create("strong", {}, title), " ", create("span", { class: "help" }, lesson));
    const button = create("button", { type: "button" }, thumbnail(setup), words);
    button.addEventListener("click", (event) => {
      ignoreSecondClick(event);
      dispatch(load(setup));
      // The board and its verdict are at the top, which may be out of sight from here.
      scrollTo({ top: 0 });
    });
    return { button, setup };
  });
  byId("examples", HTMLElement).append(...buttons.map(({ button }) => button));

  return (state, previous) => {
    if (state.work === previous?.work) return;
    for (const { button, setup } of buttons)
      button.setAttribute("aria-current", String(isSame(setup, state.work.setup)));
  };
}
