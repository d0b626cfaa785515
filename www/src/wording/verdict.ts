// The sentences of the verdict card.
import type { Verdict } from "tictactoe-validator";
import { foulsOf, overlinesOf } from "../answers.js";
import { fitsInLink } from "../link.js";
import { isBlank, longestSide, type Setup, sizeOf } from "../setup.js";
import { refusalOf, type Work } from "../work.js";
import { lossNote, presetHint, refusalAdvice } from "./inputs.js";
import { list, place, sizeName } from "./phrases.js";

function standing({ status, winner, turn }: Verdict): string {
  if (status === "won") return `${winner} won`;
  if (status === "draw") return "a draw";
  return turn === "either" ? "X or O to move" : `${turn} to move`;
}

export function headline(verdict: Verdict): string {
  if (verdict.valid) return `Valid: ${standing(verdict)}`;
  return verdict.problems.length > 1 ? `Not valid: ${verdict.problems.length} reasons` : "Not valid";
}

function allOf(lines: number[][]): string {
  if (lines.length === 1) return "the line";
  return lines.length === 2 ? "both lines" : "every line";
}

/** For a valid board, which has no problems to list. */
export function explanation({ status, lines, winningMoves }: Verdict, setup: Setup): string {
  if (isBlank(setup)) return "Every game starts here. Place a mark, paste a board or try an example.";
  const fouls = list(foulsOf(setup), ({ cell, code }) => `${place(cell, setup)} (${code})`);
  if (fouls) return `A legal game reaches this board. X may not play at ${fouls}.`;
  if (status === "ongoing") return "A legal game reaches this board, and it is not over yet.";
  if (status === "draw") return "No move is left, and nobody has won.";
  const ends = "A legal game ends on this board.";
  if (winningMoves.length > 1) return `${ends} One of ${winningMoves.length} marks was the winning move.`;
  return `${ends} The last mark, at ${place(winningMoves[0] ?? 0, setup)}, completed ${allOf(lines)}.`;
}

function overlineNote(setup: Setup): string | null {
  const [run, ...others] = overlinesOf(setup);
  if (!run) return null;
  const where = `from ${place(run[0] ?? 0, setup)} to ${place(run.at(-1) ?? 0, setup)}`;
  const more = others.length > 0 ? " Nor does any other run that is too long." : "";
  return `The ${run.length} in a row ${where} do not win: it takes exactly ${setup.k}.${more}`;
}

/** What a person may not have meant, or may not expect. */
export function warnings(work: Work): string[] {
  const { setup } = work;
  const { width, height } = sizeOf(setup);
  const mostMarksOfOnePlayer = Math.ceil((width * height) / 2);
  const kIsOutOfReach = setup.k > longestSide(setup) || setup.k > mostMarksOfOnePlayer;
  return [
    refusalAdvice(work),
    lossNote(work),
    presetHint(work),
    refusalOf(work) ? null : overlineNote(setup),
    kIsOutOfReach ? `Nobody can get ${setup.k} in a row on a ${sizeName(setup)} board.` : null,
    fitsInLink(setup) ? null : "This board is too large for a link, so a reload loses it. Copy the text to keep it.",
  ].filter((warning) => warning !== null);
}
