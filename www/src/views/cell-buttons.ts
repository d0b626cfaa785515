// What the cells' buttons show and are called.
import { setAttribute } from "../dom.js";
import type { CellScene } from "../scene.js";
import type { Setup } from "../setup.js";
import { cellName } from "../wording/cells.js";

function isSameScene(a: CellScene, b: CellScene): boolean {
  const isSameMark = a.mark === b.mark && a.ghost === b.ghost && a.move === b.move;
  const isSameTrim = a.accent === b.accent && a.ring === b.ring && a.foul === b.foul;
  return isSameMark && isSameTrim && a.problems.join() === b.problems.join();
}

/** Touches only the buttons whose scene differs from the one that was `drawn`. */
export function drawCells(buttons: HTMLElement[], scenes: CellScene[], drawn: CellScene[], setup: Setup): void {
  for (const [cell, button] of buttons.entries()) {
    const [scene, before] = [scenes[cell], drawn[cell]];
    if (!scene || (before && isSameScene(scene, before))) continue;
    button.setAttribute("aria-label", cellName(cell, scene, setup));
    button.classList.toggle("ghost", scene.ghost !== undefined);
    setAttribute(button, "data-mark", scene.ghost ?? scene.mark);
    for (const name of ["accent", "ring", "move", "foul"] as const) setAttribute(button, `data-${name}`, scene[name]);
  }
}
