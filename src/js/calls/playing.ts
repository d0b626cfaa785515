// Hands a caller's moves to src/wasm/game.rs, and reads what it reports.
import { VALUE_CODES, VARIANTS } from "#boundary";
import type { Game, GameResult, Threats } from "../game-types.js";
import { call, type GameExports } from "../instance/game-module.js";
import type { Memory } from "../instance/memory.js";
import type { GameRules } from "../options/game-rules.js";
import { optionsOf } from "../options/variant.js";
import { Report } from "../unpack/report.js";
import { isList, isRecord, lengthOf } from "../values.js";

/** The game that `moves` make, up to the first bad one. */
export function load(rules: GameRules, moves: unknown): GameResult {
  return call((wasm, memory) => {
    playAll(wasm, rules, moves);
    return read(new Report(memory, wasm.finish(true)), rules);
  });
}

/** What comes of `move` after `moves`, or why those are no legal game. */
export function playAfter(rules: GameRules, moves: unknown, move: unknown): GameResult | string {
  return call((wasm, memory) => {
    if (!playAll(wasm, rules, moves)) return reason(wasm, memory);
    playOne(wasm, move);
    return read(new Report(memory, wasm.finish(false)), rules);
  });
}

/** The game before the last of `moves`, or why they are no legal game. */
export function undoAfter(rules: GameRules, moves: unknown): Game | string {
  return call((wasm, memory) => {
    if (!playAll(wasm, rules, moves)) return reason(wasm, memory);
    wasm.take_back();
    return read(new Report(memory, wasm.finish(false)), rules).game;
  });
}

/** The threats after `moves`, or why they are no legal game. */
export function threatsAfter(rules: GameRules, moves: unknown): Threats | string {
  return call((wasm, memory) => {
    if (!playAll(wasm, rules, moves)) return reason(wasm, memory);
    const report = new Report(memory, wasm.finish_with_threats());
    return { X: report.numbers(), O: report.numbers() };
  });
}

/** Ends a replay in which a move was refused, and says why. */
function reason(wasm: GameExports, memory: Memory): string {
  return new Report(memory, wasm.finish(true)).problems()[0]?.message ?? "";
}

/** A list may be of any length: the move after a full board is refused, whatever it is. */
function playAll(wasm: GameExports, { k, width, height, first, variant }: GameRules, moves: unknown): boolean {
  wasm.start(k, width, height, first === "O", VARIANTS[variant]);
  if (!isList(moves)) {
    wasm.refuse_list();
    return false;
  }
  for (let index = 0, count = lengthOf(moves); index < count; index++) {
    if (!playOne(wasm, moves[index])) return false;
  }
  return true;
}

/** Hands over the values in a move. What they mean is for src/wasm/forms.rs to say. */
function playOne(wasm: GameExports, move: unknown): number {
  if (isRecord(move)) {
    const { cell, row, column, col, x, y, player } = move;
    return wasm.play_object(
      codeOf(cell),
      codeOf(row),
      codeOf(column),
      codeOf(col),
      codeOf(x),
      codeOf(y),
      codeOf(player),
    );
  }
  if (isList(move)) return wasm.play_list(codeOf(lengthOf(move)), codeOf(move[0]), codeOf(move[1]), codeOf(move[2]));
  return wasm.play_single(codeOf(move));
}

/** Any value as a number that wasm can take: see src/wasm/value_codes.rs. */
function codeOf(value: unknown): number {
  if (value === undefined) return VALUE_CODES.undefined;
  if (typeof value === "string") return codeOfString(value);
  if (typeof value !== "number" || !Number.isInteger(value)) return VALUE_CODES.junk;
  return value >= 0 && value < VALUE_CODES.tooFar ? value : VALUE_CODES.tooFar;
}

function codeOfString(text: string): number {
  if (text === "X") return VALUE_CODES.X;
  if (text === "O") return VALUE_CODES.O;
  return /^\d+$/.test(text) ? VALUE_CODES.numeral : VALUE_CODES.junk;
}

function read(report: Report, { k, width, height, first, variant }: GameRules): GameResult {
  const options = { k, width, height, first, ...optionsOf(variant) };
  const problems = report.problems();
  const moves = report.moves();
  const status = report.name();
  const turn = report.name();
  const winner = report.name();
  const rows = report.rows();
  const game = { options, moves, rows, status, turn, winner, lines: report.lines(), legalMoves: report.numbers() };
  return { valid: problems.length === 0, problems, game: game as Game };
}
