// The slowest exact repair.
import { isValid, repair } from "tictactoe-validator";
import { randomCells, rowsOf } from "./boards.mjs";
import { median } from "./race.mjs";

/** @returns {import("./race.mjs").Times} for the slowest of many 16-cell boards */
function slowestRepair() {
  const letters = Array.from(randomCells(16 * 600), (cell) => ".XO"[cell]).join("");
  const full = letters.replaceAll(".", "X");
  const boards = ["X".repeat(16), "O".repeat(16), ...rowsOf(letters + full, 16)];
  let slowest = 0;
  for (const width of [4, 8, 16]) {
    for (const k of [1, 2, 3, 4]) {
      for (const cells of boards) {
        const times = [0, 1, 2].map(() => {
          const start = performance.now();
          const fixed = repair(cells, { k, width });
          const time = performance.now() - start;
          if (!fixed?.minimal || !isValid(fixed.rows, { k, width })) throw new Error(`repair failed on ${cells}.`);
          return time;
        });
        slowest = Math.max(slowest, median(times));
      }
    }
  }
  return { "slowest repair": slowest * 1e6 };
}

/** @type {import("./race.mjs").Suite} */
export const repairs = { heading: "Slowest inputs", measure: slowestRepair, ratios: [] };
