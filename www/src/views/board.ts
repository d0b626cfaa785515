// The grid of cells, with its row and column numbers and the lines drawn over it.
import { byId, create, setText } from "../dom.js";
import { sceneOf } from "../scene.js";
import { hasSize, isDrawn, type Size, sizeOf } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { LARGEST_DRAWN, sizeName } from "../wording/phrases.js";
import { refusalOf } from "../work.js";
import { listenToBoard } from "./board-input.js";
import { type Cell, createCell } from "./cell.js";
import { drawLines } from "./lines.js";

/** Past this side, cells are too small for labels beside their marks. */
const MAX_ROOMY_SIDE = 7;

function drawNumbers(id: string, length: number): void {
  const numbers = Array.from({ length }, (_, index) => create("span", { "data-index": `${index}` }, `${index + 1}`));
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
  const stage = byId("stage", HTMLElement);
  const frame = byId("frame", HTMLElement);
  const grid = byId("board", HTMLElement);
  const lines = byId("lines", SVGSVGElement);
  const notDrawn = byId("not-drawn", HTMLElement);
  let cells: Cell[] = [];
  let built: Size = { width: 0, height: 0 };
  let isEvidence = false;
  // On a board too small for this place, the nearest cell stands in.
  let tabStop = { row: 0, column: 0 };
  function showTabStop(): void {
    const { width, height } = built;
    const cell = cells[Math.min(tabStop.row, height - 1) * width + Math.min(tabStop.column, width - 1)];
    grid.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    // Safari's Tab skips a button that has no tabindex.
    cell?.button.setAttribute("tabindex", "0");
  }
  grid.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || target.tabIndex === 0) return;
    const cell = Number(target.dataset.cell);
    tabStop = { row: Math.floor(cell / built.width), column: cell % built.width };
    showTabStop();
  });
  listenToBoard(grid, dispatch, () => ({ size: built, isEvidence }));

  return (state, previous) => {
    const { work, evidence } = state;
    if (work === previous?.work && evidence === previous.evidence) return;
    const { setup } = work;
    frame.hidden = !isDrawn(setup);
    notDrawn.hidden = isDrawn(setup);
    stage.classList.toggle("empty", !isDrawn(setup));
    setText(notDrawn, `This board is ${sizeName(setup)}, and the page draws up to ${LARGEST_DRAWN}.`);
    if (!isDrawn(setup)) return;

    if (!hasSize(setup, built)) {
      built = sizeOf(setup);
      cells = buildGrid(frame, grid, built);
      showTabStop();
    }
    const scene = sceneOf(state);
    for (const [index, cell] of scene.cells.entries()) cells[index]?.draw(cell, setup);
    drawLines(lines, scene.lines, built);
    frame.classList.toggle("gravity", setup.rule === "gravity");
    grid.classList.toggle("stale", refusalOf(work) !== null);
    isEvidence = evidence !== null;
  };
}
