// The races with gravity. This file runs in Node and in the browser alike.
import { isValid, validateGame } from "tictactoe-validator";
import { dropOrder } from "./baselines.mjs";
import { rowsOf, seeded } from "./boards.mjs";
import { race } from "./race.mjs";

const CONNECT_FOUR = { k: 4, width: 7, height: 6, gravity: true };
const GAMES = 2000;

/** The slowest that `npm run hunt -- gravity` has found. No game reaches any of them. */
const HARDEST = {
  "slowest 7×6": { k: 4, text: "X.X..XO/OXXXOOX/XXXOXXX/XOOXOOO/OXOOXXO/OOOXOOX" },
  "slowest 8×7": { k: 4, text: ".O.....X/.X.OX.XO/.XXXX.OX/XOXOXXXO/OOXXOOOX/XXOOOXXO/OOOXOOOX" },
  "slowest 8×7, any k": { k: 9, text: "XXOXX.../OXXXO.XX/XOOXXOOX/XOXOOXXO/XXXOXOOX/OOOOOXXO/OXOOXOOO" },
};

/** @returns {string[][]} the last boards of games of random moves */
function randomGames() {
  const random = seeded(4);
  return Array.from({ length: GAMES }, () => {
    const heights = Array(7).fill(0);
    const moves = [];
    while (moves.length < 42) {
      const column = random(7);
      if (heights[column] < 6) moves.push([5 - heights[column]++, column]);
    }
    return rowsOf(validateGame(moves, CONNECT_FOUR).position.rows.join(""), 7);
  });
}

/** @returns {Record<string, number>} nanoseconds, by contestant */
export function connectFour() {
  const games = { inputs: randomGames(), total: GAMES };
  const hardest = Object.entries(HARDEST).map(([name, { k, text }]) => [
    name,
    { run: (/** @type {string[]} */ rows) => isValid(rows, { k, gravity: true }), inputs: [text.split("/")], total: 0 },
  ]);
  const ordinary = {
    dropOrder: { ...games, run: dropOrder },
    "isValid, 7×6": { ...games, run: (/** @type {string[]} */ rows) => isValid(rows, CONNECT_FOUR) },
  };
  // Apart, because a long search between the laps would start each one cold, which weighs most on the shortest.
  return { ...race(ordinary, 15), ...race(Object.fromEntries(hardest), 15) };
}
