// The races of renju's fouls. This file runs in Node and in the browser alike.
import { fouls, isValid, RENJU } from "tictactoe-validator";
import { loadGame } from "tictactoe-validator/game";
import { foulsOn } from "../tests/package/support/renju.mjs";
import { randomGames } from "./game.mjs";
import { race } from "./race.mjs";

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

/** Such threes with fair counts, and a block that needs a foul, so that the search runs to its limit. */
export const UNDECIDED = [
  ".........O......OXX..O..X/...........XOO.....X..X.X/..XXXX....XX....XX..XXXO./..XXXX...XX....XXO.X.O.OO",
  "..XXXX..XX....XX...X..OX./..XXXX..X....XX.....X..X./..................XX....X/.........................",
  "........................./........................./........................./.........................",
  "........................./........................./........................./.........................",
  "........................./........................./........................./.........................",
  "........................./........................./........................./...OO.OOOO.OOOO.OOOO.OOOO",
  ".OOOO.OOOO.OOOO.OOOO.OOOO",
].join("/");

/** @returns {Record<string, number>} nanoseconds, by contestant */
export function renju() {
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

/** @type {import("./race.mjs").Suite} */
export const renjuSuite = { heading: "Renju", measure: renju, ratios: [["plainFouls", "fouls", { least: 10 }]] };
