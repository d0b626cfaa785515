import {
  BatchStatus,
  isValid,
  type Move,
  type Options,
  type Player,
  type ProblemCode,
  proofGame,
  repair,
  type Verdict,
  validate,
  validateBatch,
  validateGame,
  validateMove,
} from "tictactoe-validator";
import { type Game, loadGame, newGame, play, undo } from "tictactoe-validator/game";
import * as slim from "tictactoe-validator/slim";
import { allBoards, grade, HARNESSES } from "tictactoe-validator/testing";
import type wasm from "tictactoe-validator/wasm";

function describe(verdict: Verdict): string {
  switch (verdict.status) {
    case "won":
      return `${verdict.winner satisfies Player} won`;
    case "ongoing":
      return `${verdict.turn satisfies Player | "either"} to move`;
    case "draw":
    case "unreachable":
      return verdict.rows.join("/");
    case "unreadable":
      return `${verdict.rows satisfies null}`;
    default:
      return verdict satisfies never;
  }
}

function describeGame(game: Game): string {
  if (game.status === "won") return `${game.winner satisfies Player} won`;
  return game.status === "ongoing" ? `${game.turn satisfies Player} to move` : `${game.turn satisfies null}`;
}

const { game } = loadGame(validateGame("b2 a1", { notation: "algebraic" }).moves);
const options: Options = { k: 3, first: "either", symbols: { x: 1, o: [2, "o"], empty: null } };
const verdict = validate("XXX/OO./...");
const step = validateMove("X../.../...", "X../.O./...");

export const results = {
  won: describe(verdict),
  height: verdict.valid ? verdict.rows.length : 0,
  cell: step.valid ? step.move.cell : -1,
  code: validateGame([4, [1, 1]]).problems[0]?.code satisfies ProblemCode | undefined,
  proof: proofGame([1, null, null, null, null, null, null, null, null], options) satisfies Move[] | null,
  game: describeGame(undo(play({ options: game.options, moves: game.moves }, 0).game)),
  filtered: ["X../.../...", "O../.../..."].filter(isValid),
  ongoing: validateBatch(new Uint8Array(9))[0] === BatchStatus.Ongoing,
  valid: [...allBoards()].filter(({ valid }) => valid).length,
  wrong: grade((rows) => isValid(rows satisfies string[])).wrong,
};

export const gradePrinted = (printed: string) => [grade(printed).wrong, HARNESSES[0]?.below] as const;

export const start = (compiled: typeof wasm) => slim.init(compiled);

/** Never called. Each line is an error only while the types are exact. */
export function mistakes(): void {
  // @ts-expect-error: an unreadable board has no rows
  verdict.rows.length;
  // @ts-expect-error: only a won game has a winner
  verdict.valid && verdict.winner.length;
  // @ts-expect-error: an unreadable board has no repair
  repair(null).rows;
  // @ts-expect-error: no such player
  validate("", { first: "Z" });
  // @ts-expect-error: no such option
  slim.validate("", { size: 3 });
  // @ts-expect-error: init takes the wasm, not its address
  slim.init("tictactoe-validator.wasm");
  // @ts-expect-error: only a game that goes on has a turn
  game.turn.length;
  // @ts-expect-error: a game has one first player
  newGame({ first: "either" });
  // @ts-expect-error: a game counts from 0
  newGame({ base: 1 });
  // @ts-expect-error: play takes the game, not the result that holds it
  play(play(game, 0), 1);
  // @ts-expect-error: a solution is a function
  grade(true);
}
