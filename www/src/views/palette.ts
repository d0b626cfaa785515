// The choice of tool, and the hint on what a click does.
import { chooseTool } from "../changes/marks.js";
import { byId, setAttribute, setHelp } from "../dom.js";
import { piecesOf } from "../presets.js";
import type { Dispatch, View } from "../state.js";
import { drops, type Tool } from "../tools.js";
import { clickHint } from "../wording/inputs.js";

export function mountPalette(dispatch: Dispatch): View {
  const palette = byId("palette", HTMLElement);
  const hint = byId("click-hint", HTMLElement);
  const dropKey = byId("drop-key", HTMLElement);
  const click = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  palette.addEventListener("change", ({ target }) => dispatch(chooseTool((target as HTMLInputElement).value as Tool)));

  return (state, previous) => {
    setAttribute(palette, "data-pieces", piecesOf(state.work.setup));
    // Only on a change: a click that first enters a number renders before its own choice has arrived.
    if (state.tool !== previous?.tool) {
      for (const radio of palette.querySelectorAll("input")) radio.checked = radio.value === state.tool;
    }
    dropKey.hidden = !drops(state.tool, state.work.setup);
    setHelp(hint, clickHint(state, click), state.news?.verb === "Remarked" ? state.news.sentence : null);
  };
}
