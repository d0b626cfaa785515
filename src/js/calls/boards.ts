import { BATCH_STATUS, DECLINED } from "#boundary";
import { call } from "../instance/main-module.js";
import { callWith, readOptions } from "../options/settings.js";
import { pack } from "../pack/board.js";
import { askClassic, checkRows, classic } from "../pack/nine-cells.js";
import { giveBack } from "../pack/spare-bytes.js";
import type { Foul, FoulCode, Move, Options, Repair, Verdict } from "../types.js";
import { Report } from "../unpack/report.js";
import { verdictIn } from "../unpack/verdict.js";

/** The classic problem, strictly: an array of three strings of three of `X`, `O` and space. Anything else is `false`. */
export function validTicTacToe(rows: unknown): boolean {
  return checkRows(rows, classic().classic_strict, 0) === 1;
}

/** Whether some legal game reaches this board. Always equal to `validate(board, options).valid`. */
export function isValid(board: unknown, options?: Options | number): boolean {
  const settings = readOptions(options);
  const status = settings.isClassic ? askClassic(board, classic().classic_status, settings.first) : DECLINED;
  if (status !== DECLINED) return status !== BATCH_STATUS.Invalid;
  const packed = pack(board, settings);
  const valid = callWith(settings, (wasm) => wasm.is_valid(packed));
  giveBack(packed);
  return valid;
}

/** Whether some legal game reaches this board, how that game stands, and if there is none, every reason why. */
export function validate(board: unknown, options?: Options | number): Verdict {
  const settings = readOptions(options);
  const marks = settings.isClassic ? askClassic(board, classic().classic_marks, 0) : DECLINED;
  if (marks !== DECLINED) {
    return call((wasm, memory) => verdictIn(new Report(memory, wasm.classic_verdict(marks, settings.first))));
  }
  const packed = pack(board, settings);
  return callWith(settings, (wasm, memory) => verdictIn(new Report(memory, wasm.validate(packed))));
}

/** A legal game that ends on this board, the same one each time, or `null` if there is none. */
export function proofGame(board: unknown, options?: Options | number): Move[] | null {
  const settings = readOptions(options);
  const packed = pack(board, settings);
  return callWith(settings, (wasm, memory) => {
    const report = new Report(memory, wasm.proof_game(packed));
    return report.number() ? report.moves() : null;
  });
}

/** A valid board close to this one, the closest up to 16 cells, or `null` if this one is unreadable. */
export function repair(board: unknown, options?: Options | number): Repair | null {
  const settings = readOptions(options);
  const packed = pack(board, settings);
  return callWith(settings, (wasm) => wasm.repair(packed));
}

/** Under `renju`, the cells that X may not play, ascending, or `null` if the board is unreadable. It need not be valid. */
export function fouls(board: unknown, options: Options): Foul[] | null {
  const settings = readOptions(options);
  if (settings.rules.variant !== "Renju") throw new TypeError("options.renju must be true: only renju has fouls.");
  const packed = pack(board, settings);
  return callWith(settings, (wasm, memory) => {
    const report = new Report(memory, wasm.fouls(packed));
    return report.number() ? report.numbers().map((cell) => ({ cell, code: report.name() as FoulCode })) : null;
  });
}
