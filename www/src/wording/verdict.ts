// The sentences of the verdict card.
import type { Verdict } from "tictactoe-validator";
import { fitsInLink } from "../link.js";
import { isBlank, type Setup, sizeOf } from "../setup.js";
import { marksCutOff, type Work } from "../work.js";
import { count, place, sizeName } from "./phrases.js";

function standing({ status, winner, turn }: Verdict): string {
  if (status === "won") return `${winner} won`;
  if (status === "draw") return "a draw";
  return turn === "either" ? "X or O to move" : `${turn} to move`;
}

export function headline(verdict: Verdict): string {
  if (verdict.valid) return `Valid: ${standing(verdict)}`;
  return verdict.problems.length > 1 ? `Not valid: ${verdict.problems.length} reasons` : "Not valid";
}

/** For a valid board, which has no problems to list. */
export function explanation({ status, lines, winningMoves }: Verdict, setup: Setup): string {
  if (isBlank(setup)) return "Every game starts here. Click a cell to mark it, paste a board or try an example.";
  if (status === "ongoing") return "A legal game reaches this board, and it is not over yet.";
  if (status === "draw") return "The board is full, and nobody has won.";
  const [move = 0] = winningMoves;
  const what = lines.length === 1 ? "the line" : lines.length === 2 ? "both lines" : "every line";
  const how =
    winningMoves.length === 1
      ? `The last mark, at ${place(move, setup)}, completed ${what}.`
      : `Any of ${winningMoves.length} marks can have been the last one, which completed ${what}.`;
  return `A legal game ends on this board. ${how}`;
}

export function cutWarning(work: Work): string | null {
  const marks = marksCutOff(work);
  if (marks === 0) return null;
  return `This size leaves out ${count(marks, "mark")}. Enlarge the board or undo to get ${marks === 1 ? "it" : "them"} back.`;
}

/** What a person may not have meant, or may not expect. */
export function warnings(work: Work): string[] {
  const { setup } = work;
  const { width, height } = sizeOf(setup);
  const kIsOutOfReach = setup.k > Math.min(Math.max(width, height), Math.ceil((width * height) / 2));
  return [
    cutWarning(work),
    kIsOutOfReach ? `Nobody can get ${setup.k} in a row on a ${sizeName(setup)} board.` : null,
    fitsInLink(setup) ? null : "This board is too large for a link, so a reload loses it. Copy the text to keep it.",
  ].filter((warning) => warning !== null);
}
