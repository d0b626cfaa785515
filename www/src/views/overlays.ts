// The lines under the marks, and the flags over them. Hundreds of flags can come and go with one click, so those of a
// problem are one path, and no cell has to be styled again.
import { byId, createSvg, setAttribute } from "../dom.js";
import type { Scene } from "../scene.js";
import { longestSide, type Setup, sizeOf } from "../setup.js";

/** The side of a cell, in the pictures' units. */
const CELL = 100;
/** Each problem's flag points to a corner of its own. With gravity there can be a fifth, which stands between two. */
const TIPS = [4, 96, 4, 96, 36].map((x, index) => ({ x, y: index < 2 ? 4 : 96 }));

type Point = { x: number; y: number };

function band(line: Point[]): SVGElement {
  const [from, to] = [line[0], line.at(-1)].map((end) => end && `${end.x + CELL / 2} ${end.y + CELL / 2}`);
  return createSvg("path", { d: `M${from}L${to}` });
}

function flags(cells: Point[], tip: Point, radius: number, label: string): SVGElement[] {
  const [dx, dy] = [Math.sign(CELL / 2 - tip.x) * radius, Math.sign(CELL / 2 - tip.y) * radius];
  const shape = `m${tip.x} ${tip.y}h${dx}a${radius} ${radius} 0 1 ${dx === dy ? 1 : 0} ${-dx} ${dy}z`;
  const path = createSvg("path", { d: cells.map(({ x, y }) => `M${x} ${y}${shape}`).join("") });
  const labelAt = ({ x, y }: Point): SVGElement =>
    createSvg("text", { x: x + tip.x + dx, y: y + tip.y + dy, "font-size": radius * 1.4 }, label);
  return cells.length === 0 ? [] : [path, ...(label ? cells.map(labelAt) : [])];
}

/** On a `dense` board the flags have no room for their numbers. */
export function drawOverlays({ cells, lines }: Scene, setup: Setup, dense: boolean): void {
  const { width, height } = sizeOf(setup);
  const originOf = (cell: number): Point => ({ x: (cell % width) * CELL, y: Math.floor(cell / width) * CELL });
  // A flag would cover a foul's label, which marks the cell well enough.
  const flagged = (problem: number): Point[] =>
    cells.flatMap(({ problems, foul }, cell) => (problems.includes(problem) && !foul ? [originOf(cell)] : []));
  const radius = Math.min(17, 2 + 2 * longestSide(setup));
  const pictures = {
    lines: lines.map((line) => band(line.map(originOf))),
    flags: TIPS.flatMap((tip, index) => flags(flagged(index + 1), tip, radius, dense ? "" : `${index + 1}`)),
  };
  for (const [id, shapes] of Object.entries(pictures)) {
    byId(id, SVGSVGElement).replaceChildren(...shapes);
    setAttribute(byId(id, SVGSVGElement), "viewBox", `0 0 ${width * CELL} ${height * CELL}`);
  }
}
