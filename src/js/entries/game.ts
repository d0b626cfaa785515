// `tictactoe-validator/game`. A game is its options and its moves, and each call replays them.
//
// `newGame`, `play`, `undo` and `threats` take two statements for webpack 5.114. When its minifier inlines a function of
// one expression, it can lose a call in the argument: `play(undo(game), 2)` became `play(game, 2)`.

import { load, playAfter, threatsAfter, undoAfter } from "../calls/playing.js";
import type { Game, GameOptions, GameResult, SavedGame, Threats } from "../game-types.js";
import { type GameRules, readOptions } from "../options/game-rules.js";
import { isRecord } from "../values.js";

export type { Game, GameOptions, GameResult, SavedGame, Threats } from "../game-types.js";
export * from "../options/presets.js";
export type { Move, Player, Problem, ProblemCode } from "../types.js";

/** A game with no moves yet. */
export function newGame(options?: GameOptions): Game {
  const { game } = loadGame([], options);
  return game;
}

/**
 * The game after `move`, or else what is wrong with it and the game as it was. A move is a number from 0, which is a
 * cell (with `gravity`, a column), a `[row, column]` pair, or an object: `{ cell }`, `{ row, column }`, `{ row, col }`,
 * `{ x, y }` or with `gravity` `{ column }`, each with an optional `player`. It may be any value: a bad move never throws.
 */
export function play(game: SavedGame, move: unknown): GameResult {
  const [rules, moves] = opened(game);
  return orThrow(playAfter(rules, moves, move));
}

/** The game without its last move. At the start, it is the same game. */
export function undo(game: SavedGame): Game {
  const [rules, moves] = opened(game);
  return orThrow(undoAfter(rules, moves));
}

/** For each player, the moves that would win at once if it were their turn. There are none once the game is over. */
export function threats(game: SavedGame): Threats {
  const [rules, moves] = opened(game);
  return orThrow(threatsAfter(rules, moves));
}

/** The game that an array of moves makes, up to the first bad one. `moves` may be any value. */
export function loadGame(moves: unknown, options?: GameOptions | number): GameResult {
  return load(readOptions(options), moves);
}

/** A string is the reason why a saved game's moves are not legal. */
function orThrow<Answer extends object>(answer: Answer | string): Answer {
  if (typeof answer === "string") throw noGame(answer);
  return answer;
}

function opened(game: unknown): [GameRules, moves: unknown] {
  const { options, moves } = isRecord(game) ? game : ({} as Record<string, unknown>);
  // The defaults would turn a game that has lost its options into another game.
  if (!isRecord(options)) throw noGame("It has no options.");
  try {
    return [readOptions(options), moves];
  } catch (error) {
    // A full call stack, or an exception from a getter, says nothing about the game.
    throw error instanceof Error && error.message.startsWith("options") ? noGame(error.message) : error;
  }
}

function noGame(reason: string): TypeError {
  return new TypeError(`This is no legal game. ${reason} Make one with newGame, or from its moves with loadGame.`);
}
