// The buttons that choose a well-known game.
import { changeGame } from "../changes/game.js";
import { byId, create } from "../dom.js";
import { hasSize } from "../setup.js";
import type { Dispatch, View } from "../state.js";

const PRESETS = [
  { name: "Tic-tac-toe", game: { width: 3, height: 3, k: 3, rule: "none" } },
  { name: "Connect Four", game: { width: 7, height: 6, k: 4, rule: "gravity" } },
  { name: "Gomoku", game: { width: 15, height: 15, k: 5, rule: "exact" } },
] as const;

export function mountPresets(dispatch: Dispatch): View {
  const presets = PRESETS.map(({ name, game }) => {
    const button = create("button", { type: "button" }, name);
    button.addEventListener("click", () => dispatch(changeGame(game)));
    return { button, game };
  });
  byId("presets", HTMLElement).append(...presets.map(({ button }) => button));

  return ({ work: { setup } }) => {
    for (const { button, game } of presets) {
      button.setAttribute(
        "aria-current",
        String(hasSize(setup, game) && setup.k === game.k && setup.rule === game.rule),
      );
    }
  };
}
