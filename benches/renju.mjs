// The races of renju's fouls and verdicts. This file runs in Node and in the browser alike.
import { fouls, GOMOKU, isValid, RENJU } from "tictactoe-validator";
import { loadGame } from "tictactoe-validator/game";
import { foulsOn } from "../tests/package/support/renju.mjs";
import { blockBoard, clumpedGame } from "../tests/package/support/renju-clumps.mjs";
import { largeBoard, seeded } from "./boards.mjs";
import { randomGames } from "./game.mjs";
import { positions } from "./positions.mjs";
import { median, race } from "./race.mjs";

export const ANY_SIZE = { k: 5, renju: true };

/** The slowest for `fouls` that a hunt has found. The test of its slowest cell goes 46 marks deep. */
export const NESTED_THREES = [
  "OX..X.X..O......OXX..O..X/O..O.X.....XOO.....X..X.X/XO..X.OX..XX....XX..XXXO./....X.O..XX....XXO.X.O.OO",
  "...XX...XX....XX...X..OX./.X.O...XX....XX.....X..X./.XX...XX....XX....XX....X/..XX.XX....XX....XX.OXO..",
  "X...XX....XX....XX....OO./XX.X.....XX....XX....XXX./.XX.....XX....XX....XX.../XO..X..XX....XX....XX.OXX",
  "OOO...XX....XX....XX..O.O/X....XX....XX....XX....../..O.XX....XX....XX....XX./X..XX....XX....XX....XX.O",
  ".OX.....XX....XX....XX.../..OOO..XX....XX....XX..../X...O.XX....XX....XX....O/O....XX....XX....XX...XX.",
  "O.OOO.....XX....XX....X../..OO..O..XX....XX..XO.X../O.O.X.X.XX..X.XX...O.XXX./.O..OX..X...............X",
  ".O........O..X.......X...",
].join("/");

/** A block on which the search runs to its limit, in a corner of 25×25. */
export const UNDECIDED = [
  ...[
    "O.O..O.....O.O./.X............./...........O.../.........O...../...............",
    "X.........O.O.O/X...XXX......../....XXX......../.O..XXX....O.../..O.XXX......O.",
    ".O...........X./.O...X........./..........O..../X.....O......../...............",
  ].flatMap((rows) => rows.split("/")),
  ...Array(10).fill(""),
]
  .map((row) => row.padEnd(25, "."))
  .join("/");

/** @returns {Record<string, number>} nanoseconds, by contestant */
function foulsAndSlowest() {
  const boards = randomGames(RENJU, 40).map((moves, index) => loadGame(moves.slice(0, 4 * index + 4), RENJU).game.rows);
  const plain = (/** @type {string[]} */ rows) => foulsOn({ width: 15, height: 15, cells: [...rows.join("")] });
  const [score, total] = ["answer.length", boards.flatMap(plain).length];
  return race(
    {
      plainFouls: { run: plain, inputs: boards, score, total },
      fouls: { run: (rows) => fouls(rows, RENJU), inputs: Array(20).fill(boards).flat(), score, total: 20 * total },
      "slowest fouls": { run: (text) => fouls(text, ANY_SIZE), inputs: [NESTED_THREES], score, total: 181 },
      "slowest renju board": { run: (text) => isValid(text, ANY_SIZE), inputs: [UNDECIDED], total: 0 },
    },
    9,
  );
}

/** @returns {Record<string, number>} the same boards under both rules, less any that only one of them allows */
function verdicts() {
  const random = { below: seeded(33) };
  const sets = {
    "random games": positions(RENJU, 500),
    "crowded games": Array.from({ length: 200 }, () => clumpedGame(random)),
  };
  const contestants = Object.entries(sets).flatMap(([name, games]) => {
    const inputs = games.map(({ rows }) => rows).filter((rows) => isValid(rows, GOMOKU));
    return Object.entries({ renju: RENJU, gomoku: GOMOKU }).map(([game, rules]) => {
      const run = (/** @type {string[]} */ rows) => isValid(rows, rules);
      return [`${game}, ${name}`, { run, inputs, total: inputs.length }];
    });
  });
  return race(Object.fromEntries(contestants), 15);
}

/** @returns {Record<string, number>} */
function blocks() {
  const random = { below: seeded(34) };
  const boards = Array.from({ length: 200 }, () => blockBoard(random));
  /** @type {(boards: string[][]) => string[]} */
  const middleOf = (boards) => {
    const times = boards.map((rows) => {
      const start = performance.now();
      // A browser's clock is coarse.
      for (let round = 0; round < 5; round++) isValid(rows, RENJU);
      return performance.now() - start;
    });
    return boards[times.indexOf(median(times))] ?? [];
  };
  /** @type {(rows: string[], rules: object) => import("./race.mjs").Contestant} */
  const check = (rows, rules) => ({ run: () => isValid(rows, rules), inputs: [rows], total: +isValid(rows, rules) });
  return race(
    {
      "median block": check(middleOf(boards), RENJU),
      "median invalid block": check(middleOf(boards.filter((rows) => !isValid(rows, RENJU))), RENJU),
      "2000×2000, k = 5": check(largeBoard(2000), { k: 5 }),
    },
    7,
  );
}

/** @type {import("./race.mjs").Suite} */
export const renjuSuite = {
  heading: "Renju",
  measure: () => ({ ...verdicts(), ...blocks(), ...foulsAndSlowest() }),
  ratios: [
    ["renju, random games", "gomoku, random games", { most: 5 }],
    ["renju, crowded games", "gomoku, crowded games"],
    ["2000×2000, k = 5", "median block", { least: 1 }],
    ["2000×2000, k = 5", "median invalid block", { least: 1 }],
    ["plainFouls", "fouls", { least: 10 }],
  ],
};
