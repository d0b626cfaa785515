// The races of tictactoe-validator/game. This file runs in Node and in the browser alike.
import { loadGame, newGame, play } from "tictactoe-validator/game";
import { plainPlay } from "./baselines.mjs";
import { seeded } from "./boards.mjs";
import { race } from "./race.mjs";

/** @typedef {import("tictactoe-validator/game").Game} Game */
/** @typedef {import("./race.mjs").Contestant} Contestant */

const CONNECT_FOUR = { k: 4, width: 7, height: 6, gravity: true };
const GOMOKU = { k: 5, width: 15, height: 15 };

/**
 * Every move of some random games, each with the game before it.
 * @param {import("tictactoe-validator/game").GameOptions} options
 * @param {number} count of games
 * @param {(game: Game, move: number) => Game} step
 * @returns {Contestant} whose score is the number of games that end
 */
function randomGames(options, count, step) {
  const random = seeded(18);
  const inputs = [];
  for (let round = 0; round < count; round++) {
    for (let game = newGame(options); game.status === "ongoing"; ) {
      const move = Number(game.legalMoves[random(game.legalMoves.length)]);
      inputs.push({ game, move });
      game = step(game, move);
    }
  }
  const run = (/** @type {{ game: Game, move: number }} */ { game, move }) => step(game, move);
  return { inputs, run, score: '(answer.status !== "ongoing")', total: count };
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
      plainPlay: randomGames(CONNECT_FOUR, 1000, plainPlay),
      "play, 7×6": randomGames(CONNECT_FOUR, 1000, step),
      "play, 15×15": randomGames(GOMOKU, 30, step),
      "play after 2,000 moves": oneMove(150, 2_000),
      "play after 20,000 moves": oneMove(150, 20_000),
      "play on 100×100": oneMove(100, 10),
      "play on 316×316": oneMove(316, 10),
    },
    15,
  );
}
