// Clicks and keys on the board.
import { clickCell, place } from "../changes/marks.js";
import { type Mark, type Size, sizeOf } from "../setup.js";
import type { Change, Dispatch } from "../state.js";
import { ignoreSecondClick } from "./double-click.js";
import { keyOf } from "./keys.js";

const MARK_KEYS = new Map<string, Mark>([
  ["x", "X"],
  ["o", "O"],
  ["delete", "."],
  ["backspace", "."],
]);

function cellOf({ target }: Event): number | null {
  const button = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return button && Number(button.dataset.cell);
}

function destination({ key, ctrlKey }: KeyboardEvent, cell: number, { width, height }: Size): number | null {
  const column = cell % width;
  const last = width * height - 1;
  switch (key) {
    case "ArrowLeft":
      return column > 0 ? cell - 1 : cell;
    case "ArrowRight":
      return column < width - 1 ? cell + 1 : cell;
    case "ArrowUp":
      return cell >= width ? cell - width : cell;
    case "ArrowDown":
      return cell + width <= last ? cell + width : cell;
    case "Home":
      return ctrlKey ? 0 : cell - column;
    case "End":
      return ctrlKey ? last : cell - column + width - 1;
    default:
      return null;
  }
}

function moveCursor(cell: number): Change {
  return (state) => {
    const { width } = sizeOf(state.work.setup);
    return { ...state, cursor: { row: Math.floor(cell / width), column: cell % width } };
  };
}

function changeFor(event: KeyboardEvent, cell: number, size: Size): Change | null {
  // These belong to the browser: Alt+Left goes back, for one.
  if (event.altKey || event.metaKey) return null;
  const cursor = destination(event, cell, size);
  if (cursor !== null) return moveCursor(cursor);
  const mark = MARK_KEYS.get(keyOf(event));
  return mark && !event.ctrlKey ? place(cell, mark) : null;
}

/** `shown` tells what the grid is showing. */
export function listenToBoard(
  grid: HTMLElement,
  dispatch: Dispatch,
  shown: () => { size: Size; isEvidence: boolean },
): void {
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell === null) return;
    if (shown().isEvidence) ignoreSecondClick(event);
    dispatch((state) => clickCell(cell)(moveCursor(cell)(state)));
  });
  grid.addEventListener("keydown", (event) => {
    const cell = cellOf(event);
    const change = cell === null ? null : changeFor(event, cell, shown().size);
    if (!change) return;
    event.preventDefault();
    dispatch(change);
  });
  // A screen reader can focus any cell, and the tab stop has to follow. The cell that holds it needs no render.
  grid.addEventListener("focusin", (event) => {
    const cell = cellOf(event);
    if (cell !== null && event.target instanceof HTMLElement && event.target.tabIndex < 0) dispatch(moveCursor(cell));
  });
}
