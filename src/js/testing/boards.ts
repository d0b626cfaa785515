// Every filling of a small board.
import { BatchStatus, validateBatch, validateGame } from "tictactoe-validator";
import { RULE_KEYS } from "../options/rules.js";
import type { Options } from "../types.js";

export interface Filling {
  /** In X, O and ".". `validTicTacToe` and solutions of the classic problem want a space in place of each dot. */
  rows: string[];
  valid: boolean;
}

const MAX_CELLS = 16;
const BOARDS_A_BATCH = 729;

/**
 * Every filling of a board of up to 16 cells, lazily, counting in base 3 (`.`, `X`, `O`) with the last cell fastest.
 *
 * Empty cells are dots. To test a solution of the classic problem, use `grade`, or turn them into spaces:
 *
 * @example
 * for (const { rows, valid } of allBoards()) {
 *   const board = rows.map((row) => row.replaceAll(".", " "));
 *   if (validTicTacToe(board) !== valid) throw new Error(`Wrong on ${JSON.stringify(board)}`);
 * }
 */
export function allBoards(options?: Options | number): Generator<Filling, void, undefined> {
  // A game of no moves checks the options now rather than at the first board, and gives the size.
  const { rows } = validateGame([], options).position;
  const cells = rows.join("").length;
  if (cells > MAX_CELLS)
    throw new RangeError(
      `options.width and options.height make ${cells} cells, but allBoards takes at most ${MAX_CELLS}.`,
    );
  // A copy, since the caller may change the object before the last board.
  const rules = typeof options === "object" ? RULE_KEYS.map((key) => [key, options[key as keyof Options]]) : [];
  return fillings(cells / rows.length, cells, Object.fromEntries(rules));
}

function* fillings(width: number, cells: number, options: Options): Generator<Filling, void, undefined> {
  const total = 3 ** cells;
  const boards = Math.min(total, BOARDS_A_BATCH);
  const batch = new Uint8Array(boards * cells);
  for (let done = 0; done < total; done += boards) {
    for (let board = 0; board < boards; board++) {
      for (let cell = cells - 1, rest = done + board; cell >= 0; cell--, rest = Math.floor(rest / 3))
        batch[board * cells + cell] = rest % 3;
    }
    const statuses = validateBatch(batch, options);
    for (let board = 0; board < boards; board++) {
      yield {
        rows: rowsOf(batch.subarray(board * cells, (board + 1) * cells), width),
        valid: statuses[board] !== BatchStatus.Invalid,
      };
    }
  }
}

function rowsOf(cells: Uint8Array, width: number): string[] {
  const rows: string[] = [];
  let row = "";
  for (const cell of cells) {
    row += ".XO"[cell];
    if (row.length === width) {
      rows.push(row);
      row = "";
    }
  }
  return rows;
}
