// Hunts for a text whose time grows faster than its length. It repeats every string of a few of the reader's and
// the move parser's tokens, and reports the worst growth at ten times the length.
import { validate, validateGame } from "tictactoe-validator";
import { milliseconds } from "./driver.mjs";

/** Ten times as many lines are still below the limit on lines. */
const REPEATS = 800;
/** How many of each reader's texts are measured with care: those that grew most in a first, short try. */
const SUSPECTS = 40;
/** Ten times the length takes 10 times as long if the time is linear, and 100 if it is quadratic. */
const MOST_GROWTH = 20;

const BOARD_TOKENS = [..."X.-_ 01a\n\t|,;/[](){'\"`:=!#>\\", "ab", "((", "```", "❌", "🔴", "│", "─", "&nbsp;"];
const MOVE_TOKENS = [...'01a \n\t.,;:-_()[]{}"X', "10", "Red", "é"];
/** What is never closed shows only when something follows it. */
const ENDINGS = ["", "\nab"];

/** @typedef {{ unit: string, ending: string }} Text */
/** @typedef {Text & { long: number, times: number, excess: number }} Growth */

/** @type {Record<string, [string[], (text: string) => unknown]>} */
const READERS = {
  "a board of 3×3": [BOARD_TOKENS, (text) => validate(text)],
  "a board with only k": [BOARD_TOKENS, (text) => validate(text, { k: 3 })],
  "a board in digits": [BOARD_TOKENS, (text) => validate(text, { k: 3, symbols: { x: 1, o: 11, empty: 0 } })],
  "moves as cells": [
    MOVE_TOKENS,
    (text) => validateGame(text, { k: 9, width: 64, height: 64, notation: "cell", base: 0 }),
  ],
  "moves as columns": [
    MOVE_TOKENS,
    (text) => validateGame(text, { k: 9, width: 7, height: 512, gravity: true, notation: "column", base: 0 }),
  ],
  "moves as pairs": [
    MOVE_TOKENS,
    (text) => validateGame(text, { k: 9, width: 64, height: 64, notation: "row-column", base: 0 }),
  ],
  "moves in algebraic": [
    MOVE_TOKENS,
    (text) => validateGame(text, { k: 9, width: 26, height: 26, notation: "algebraic" }),
  ],
};

/** @type {(tokens: string[], length: number) => string[]} every string of 1 to so many tokens */
const strings = (tokens, length) =>
  length === 0 ? [] : ["", ...strings(tokens, length - 1)].flatMap((start) => tokens.map((token) => start + token));

/** @type {(read: (text: string) => unknown, text: Text, repeats: number, rounds: number) => Growth} */
function grow(read, { unit, ending }, repeats, rounds) {
  const [shortText, longText] = [unit.repeat(repeats) + ending, unit.repeat(10 * repeats) + ending];
  const short = milliseconds(() => read(shortText), rounds);
  const long = milliseconds(() => read(longText), rounds);
  return { unit, ending, long, times: long / short, excess: long - 10 * short };
}

/** @type {(all: Growth[], count: number) => Growth[]} */
const mostExcess = (all, count) => all.toSorted((a, b) => b.excess - a.excess).slice(0, count);

/** @type {(read: (text: string) => unknown, texts: Text[]) => Growth} */
function worstOf(read, texts) {
  const tried = texts.map((text) => grow(read, text, REPEATS / 10, 1));
  // One round is noisy, so more are tried again than are kept.
  const again = mostExcess(tried, 10 * SUSPECTS).map((text) => grow(read, text, REPEATS / 10, 3));
  const measured = mostExcess(again, SUSPECTS).map((text) => grow(read, text, REPEATS, 5));
  return measured.reduce((worst, text) => (text.times > worst.times ? text : worst));
}

/** @type {(mostTokens?: number) => void} */
export function huntGrowth(mostTokens = 2) {
  for (const [name, [tokens, read]] of Object.entries(READERS)) {
    // A rescan that starts on every line needs a line end, which costs no token here.
    const units = strings(tokens, mostTokens).flatMap((unit) => [unit, `${unit}\n`]);
    const texts = units.flatMap((unit) => ENDINGS.map((ending) => ({ unit, ending })));
    const { unit, ending, long, times } = worstOf(read, texts);
    const text = `${JSON.stringify(unit)} × ${10 * REPEATS} + ${JSON.stringify(ending)}`;
    console.log(
      `${name}, ${texts.length} texts: at worst ${times.toFixed(1)} times, to ${long.toFixed(1)} ms, for ${text}`,
    );
    if (times > MOST_GROWTH) process.exitCode = 1;
  }
}
