// The faint mark that shows where a click would land, for the cell under the mouse or in the keyboard's focus.
import { byId } from "../dom.js";
import type { State, View } from "../state.js";
import { landingOf } from "../tools.js";
import { cellAt } from "./board-input.js";

export function mountAim(current: () => State): View {
  const frame = byId("frame", HTMLElement);
  let source: Element | null = null;
  let target: Element | null = null;

  function draw(state: State): void {
    target?.removeAttribute("data-aim");
    const cell = state.evidence || !source?.isConnected ? null : cellAt(source, state);
    const landing = cell === null ? null : landingOf(state.tool, state.work, cell);
    // With Auto, a mark would otherwise fade at the moment it is placed.
    if (!landing || (state.tool === "auto" && landing.mark === ".")) return;
    // Erase fades the mark that is there. A new mark is shown only where it hides nothing.
    const isShown = landing.mark === "." ? ':not([data-mark="."])' : '[data-mark="."]:not([data-foul])';
    target = frame.querySelector(`[data-cell="${landing.cell}"]${isShown}`);
    target?.setAttribute("data-aim", landing.mark);
  }
  function aimFrom(hovered: EventTarget | null): void {
    source = hovered instanceof Element ? hovered : frame.querySelector(":focus-visible");
    draw(current());
  }
  // A finger hovers over nothing, and the focus that a click or a tap leaves is not visible.
  frame.addEventListener("pointerover", (event) => aimFrom(event.pointerType === "touch" ? null : event.target));
  frame.addEventListener("pointerleave", () => aimFrom(null));
  frame.addEventListener("focusin", () => frame.querySelector(":focus-visible") && aimFrom(null));
  frame.addEventListener("focusout", (event) => event.target === source && aimFrom(null));
  return draw;
}
