// Hands a caller's moves to src/wasm/game.rs, and reads the game that it reports.
import { TURNS } from "#boundary";
import { Report } from "../report.js";
import { isList, isRecord, lengthOf } from "../values.js";
import { call, type GameExports } from "./engine.js";
import type { Game, GameResult } from "./types.js";

/** Plays `moves` up to the first bad one. If there is none, `next` goes on from there. */
export function replay(options: Game["options"], moves: unknown, next?: { move: unknown }): Replayed {
  return call((wasm, memory) => {
    const { k, width, height, first, gravity, overline } = options;
    wasm.start(k, width, height, first === "O", gravity, overline === "ignored");
    const isLegal = playAll(wasm, moves);
    if (isLegal && next) playOne(wasm, next.move);
    return { isLegal, result: read(new Report(memory, wasm.finish(!isLegal)), options) };
  });
}

interface Replayed {
  /** Whether `moves` were a legal game, whatever became of the next. */
  isLegal: boolean;
  result: GameResult;
}

/** A list may be of any length: the move after a full board is refused, whatever it is. */
function playAll(wasm: GameExports, moves: unknown): boolean {
  if (!isList(moves)) {
    wasm.refuse_list();
    return false;
  }
  for (let index = 0, count = lengthOf(moves); index < count; index++) {
    if (!playOne(wasm, moves[index])) return false;
  }
  return true;
}

/** What has not the shape of a move goes as NaN, which is no move either. */
function playOne(wasm: GameExports, move: unknown): number {
  if (!isRecord(move)) return wasm.play_number(typeof move === "number" ? move : NaN);
  const { cell, player } = move;
  const turn = player === "X" ? TURNS.X : player === "O" ? TURNS.O : TURNS.either;
  const isMove = typeof cell === "number" && (turn !== TURNS.either || player === undefined);
  return wasm.play_cell(isMove ? cell : NaN, turn);
}

function read(report: Report, options: Game["options"]): GameResult {
  const problems = report.problems();
  const moves = report.moves();
  const status = report.name();
  const turn = report.name();
  const winner = report.name();
  const rows = report.rows();
  const game = { options, moves, rows, status, turn, winner, lines: report.lines(), legalMoves: report.numbers() };
  return { valid: problems.length === 0, problems, game: game as Game };
}
