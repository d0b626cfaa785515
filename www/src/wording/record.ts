// The sentences about a record of moves.
import { type GameRecord, isUnread } from "../record.js";
import { count } from "./phrases.js";

export function howRead({ notation }: GameRecord): string {
  return `Read as moves: ${notation}.`;
}

/** For a record that has a bad move. */
export function faultHeadline({ played, problems }: GameRecord): string {
  return problems.some(isUnread) ? `Move ${played + 1} not read` : `Not valid: move ${played + 1}`;
}

/** What the board shows, and how the text was read. */
export function recordSummary(record: GameRecord): string {
  const { valid, played } = record;
  if (valid) return `${played === 1 ? "The move is" : `All ${played} moves are`} legal. ${howRead(record)}`;
  const shown = played === 0 ? "" : `The board shows the ${count(played, "move")} before it. `;
  // A game seldom goes wrong so soon.
  const advice = played < 2 ? " Are the game and the notation the right ones?" : "";
  return `${shown}${howRead(record)}${advice}`;
}
