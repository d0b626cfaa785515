// Hunts for the gravity board that takes longest to decide. A board is its columns, each from the bottom.
import { isValid } from "tictactoe-validator";
import { rowsOf } from "../boards.mjs";
import { climb } from "./driver.mjs";

/** @type {(columns: string[], height: number) => string[]} */
function rowsFrom(columns, height) {
  const level = (/** @type {number} */ row) => columns.map((column) => column[height - 1 - row] ?? ".").join("");
  return rowsOf(Array.from({ length: height }, (_, row) => level(row)).join(""), columns.length);
}

/**
 * @param {string[]} columns
 * @param {number} height
 * @param {(limit: number) => number} random
 * @returns {string[]} with a few marks put in, taken out or replaced, or two columns swapped
 */
function changed([...columns], height, random) {
  for (let changes = 1 + random(4); changes > 0; changes--) {
    const [index, other] = [random(columns.length), random(columns.length)];
    const column = columns[index] ?? "";
    const at = random(column.length + 1);
    const edited = column.slice(0, at) + ["", "X", "O"][random(3)] + column.slice(at + random(2));
    if (random(5) === 0) [columns[index], columns[other]] = [columns[other] ?? "", column];
    else columns[index] = edited.slice(0, height);
  }
  return columns;
}

/** @type {(width?: number, height?: number, k?: number, seconds?: number) => void} */
export function huntGravity(width = 7, height = 6, k = 4, seconds = 60) {
  const { input, time } = climb({
    start: Array.from({ length: width }, () => ""),
    changed: (columns, random) => changed(columns, height, random),
    callFor(columns) {
      const rows = rowsFrom(columns, height);
      return () => isValid(rows, { k, width, gravity: true });
    },
    seconds,
  });
  console.log(`${time.toFixed(1)} ms: ${rowsFrom(input, height).join("/")}`);
}
