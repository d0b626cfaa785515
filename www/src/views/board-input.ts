// Clicks and keys on the board.
import { clickCell, place } from "../changes/marks.js";
import { byId } from "../dom.js";
import { type Mark, type Size, sizeOf } from "../setup.js";
import type { Dispatch, State } from "../state.js";
import { drops } from "../tools.js";
import { ignoreSecondClick } from "./double-click.js";
import { keyOf } from "./keys.js";
import { numberFieldInFocus } from "./steady.js";

const MARK_KEYS: Record<string, Mark> = { x: "X", o: "O", delete: ".", backspace: "." };

/** Where marks drop, a column's number stands for its top cell. */
export function cellAt(target: EventTarget | null, { tool, work }: State): number | null {
  if (!(target instanceof HTMLElement)) return null;
  const index = target.dataset.cell ?? (drops(tool, work.setup) ? target.dataset.column : undefined);
  return index === undefined ? null : Number(index);
}

function destination({ key, ctrlKey }: KeyboardEvent, cell: number, { width, height }: Size): number | undefined {
  const column = cell % width;
  const last = width * height - 1;
  return {
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < width - 1 ? cell + 1 : cell,
    ArrowUp: cell >= width ? cell - width : cell,
    ArrowDown: cell + width <= last ? cell + width : cell,
    Home: ctrlKey ? 0 : cell - column,
    End: ctrlKey ? last : cell - column + width - 1,
  }[key];
}

export function listenToBoard(dispatch: Dispatch, current: () => State): void {
  const frame = byId("frame", HTMLElement);
  // To leave a number field can resize the board. So it is left after the click, which lands on the cell that was seen.
  frame.addEventListener("mousedown", (event) => numberFieldInFocus() && event.preventDefault());
  frame.addEventListener("click", (event) => {
    const cell = cellAt(event.target, current());
    if (current().evidence) ignoreSecondClick(event);
    if (cell !== null) dispatch(clickCell(cell));
    numberFieldInFocus()?.blur();
  });
  frame.addEventListener("keydown", (event) => {
    const cell = cellAt(event.target, current());
    // With Alt or Meta a key belongs to the browser: Alt+Left goes back, for one.
    if (cell === null || event.altKey || event.metaKey) return;
    const next = destination(event, cell, sizeOf(current().work.setup));
    const mark = event.ctrlKey ? undefined : MARK_KEYS[keyOf(event)];
    if (next !== undefined || mark) event.preventDefault();
    if (next !== undefined) frame.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    if (mark) dispatch(place(cell, mark));
  });
}
