// The output of a solution with a known mistake, for a visitor who has none at hand.
import { validate } from "tictactoe-validator";
import { allBoards } from "tictactoe-validator/testing";

export const EXAMPLE_NOTE = "This is the output of a solution that lets O move after X has won.";

function wronglyAccepts(rows: string[]): boolean {
  const [problem] = validate(rows).problems;
  return problem?.code === "played-after-win" && problem.player === "O";
}

export function exampleOutput(): string {
  return Array.from(allBoards(), ({ rows, valid }) => (valid || wronglyAccepts(rows) ? "1" : "0")).join("");
}
