// The grid of cells, with its row and column numbers and the lines drawn over it.
import { byId, create, setText } from "../dom.js";
import { sceneOf } from "../scene.js";
import { hasSize, isDrawn, MAX_DRAWN_SIDE, type Size, sizeOf } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { sizeName } from "../wording/phrases.js";
import { refusalOf } from "../work.js";
import { listenToBoard } from "./board-input.js";
import { type Cell, createCell } from "./cell.js";
import { drawLines } from "./lines.js";

/** Past this side, cells are too small for labels beside their marks. */
const MAX_ROOMY_SIDE = 7;

function drawNumbers(id: string, length: number): void {
  const numbers = Array.from({ length }, (_, index) => create("span", {}, String(index + 1)));
  byId(id, HTMLElement).replaceChildren(...numbers);
}

function buildGrid(frame: HTMLElement, grid: HTMLElement, { width, height }: Size): Cell[] {
  frame.style.setProperty("--columns", String(width));
  frame.style.setProperty("--rows", String(height));
  const dense = Math.max(width, height) > MAX_ROOMY_SIDE;
  frame.classList.toggle("dense", dense);
  drawNumbers("column-numbers", width);
  drawNumbers("row-numbers", height);
  const cells = Array.from({ length: width * height }, (_, index) => createCell(index, dense));
  const rows = Array.from({ length: height }, (_, row) => {
    const inRow = cells.slice(row * width, (row + 1) * width);
    return create("div", { role: "row" }, ...inRow.map(({ button }) => create("div", { role: "gridcell" }, button)));
  });
  grid.replaceChildren(...rows);
  return cells;
}

export function mountBoard(dispatch: Dispatch): View {
  const frame = byId("frame", HTMLElement);
  const grid = byId("board", HTMLElement);
  const lines = byId("lines", SVGSVGElement);
  const notDrawn = byId("not-drawn", HTMLElement);
  let cells: Cell[] = [];
  let built: Size = { width: 0, height: 0 };
  let isEvidence = false;
  let tabStop: HTMLElement | undefined;
  listenToBoard(grid, dispatch, () => ({ size: built, isEvidence }));

  return (state, previous) => {
    const { work, evidence, cursor } = state;
    const { setup } = work;
    const size = sizeOf(setup);
    frame.hidden = !isDrawn(setup);
    notDrawn.hidden = isDrawn(setup);
    if (!isDrawn(setup)) {
      setText(
        notDrawn,
        `This board is ${sizeName(setup)}, and the page draws up to ${MAX_DRAWN_SIDE}×${MAX_DRAWN_SIDE}.`,
      );
      return;
    }

    const hadFocus = grid.contains(document.activeElement);
    if (!hasSize(setup, built)) {
      cells = buildGrid(frame, grid, size);
      built = size;
    }
    if (work !== previous?.work || evidence !== previous.evidence) {
      const scene = sceneOf(state);
      for (const [index, cell] of scene.cells.entries()) cells[index]?.draw(cell, setup);
      drawLines(lines, scene.lines, size);
      grid.classList.toggle("stale", refusalOf(work) !== null);
      isEvidence = evidence !== null;
    }
    const { width, height } = size;
    const button = cells[Math.min(cursor.row, height - 1) * width + Math.min(cursor.column, width - 1)]?.button;
    if (button === tabStop) return;
    tabStop?.setAttribute("tabindex", "-1");
    tabStop = button;
    // Safari's Tab skips a button that has no tabindex.
    tabStop?.setAttribute("tabindex", "0");
    if (hadFocus) tabStop?.focus();
  };
}
