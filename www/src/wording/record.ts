// The sentences about a record of moves.
import { type GameRecord, isUnread } from "../record.js";

export function howRead({ notation }: GameRecord): string {
  return `Read as moves: ${notation}.`;
}

/** For a record that has a bad move. */
export function faultHeadline({ played, problems }: GameRecord): string {
  return problems.some(isUnread) ? `Move ${played + 1} not read` : `Not valid: move ${played + 1}`;
}

function goodMoves({ valid, played }: GameRecord): string {
  if (played === 0) return "";
  if (valid) return played === 1 ? "The move is legal. " : `All ${played} moves are legal. `;
  return played === 1 ? "The move before it is legal. " : `The ${played} moves before it are legal. `;
}

export function recordSummary(record: GameRecord): string {
  // A game seldom goes wrong so soon.
  const advice = !record.valid && record.played < 2 ? " Are the game and the notation the right ones?" : "";
  return goodMoves(record) + howRead(record) + advice;
}
