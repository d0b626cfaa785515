// Games as an app meets them: of random moves, and stopped at a random one.
import { loadGame } from "tictactoe-validator/game";
import { seeded, shuffled } from "./boards.mjs";

/** @typedef {import("tictactoe-validator/game").GameOptions & { k: number, width: number, height: number }} Rules */

/**
 * @param {Rules} rules
 * @param {number} count
 * @returns {import("tictactoe-validator/game").Game[]} each with at least one move
 */
export function positions(rules, count) {
  const random = seeded(35);
  const { width, height, gravity } = rules;
  const everyMove = Array.from({ length: width * height }, (_, cell) => (gravity ? cell % width : cell));
  return Array.from({ length: count }, () => {
    // Loading stops at the end of the game, or at a foul.
    const { moves } = loadGame(shuffled(everyMove, random), rules).game;
    return loadGame(moves.slice(0, 1 + random(moves.length)), rules).game;
  });
}

/** @typedef {{ x: string | number, o: string | number, empty: string | number | null }} Form */

/**
 * It comes through JSON, as a client's would.
 * @param {string[]} rows
 * @param {Form} form
 * @returns {unknown[][]} the board as `board[row][column]`
 */
export function gridOf(rows, { x, o, empty }) {
  /** @type {Record<string, unknown>} */
  const values = { X: x, O: o, ".": empty };
  return JSON.parse(JSON.stringify(rows.map((row) => [...row].map((mark) => values[mark]))));
}
