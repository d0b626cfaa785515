// Keeps a person's place while the page changes around it.

/** When a render takes away the control in focus, the focus goes to the main control of the same part of the page. */
export function keepFocus(render: () => void): void {
  const focused = document.activeElement;
  const part = focused?.closest("#stage, .card");
  render();
  if (!part || (focused?.isConnected && !focused.closest("[hidden], :disabled"))) return;
  const controls = [...part.querySelectorAll<HTMLElement>("[tabindex='0'], .primary, textarea, #rule")];
  controls.find((control) => !control.closest("[hidden]"))?.focus({ preventScroll: true });
}

export function numberFieldInFocus(): HTMLElement | null {
  return document.querySelector("input[type=number]:focus");
}

/**
 * To leave a number field enters its number, which can move a button away between the press and the release. So the
 * field is left only when the click has landed, just before the button acts.
 */
export function holdButtonsStill(): void {
  const pressed = ({ target }: Event): HTMLElement | null => {
    // The board's cells act first, and then leave the field: see board-input.ts.
    if (!numberFieldInFocus() || !(target instanceof Element) || target.closest("#frame")) return null;
    return target.closest("button, a, [type=radio]");
  };
  addEventListener("mousedown", (event) => pressed(event) && event.preventDefault());
  addEventListener("click", (event) => pressed(event)?.focus({ preventScroll: true }), { capture: true });
}

/** The verdict above a field grows and shrinks as a person types. The page scrolls by as much, so the field stays put. */
export function holdFieldsStill(): void {
  let held: { field: Element; top: number } | null = null;
  const measure = ({ target }: Event): void => {
    const isField = target instanceof Element && target.closest("#inputs");
    held = isField ? { field: target, top: target.getBoundingClientRect().top } : null;
    // A page that got shorter would pull the view up with it.
    if (held) document.body.style.minHeight = `${Math.floor(scrollY + innerHeight)}px`;
  };
  const restore = (): void => {
    if (held && !held.field.closest("[hidden]")) scrollBy(0, held.field.getBoundingClientRect().top - held.top);
  };
  for (const type of ["input", "keydown", "change"]) {
    addEventListener(type, measure, { capture: true });
    addEventListener(type, restore);
  }
}
