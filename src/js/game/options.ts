// Checks a game's options as validateGame does, refuses those that a game cannot honour, and fills in the rest.
import { readRules, sizeOf, withKeys } from "../rule-options.js";
import type { Game } from "./types.js";

const KEYS = ["k", "width", "height", "first", "gravity", "overline"];

export function readOptions(options: unknown): Game["options"] {
  // Array methods pass an index where the options go.
  const given = options === undefined || typeof options === "number" ? {} : options;
  const rules = readRules(withKeys(given, "options", KEYS));
  const { k, first, gravity, overline } = rules;
  const { width, height } = sizeOf(rules);
  if (first === "either") throw new RangeError('options.first must be "X" or "O" in a game, but is "either".');
  if (k > 3 && rules.width * rules.height === 0) {
    throw new TypeError(`options.k is ${k}, so options.width and options.height are needed too.`);
  }
  return { k: k || 3, width, height, first, gravity, overline };
}
