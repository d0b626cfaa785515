// Compares a solution's answers with the package's, and picks the boards that show its mistakes best.
import { proofGame, validate } from "tictactoe-validator";
import type { Verdict } from "../types.js";
import { describe } from "../values.js";
import { allBoards } from "./boards.js";
import { type Answer, calledAnswer } from "./called.js";
import { printedAnswers } from "./printed.js";

export interface Mistake {
  /** In the classic form, with spaces. */
  board: string[];
  expected: boolean;
  /** `null` if the solution threw or gave no boolean. */
  got: boolean | null;
  /** What the solution did in place of giving a boolean, if it gave none, and why `expected` is right. */
  reason: string;
}

export interface Grade {
  total: number;
  wrong: number;
  /** For each kind of board that the solution gets wrong, the one with the fewest marks. The smallest comes first. */
  examples: Mistake[];
}

/**
 * Grades a solution of the classic problem on all 19,683 boards. A throw or an answer that is no boolean is wrong.
 *
 * @param solution A function, which is called on each board, written with spaces. Or the text that a program printed: a
 * character for each board in the order of `allBoards`, which is `1` for true, `0` for false or `E` for a call that
 * failed. White space is ignored. `HARNESSES` has the lines that print it.
 * @throws RangeError if the text has any other character, or another number of them.
 */
export function grade(solution: ((rows: string[]) => unknown) | string): Grade {
  const boards = Array.from(allBoards(), ({ rows, valid }) => ({
    board: rows.map((row) => row.replaceAll(".", " ")),
    expected: valid,
  }));
  const answers = answersOf(solution, boards);
  const smallest = new Map<string, Mistake>();
  let wrong = 0;
  for (const [index, { board, expected }] of boards.entries()) {
    const { got, failure } = answers[index] as Answer;
    if (got === expected) continue;
    wrong++;
    const verdict = validate(board);
    // Giving no boolean is a kind apart, or a smaller board with a wrong answer could hide an exception.
    const kind = `${verdict.problems[0]?.code} ${verdict.status} ${verdict.winner} ${got === null}`;
    const known = smallest.get(kind);
    if (known && marks(known.board) <= marks(board)) continue;
    smallest.set(kind, { board, expected, got, reason: failure ? `${failure} ${reason(verdict)}` : reason(verdict) });
  }
  const examples = [...smallest.values()].sort((a, b) => marks(a.board) - marks(b.board));
  return { total: boards.length, wrong, examples };
}

function answersOf(solution: Parameters<typeof grade>[0], boards: { board: string[] }[]): Answer[] {
  if (typeof solution === "string") return printedAnswers(solution, boards.length);
  if (typeof solution === "function") return boards.map(({ board }) => calledAnswer(solution, board));
  throw new TypeError(
    "solution must be a function that takes three row strings, or a program's output as a string, " +
      `but is ${describe(solution)}.`,
  );
}

function marks(board: string[]): number {
  return board.join("").replaceAll(" ", "").length;
}

function reason(verdict: Verdict): string {
  if (!verdict.valid) return verdict.problems[0]?.message ?? "";
  const moves = (proofGame(verdict.rows) ?? []).map(
    ({ cell, player }) => `${player} row ${Math.floor(cell / 3) + 1}, column ${(cell % 3) + 1}`,
  );
  if (moves.length === 0) return "Every game starts from the blank board.";
  return `These legal moves reach the board, and then ${standing(verdict)}: ${moves.join("; ")}.`;
}

function standing({ winner, turn }: Verdict): string {
  if (winner) return `${winner} has won`;
  return turn ? `it is ${turn}'s turn` : "the game is a draw";
}
