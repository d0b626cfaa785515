// The races of tictactoe-validator/game. This file runs in Node and in the browser alike.
import { loadGame, newGame, play } from "tictactoe-validator/game";
import { plainPlay } from "./baselines.mjs";
import { seeded } from "./boards.mjs";
import { race } from "./race.mjs";

/** @typedef {import("tictactoe-validator/game").Game} Game */
/** @typedef {import("tictactoe-validator/game").GameOptions} GameOptions */
/** @typedef {import("./race.mjs").Contestant} Contestant */

const CONNECT_FOUR = { k: 4, width: 7, height: 6, gravity: true };
const GOMOKU = { k: 5, width: 15, height: 15 };

/**
 * @param {GameOptions} options
 * @param {number} count
 * @returns {number[][]} the moves of games that were played at random to their end
 */
function randomGames(options, count) {
  const random = seeded(18);
  return Array.from({ length: count }, () => {
    const moves = [];
    for (let game = newGame(options); game.status === "ongoing"; game = play(game, moves.at(-1)).game) {
      moves.push(Number(game.legalMoves[random(game.legalMoves.length)]));
    }
    return moves;
  });
}

/**
 * Each input is one move, made in the game that the one before it left, as in an app.
 * @param {GameOptions} options
 * @param {number} count of games
 * @param {(game: Game, move: number) => Game} step
 * @returns {Contestant}
 */
function playing(options, count, step) {
  const start = newGame(options);
  let game = start;
  const run = (/** @type {number} */ move) => {
    game = step(game.status === "ongoing" ? game : start, move);
    return game.status !== "ongoing";
  };
  return { run, inputs: randomGames(options, count).flat(), total: count };
}

/**
 * One more move in a game that fills a square board row by row. No line is short enough to end it.
 * @param {number} side
 * @param {number} played
 * @returns {Contestant}
 */
function oneMove(side, played) {
  const cells = Array.from({ length: played }, (_, cell) => cell);
  const { game } = loadGame(cells, { k: side + 1, width: side, height: side });
  const run = (/** @type {Game} */ before) => play(before, played).game.moves.length;
  return { run, inputs: Array(10).fill(game), total: 10 * (played + 1) };
}

/** @returns {Record<string, number>} nanoseconds, by contestant */
export function games() {
  /** @type {(game: Game, move: number) => Game} */
  const step = (game, move) => play(game, move).game;
  return race(
    {
      plainPlay: playing(CONNECT_FOUR, 1000, plainPlay),
      "play, 7×6": playing(CONNECT_FOUR, 1000, step),
      "play, 15×15": playing(GOMOKU, 30, step),
      "play after 2,000 moves": oneMove(150, 2_000),
      "play after 20,000 moves": oneMove(150, 20_000),
      "play on 200×200": oneMove(200, 10),
      "play on 632×632": oneMove(632, 10),
    },
    15,
  );
}
