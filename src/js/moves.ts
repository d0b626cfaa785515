import { call } from "./engine.js";
import { MAX_CELLS } from "./limits.js";
import { readOptions, readSizedOptions } from "./options.js";
import { pack } from "./pack.js";
import { Report } from "./report.js";
import type { GameVerdict, MoveVerdict, Options, Player } from "./types.js";
import { isList, isRecord, lengthOf } from "./values.js";

/** Whether one legal move turns `before` into `after`. */
export function validateMove(before: unknown, after: unknown, options?: Options | number): MoveVerdict {
  const settings = readOptions(options);
  const itemsBefore = pack(before, settings);
  const itemsAfter = pack(after, settings);
  return call((wasm, memory) => {
    const report = new Report(memory, wasm.validate_move(settings.packed, itemsBefore, itemsAfter));
    const cell = report.number();
    const player = report.name<Player>();
    const problems = report.problems();
    return {
      valid: problems.length === 0,
      move: player && { cell, player },
      problems,
      position: report.verdict(),
    } as MoveVerdict;
  });
}

/**
 * Whether a list of moves is a legal game, finished or not. A move is a cell, a `[row, column]` pair from 0, or a
 * `Move`. The board is 3×3 unless `width` and `height` are given.
 */
export function validateGame(moves: unknown, options?: Options | number): GameVerdict {
  const settings = readSizedOptions(options);
  const entries = packMoves(moves, settings.width * settings.height);
  return call((wasm, memory) => {
    const report = new Report(memory, wasm.validate_game(settings.packed, entries));
    const played = report.number();
    const problems = report.problems();
    return { valid: problems.length === 0, played, problems, position: report.verdict() } as GameVerdict;
  });
}

/** The kinds of entry that src/wasm/moves.rs reads. */
const CELL = 0;
const BY_X = 1;
const BY_O = 2;
const PAIR = 3;
const NO_MOVE = 4;
const NO_LIST = 5;

function packMoves(moves: unknown, cells: number): Uint32Array {
  if (!isList(moves)) return Uint32Array.of(NO_LIST, 0);
  // The move after a full board is refused whatever it is, so the rest need not be read.
  const count = Math.min(lengthOf(moves), cells + 1);
  const words = new Uint32Array(2 * count);
  for (let index = 0; index < count; index++) {
    const [head, cell] = packMove(moves[index]);
    words[2 * index] = head;
    words[2 * index + 1] = cell;
    if (head === NO_MOVE) return words.subarray(0, 2 * index + 2);
  }
  return words;
}

function packMove(move: unknown): [number, number] {
  if (isWhole(move)) return [CELL, clamp(move)];
  if (isList(move) && lengthOf(move) === 2) {
    const { 0: row, 1: column } = move;
    if (isWhole(row) && isWhole(column)) return [PAIR | (clamp(row) << 3), clamp(column)];
  } else if (isRecord(move)) {
    const { cell, player } = move;
    const kind = player === "X" ? BY_X : player === "O" ? BY_O : player === undefined ? CELL : NO_MOVE;
    if (isWhole(cell)) return [kind, clamp(cell)];
  }
  return [NO_MOVE, 0];
}

function isWhole(value: unknown): value is number {
  return Number.isInteger(value);
}

/** Keeps a number that is off every board from wrapping around onto one. */
function clamp(number: number): number {
  return number >= 0 && number < MAX_CELLS ? number : MAX_CELLS;
}
