// Every suite, in the order of the report. `npm run bench -- renju classic` runs only those.
import { allForms, letters, numbers, words } from "./app-boards.mjs";
import { classic } from "./classic.mjs";
import { connectFour, hardGravity } from "./connect-four.mjs";
import { functions } from "./functions.mjs";
import { games, longLists } from "./game.mjs";
import { largeBoards } from "./large-boards.mjs";
import { renjuSuite } from "./renju.mjs";
import { repairs } from "./repairs.mjs";

/** @type {Record<string, import("./race.mjs").Suite>} */
export const SUITES = {
  numbers,
  words,
  letters,
  allForms,
  functions,
  classic,
  connectFour,
  largeBoards,
  games,
  longLists,
  renju: renjuSuite,
  repairs,
  hardGravity,
};
