// The buttons that choose a well-known game or load an example.
import { load } from "../changes/marks.js";
import { choosePreset } from "../changes/settings.js";
import { byId, create, setAttribute } from "../dom.js";
import { EXAMPLES } from "../examples.js";
import { followsPreset, PRESETS, piecesOf } from "../presets.js";
import { isSame, longestSide, type Setup, sizeOf } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { refusalOf } from "../work.js";

/** Shows no more than the middle of a large board. */
function thumbnail(setup: Setup): HTMLElement {
  const margin = Math.max(0, Math.floor((longestSide(setup) - 7) / 2));
  const rows = setup.rows.slice(margin, margin + 7).map((row) => row.slice(margin, margin + 7));
  const cells = [...rows.join("")].map((mark) => create("span", { "data-mark": mark }));
  const picture = create("span", { class: "thumbnail", "data-pieces": piecesOf(setup) }, ...cells);
  picture.style.setProperty("--columns", String(sizeOf({ rows }).width));
  return picture;
}

export function mountChoices(dispatch: Dispatch): View {
  const presets = PRESETS.map((preset) => {
    const button = byId("presets", HTMLElement).appendChild(create("button", { type: "button" }, preset.name));
    button.addEventListener("click", () => dispatch(choosePreset(preset)));
    return { button, isChosen: (shown: Setup) => followsPreset(shown, preset) };
  });
  const examples = EXAMPLES.map(({ title, setup }) => {
    const button = create("button", { type: "button" }, thumbnail(setup), title);
    byId("examples", HTMLElement).append(button);
    button.addEventListener("click", () => dispatch(load(setup)));
    return { button, isChosen: (shown: Setup) => isSame(shown, setup) };
  });

  return ({ work }) => {
    for (const { button, isChosen } of [...presets, ...examples]) {
      // A refused text is no game yet, and a preset may settle it.
      setAttribute(button, "aria-current", !refusalOf(work) && isChosen(work.setup));
    }
  };
}
