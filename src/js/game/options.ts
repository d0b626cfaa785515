// Checks a game's options as validateGame does, refuses those that a game cannot honour, and fills in the rest.
import { readRules, sizeOf, withKeys } from "../rule-options.js";
import type { Game } from "./types.js";

const KEYS = ["k", "width", "height", "first", "gravity", "overline"];
const FOR_READING = ["symbols", "notation", "base"];

export function readOptions(options: unknown): Game["options"] {
  // Array methods pass an index where the options go.
  const isGiven = options !== undefined && typeof options !== "number";
  const given = withKeys(isGiven ? options : {}, "options", KEYS, FOR_READING);
  const refused = FOR_READING.find((key) => given[key] !== undefined);
  if (refused)
    throw new TypeError(`options.${refused} is not for a game. Give it to validateGame, and load its moves.`);
  const rules = readRules(given);
  const { k, first, gravity, overline } = rules;
  const { width, height } = sizeOf(rules);
  if (first === "either") throw new RangeError('options.first must be "X" or "O" in a game, but is "either".');
  if (k > 3 && rules.width * rules.height === 0) {
    throw new TypeError(`options.k is ${k}, so options.width and options.height are needed too.`);
  }
  return { k: k || 3, width, height, first, gravity, overline };
}
