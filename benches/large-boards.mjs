// The races that show a verdict's time to be linear in the cells, whatever `k` is.
import { isValid } from "tictactoe-validator";
import { countRuns } from "./baselines.mjs";
import { blockBoard, largeBoard } from "./boards.mjs";
import { race } from "./race.mjs";

function measure() {
  const [board, blocks] = [largeBoard(2000), blockBoard()];
  /** @type {(rows: string[], k: number, valid?: boolean) => import("./race.mjs").Contestant} */
  const check = (rows, k, valid = true) => ({ run: (input) => isValid(input, { k }), inputs: [rows], total: +valid });
  return race(
    {
      countRuns: { run: (rows) => countRuns(rows, 5), inputs: [board], total: 0 },
      "2000×2000": check(board, 5),
      "632×632": { ...check(board, 5), inputs: Array(10).fill(largeBoard(632)), total: 10 },
      "2000×2000, k = 1000": check(board, 1000),
      "blocks, k = 5": check(blocks, 5, false),
      "blocks, k = 1000": check(blocks, 1000),
    },
    7,
  );
}

/** @type {import("./race.mjs").Suite} */
export const largeBoards = {
  heading: "Row strings and batches",
  measure,
  ratios: [
    ["countRuns", "2000×2000", { least: 5 }],
    // Ten times the cells.
    ["2000×2000", "632×632", { most: 20 }],
    ["2000×2000, k = 1000", "2000×2000", { most: 3 }],
    ["blocks, k = 1000", "blocks, k = 5", { most: 3 }],
  ],
};
