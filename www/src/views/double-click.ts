// Stops the second half of a double click from landing on whatever the first half put under the pointer.

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 24;

let first: MouseEvent | null = null;
let byTouch = false;

/** Call it from a click that replaces or moves what was clicked. */
export function ignoreSecondClick(click: MouseEvent): void {
  first = click;
}

function isSecondClick(event: MouseEvent): boolean {
  // A key's click has a count of 0.
  if (!first || event.detail === 0) return false;
  if (event.detail > 1) return true;
  // Not every phone counts taps.
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  return byTouch && distance < DOUBLE_TAP_PIXELS && event.timeStamp - first.timeStamp < DOUBLE_TAP_MILLISECONDS;
}

function filter(event: MouseEvent): void {
  const isSecond = isSecondClick(event);
  // A third click is meant.
  if (!isSecond || event.type === "click") first = null;
  if (!isSecond) return;
  event.preventDefault();
  event.stopPropagation();
}

export function watchDoubleClicks(): void {
  addEventListener("pointerdown", ({ pointerType }) => {
    byTouch = pointerType === "touch";
  });
  // The press is what moves the focus and the scrubber.
  addEventListener("mousedown", filter, { capture: true });
  addEventListener("click", filter, { capture: true });
}
