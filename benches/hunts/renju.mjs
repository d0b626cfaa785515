// Hunts for the 25×25 boards that take longest under renju, starting from the slowest that are known.
import { fouls, isValid } from "tictactoe-validator";
import { rowsOf } from "../boards.mjs";
import { ANY_SIZE, NESTED_THREES, UNDECIDED } from "../renju.mjs";
import { climb } from "./driver.mjs";

const SIDE = 25;
const STARTS = [
  { call: fouls, board: NESTED_THREES },
  { call: isValid, board: UNDECIDED },
];

/**
 * @param {string[]} cells
 * @param {(limit: number) => number} random
 * @returns {string[]} with a few marks moved a short way, which keeps the counts
 */
function changed([...cells], random) {
  for (let changes = 1 + random(3); changes > 0; changes--) {
    const from = random(cells.length);
    const to = (from + random(3) + SIDE * random(3)) % cells.length;
    [cells[from], cells[to]] = [cells[to] ?? ".", cells[from] ?? "."];
  }
  return cells;
}

/** @type {(seconds?: number) => void} */
export function huntRenju(seconds = 60) {
  for (const { call, board } of STARTS) {
    const { input, time } = climb({
      start: [...board.replaceAll("/", "")],
      changed,
      callFor(cells) {
        const rows = rowsOf(cells.join(""), SIDE);
        return () => call(rows, ANY_SIZE);
      },
      seconds: seconds / STARTS.length,
    });
    console.log(`${call.name}, ${time.toFixed(0)} ms: ${rowsOf(input.join(""), SIDE).join("/")}`);
  }
}
