// Makes up a board and a way to print it, and puts typos in the print.
import {
  cellsOf,
  crossing,
  EMPTIES,
  isFlat,
  LABELS,
  linesOf,
  PRINTS,
  SPACING,
  TRIMMING,
  takesLabels,
  WORDS,
} from "./prints.mjs";

export const GAMES = [
  { k: 3, width: 3, height: 3 },
  { k: 3, width: 3, height: 3 },
  { k: 3, width: 4, height: 3 },
  { k: 3, width: 3, height: 4 },
  { k: 4, width: 5, height: 5 },
  { k: 4, width: 7, height: 6 },
  { k: 5, width: 9, height: 9 },
];

/** Its sides are 2 or more: a lone label or dash cannot be told from a cell. */
export function anyGame(random) {
  const side = () => 2 + random.below(random.oneIn(8) ? 14 : 4);
  const [width, height] = [side(), side()];
  return { k: Math.min(3, width, height), width, height };
}

function randomRows(random, { width, height }) {
  const fill = random.pick(["XO", "XO.", "XO.", "XO......"]);
  const row = (cells) => Array.from({ length: width }, () => random.pick(cells)).join("");
  return Array.from({ length: height }, () => row(random.oneIn(6) ? "." : fill));
}

function randomStyle(random, prints) {
  const pick = (table, usual) => (random.oneIn(3) ? random.pick(Object.keys(table)) : usual);
  const print = random.pick(prints);
  return {
    print,
    empty: print.includes("floors") ? " " : random.pick(EMPTIES),
    labels: takesLabels(print) ? pick(LABELS, "none") : "none",
    spacing: pick(SPACING, "single"),
    trimming: pick(TRIMMING, "none"),
    words: random.oneIn(2) ? WORDS[0] : random.pick(WORDS),
    lineEnd: random.pick(["\n", "\n", "\r\n", "\r"]),
    endsLine: random.oneIn(2),
    start: random.oneIn(8) ? "\ufeff" : "",
  };
}

export const WITH_ROWS = Object.keys(PRINTS).filter((print) => !isFlat(print));
export const ON_ONE_LINE = Object.keys(PRINTS).filter((print) => isFlat(print) || print.includes("slashes"));

/** A board of the game, in X, O and one of `EMPTIES`. */
export function printSample(random, game, prints = WITH_ROWS) {
  const rows = randomRows(random, game);
  const style = randomStyle(random, prints);
  return { game, rows, style, lines: linesOf(cellsOf(rows, style.empty), style) };
}

const MARKS = [
  { X: ["x"], O: ["o"] },
  { X: ["X", "x"], O: ["O", "o"] },
  { X: ["×", "✕", "✖"], O: ["○", "◯"] },
  { X: ["❌", "✖\ufe0f"], O: ["⭕", "⭕\ufe0f"] },
];
/** Each writes an empty cell, given its index. */
const GLYPHS = ["·", "⬜", "⬛\ufe0f", "➖"].map((glyph) => () => glyph);
const NUMBERS = [0, 1].map((base) => (cell) => String(base + cell));
const OWN_SYMBOLS = [
  { x: "1", o: "2", empty: "0" },
  { x: "x", o: "o", empty: "b" },
  { x: "X", o: "0", empty: "." },
  { x: "@", o: "*", empty: "." },
  { x: "🔴", o: "🟡", empty: "⚪" },
];

/** The same in other symbols, of which the empty one can be seen. It has `symbols` if those must be given.
 * `inDots` are its lines in X, O and dots. */
export function sampleInOtherSymbols(random, game, prints = WITH_ROWS) {
  const rows = randomRows(random, game);
  // Floors and crossings have symbols of their own. Above spare rows, a first row of numbers may as well be labels.
  const style = randomStyle(
    random,
    prints.filter((print) => !/floors|crossings|spare rows/.test(print)),
  );
  // Digits that touch run into each other, and into labels.
  const doCellsTouch = PRINTS[style.print](cellsOf(["@@", "@@"], ".")).some((line) => line.includes("@@"));
  const symbols = random.oneIn(3) ? random.pick(OWN_SYMBOLS) : undefined;
  if (symbols && doCellsTouch) style.labels = "none";
  const marks = symbols ? { X: [symbols.x], O: [symbols.o] } : random.pick(MARKS);
  const empty = symbols ? () => symbols.empty : random.pick(doCellsTouch ? GLYPHS : [...GLYPHS, ...NUMBERS]);
  const glyph = (mark, cell) => (mark === "." ? empty(cell) : random.pick(marks[mark]));
  const cells = rows.map((row, index) => [...row].map((mark, at) => glyph(mark, index * game.width + at)));
  return { game, rows, style, symbols, lines: linesOf(cells, style), inDots: linesOf(cellsOf(rows, "."), style) };
}

/** The sample with one character of its board put in, left out or replaced. */
export function withTypo(random, sample) {
  const text = sample.lines.join("\n");
  const at = random.below(text.length);
  const typed = random.oneIn(3) ? "" : random.pick([..."XO.-_ |,;:/\t\n+=#*'\"[]()01ax?"]);
  const removed = typed === "" || random.oneIn(2) ? 1 : 0;
  const typing = (character) => (text.slice(0, at) + character + text.slice(at + removed)).split("\n");
  // An x is an X, and any way to write an empty cell is as good as another.
  const synonyms = ["", "\t", "\n", "0", "1", ...EMPTIES].includes(typed) ? [typed, ...EMPTIES] : [typed.toUpperCase()];
  const drawn = synonyms.map((cell) => (sample.style.print === "crossings" ? crossing(cell) : cell));
  return { ...sample, lines: typing(typed), meanings: [sample.lines, ...drawn.map(typing)] };
}
