// The races with gravity.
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

function ordinaryBoards() {
  const games = { inputs: randomGames(), total: GAMES };
  const run = (/** @type {string[]} */ rows) => isValid(rows, CONNECT_FOUR);
  return race({ dropOrder: { ...games, run: dropOrder }, "isValid, 7×6": { ...games, run } }, 21);
}

function hardestBoards() {
  const hardest = Object.entries(HARDEST).map(([name, { k, text }]) => [
    name,
    { run: (/** @type {string[]} */ rows) => isValid(rows, { k, gravity: true }), inputs: [text.split("/")], total: 0 },
  ]);
  return race(Object.fromEntries(hardest), 7);
}

/** @type {import("./race.mjs").Suite} */
export const connectFour = {
  heading: "Row strings and batches",
  measure: ordinaryBoards,
  processes: 5,
  ratios: [["dropOrder", "isValid, 7×6", { least: 3 }]],
};

/** @type {import("./race.mjs").Suite} */
export const hardGravity = { heading: "Slowest inputs", measure: hardestBoards, ratios: [] };
