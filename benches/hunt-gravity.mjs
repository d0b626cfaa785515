// Hunts for the gravity board that takes longest to decide, by changing one a little and keeping it if it is no faster.
//   npm run hunt:gravity -- WIDTH HEIGHT K SECONDS
import { isValid } from "tictactoe-validator";
import { rowsOf, seeded } from "./boards.mjs";

const [width = 7, height = 6, k = 4, seconds = 60] = process.argv.slice(2).map(Number);
const random = seeded(Date.now());

/** A climb that has gained nothing in this many changes starts afresh. */
const PATIENCE = 2000;

/** @type {(columns: string[]) => string[]} each column from the bottom */
function rowsFrom(columns) {
  const level = (/** @type {number} */ row) => columns.map((column) => column[height - 1 - row] ?? ".").join("");
  return rowsOf(Array.from({ length: height }, (_, row) => level(row)).join(""), width);
}

/** @type {(columns: string[], toBeat: number) => number} a time that counts is taken again, as it may be noise */
function milliseconds(columns, toBeat) {
  const rows = rowsFrom(columns);
  let fastest = Infinity;
  for (let round = 0; round < 3 && fastest > toBeat; round++) {
    const start = performance.now();
    isValid(rows, { k, width, gravity: true });
    fastest = Math.min(fastest, performance.now() - start);
  }
  return fastest;
}

/** @type {(columns: string[]) => string[]} with a few marks put in, taken out or replaced, or two columns swapped */
function changed([...columns]) {
  for (let changes = 1 + random(4); changes > 0; changes--) {
    const [index, other] = [random(width), random(width)];
    const column = columns[index] ?? "";
    const at = random(column.length + 1);
    const edited = column.slice(0, at) + ["", "X", "O"][random(3)] + column.slice(at + random(2));
    if (random(5) === 0) [columns[index], columns[other]] = [columns[other] ?? "", column];
    else columns[index] = edited.slice(0, height);
  }
  return columns;
}

const end = performance.now() + 1000 * seconds;
let slowest = { time: 0, columns: Array(width).fill("") };
while (performance.now() < end) {
  let climb = { time: 0, columns: Array(width).fill("") };
  for (let idle = 0; idle < PATIENCE && performance.now() < end; idle++) {
    const columns = changed(climb.columns);
    const time = milliseconds(columns, 0.93 * climb.time);
    if (time > 1.15 * climb.time) idle = 0;
    if (time > 0.93 * climb.time) climb = { time, columns };
    if (time > slowest.time) slowest = climb;
  }
}
console.log(`${slowest.time.toFixed(1)} ms: ${rowsFrom(slowest.columns).join("/")}`);
