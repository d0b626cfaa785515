// Clicks and keys on the board.
import { clickCell, drop, place } from "../changes/marks.js";
import { byId } from "../dom.js";
import type { Mark, Size } from "../setup.js";
import type { Change, Dispatch } from "../state.js";
import { ignoreSecondClick } from "./double-click.js";
import { keyOf } from "./keys.js";

type Shown = { size: Size; isEvidence: boolean };

const MARK_KEYS: Record<string, Mark> = { x: "X", o: "O", delete: ".", backspace: "." };

function indexOf({ target }: Event, attribute: string): number | null {
  const element = target instanceof Element ? target.closest(`[${attribute}]`) : null;
  return element && Number(element.getAttribute(attribute));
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

/** `shown` tells what the grid is showing. */
export function listenToBoard(grid: HTMLElement, dispatch: Dispatch, shown: () => Shown): void {
  function onClickIn(part: HTMLElement, attribute: string, changeAt: (index: number) => Change): void {
    part.addEventListener("click", (event) => {
      const index = indexOf(event, attribute);
      if (index === null) return;
      if (shown().isEvidence) ignoreSecondClick(event);
      dispatch(changeAt(index));
    });
  }
  onClickIn(grid, "data-cell", clickCell);
  onClickIn(byId("column-numbers", HTMLElement), "data-index", drop);
  grid.addEventListener("keydown", (event) => {
    const cell = indexOf(event, "data-cell");
    // With Alt or Meta a key belongs to the browser: Alt+Left goes back, for one.
    if (cell === null || event.altKey || event.metaKey) return;
    const next = destination(event, cell, shown().size);
    const mark = event.ctrlKey ? undefined : MARK_KEYS[keyOf(event)];
    if (next !== undefined || mark) event.preventDefault();
    if (next !== undefined) grid.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    if (mark) dispatch(place(cell, mark));
  });
}
