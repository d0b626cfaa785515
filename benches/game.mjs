// The races of playing, and of checking a list of moves.
import { validateGame } from "tictactoe-validator";
import { CONNECT_FOUR, GOMOKU, loadGame, newGame, play, RENJU, threats } from "tictactoe-validator/game";
import { plainPlay } from "./baselines.mjs";
import { seeded } from "./boards.mjs";
import { race } from "./race.mjs";

/** @typedef {import("tictactoe-validator/game").Game} Game */
/** @typedef {import("tictactoe-validator/game").GameOptions} GameOptions */
/** @typedef {import("./race.mjs").Contestant} Contestant */

/**
 * @param {GameOptions} options
 * @param {number} count
 * @returns {number[][]} the moves of games that were played at random to their end
 */
export function randomGames(options, count) {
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
 * The threats of each game in which `playing` makes a move. They are saved games, as the whole would not fit the cache.
 * @param {GameOptions} options
 * @param {number} count of games
 * @returns {Contestant}
 */
function looking(options, count) {
  let total = 0;
  const inputs = randomGames(options, count).flatMap((numbers) => {
    const { moves } = loadGame(numbers, options).game;
    return numbers.map((_, played) => {
      const { game } = loadGame(numbers.slice(0, played), options);
      if (game.turn === "X") total += game.legalMoves.filter((move) => play(game, move).game.winner).length;
      return { options: game.options, moves: moves.slice(0, played) };
    });
  });
  const run = (/** @type {Game} */ game) => Number(game.moves.length % 2 === 0) * threats(game).X.length;
  return { run, inputs, total };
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

/**
 * One long game as cells, and as `{ row, col }`.
 * @param {number} count of moves
 * @returns {import("./race.mjs").Times}
 */
function longList(count) {
  const side = Math.ceil(Math.sqrt(count));
  const cells = Array.from({ length: count }, (_, cell) => cell);
  const places = cells.map((cell) => ({ row: Math.floor(cell / side), col: cell % side }));
  const run = (/** @type {unknown[]} */ moves) =>
    validateGame(moves, { k: side + 1, width: side, height: side }).played;
  const name = count.toLocaleString("en");
  const [numbers, objects] = [
    { run, inputs: [cells], total: count },
    { run, inputs: [places], total: count },
  ];
  return race({ [`${name} numbers`]: numbers, [`${name} objects`]: objects }, 5);
}

function singleMoves() {
  /** @type {(game: Game, move: number) => Game} */
  const step = (game, move) => play(game, move).game;
  return race(
    {
      plainPlay: playing(CONNECT_FOUR, 300, plainPlay),
      "play, 7×6": playing(CONNECT_FOUR, 300, step),
      "play, 15×15": playing(GOMOKU, 10, step),
      "play, renju": playing(RENJU, 10, step),
      "threats, 7×6": looking(CONNECT_FOUR, 300),
      "threats, 15×15": looking(GOMOKU, 10),
      "play after 2,000 moves": oneMove(150, 2_000),
      "play after 20,000 moves": oneMove(150, 20_000),
      "play on 200×200": oneMove(200, 10),
      "play on 632×632": oneMove(632, 10),
    },
    11,
  );
}

/** @type {import("./race.mjs").Suite} */
export const games = {
  heading: "Playing",
  measure: singleMoves,
  processes: 3,
  ratios: [
    ["play, 7×6", "plainPlay", { most: 12 }],
    ["play, renju", "play, 15×15", { most: 4 }],
    ["threats, 7×6", "play, 7×6", { most: 2 }],
    ["threats, 15×15", "play, 15×15", { most: 2 }],
    // Ten times the moves, and ten times the cells. Larger answers cost the garbage collector more for each.
    ["play after 20,000 moves", "play after 2,000 moves", { most: 20 }],
    ["play on 632×632", "play on 200×200", { most: 25 }],
  ],
};

/** @type {import("./race.mjs").Suite} */
export const longLists = {
  heading: "Playing",
  measure: () => ({ ...longList(50_000), ...longList(500_000) }),
  ratios: [
    ["50,000 objects", "50,000 numbers", { most: 3 }],
    ["500,000 objects", "500,000 numbers", { most: 3 }],
    ["500,000 objects", "50,000 objects", { most: 30 }],
  ],
};
