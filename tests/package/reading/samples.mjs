// Makes up a board, and a way to write it.
import { AS_CELLS, draw, isDelimiter, TRIMMED } from "./draw.mjs";

const SEPARATORS = ["", "", " ", " ", "  ", ",", ", ", ";", "\t", "|", " | ", " | ", " │ ", "][", "] ["];
const MARKS = [
  { x: ["X"], o: ["O"] },
  { x: ["x"], o: ["o"] },
  { x: ["X", "x"], o: ["O", "o"] },
  { x: ["×", "✕", "✖"], o: ["○", "◯"] },
  { x: ["❌", "✖\ufe0f"], o: ["⭕", "⭕\ufe0f"] },
];
export const NUMBERED = ["from 0", "from 1"];
const EMPTIES = [" ", " ", " ", " ", ".", ".", "-", "-", "_", "·", "⬜", "⬛\ufe0f", "➖", ...NUMBERED];
const OWN_SYMBOLS = [
  { x: "1", o: "2", empty: "0" },
  { x: "x", o: "o", empty: "b" },
  { x: "X", o: "0", empty: "." },
  { x: "@", o: "*", empty: " " },
  { x: "🔴", o: "🟡", empty: "⚪" },
];

/** A board with a line to a row. Its sides are 2 or more: a lone label or dash cannot be told from a cell. */
export function gridSample(random) {
  const isClassic = random.oneIn(3);
  const side = () => (isClassic ? 3 : 2 + random.below(random.oneIn(8) ? 14 : 4));
  const [width, height] = [side(), side()];
  const style = randomStyle(random);
  const { rows, cells, glyphs, symbols } = randomBoard(random, width, height, style.separator);
  // Touching labels that are symbols too, as in "012", are no labels to anyone.
  if (style.separator === "" && symbols) style.columnLabels &&= "A";
  const lines = draw(cells, style);
  // Labels with nothing beside them are the text of a numbered board.
  if (/^[ \d]*\d[ \d]*$/.test(lines.join("")) && glyphs.empty === " ") return gridSample(random);
  const known = isClassic ? { width, height } : random.pick([{}, {}, { width }, { height }, { width, height }]);
  const options = { ...(isClassic ? {} : { k: 3, ...known }), ...(symbols && { symbols }) };
  return { rows, style, glyphs, lines, known, options, text: wrap(random, lines) };
}

/** A board on one line, with or without slashes, and with options that leave it one reading. */
export function lineSample(random) {
  const [width, height] = [1 + random.below(6), 1 + random.below(6)];
  const separator = random.pick(SEPARATORS.filter((separator) => !/\]| {2}/.test(separator)));
  const { rows, cells, glyphs, symbols } = randomBoard(random, width, height, separator);
  const line = cells.map((row) => row.join(separator)).join(random.pick([separator, "/"]));
  const sizes = [{ width }, { height }, { width, height }, ...(width === height ? [{}] : [])];
  // Spaces may be cells or gaps, and digits cells or labels.
  const isClear = rows.join("").includes(".") && glyphs.empty.trim() !== "" && !/\d/.test(line);
  const size = isClear ? random.pick(sizes) : { width, height };
  const options = { k: Math.min(width, 3), ...size, ...(symbols && { symbols }) };
  const mayBeMargins = separator === " " && glyphs.empty === " ";
  return line === "" || mayBeMargins
    ? lineSample(random)
    : { rows, options, lines: [line], text: wrap(random, [line]) };
}

function randomBoard(random, width, height, separator) {
  const fill = random.pick(["XO", "XO.", "XO.", "XO..", "XO......"]);
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => random.pick(fill)).join(""));
  const symbols = random.oneIn(5) ? random.pick(OWN_SYMBOLS) : undefined;
  const glyphs = symbols ? { ...symbols, x: [symbols.x], o: [symbols.o] } : defaultGlyphs(random, separator, rows);
  const cells = rows.map((row, index) => [...row].map((cell, at) => glyph(random, glyphs, cell, index * width + at)));
  return { rows, cells, glyphs, symbols };
}

function randomStyle(random) {
  const separator = random.pick(SEPARATORS);
  const hasBars = /[|│]/.test(separator);
  const frame = hasBars || /^ *$/.test(separator) ? random.pick(["none", "none", "sides", "box"]) : "none";
  const rules = separator.includes("│") ? ["─┼"] : frame === "none" ? ["-+", "--", "=="] : ["-+"];
  const isMarkdown = separator === " | " && random.oneIn(3);
  const padding = separator.includes(" ") ? 1 : 0;
  return {
    separator,
    frame,
    padding: [padding, padding],
    rule: hasBars && random.oneIn(2) ? random.pick(rules) : null,
    columnLabels: random.oneIn(4) ? random.pick(["A", "a", "0", "1", ...(isMarkdown ? ["blank"] : [])]) : null,
    rowLabels: random.oneIn(4) ? random.pick(["A", "a", "0", "1", "upwards"]) : null,
    isMarkdown,
    labelsBelow: !isMarkdown && random.oneIn(5),
    labelGap: isDelimiter(separator) || (hasBars && random.oneIn(3)) ? AS_CELLS : 1,
    indent: random.pick([0, 0, 0, 1, 2, 4]),
    trailing: random.pick([0, 0, 0, 1, 2, TRIMMED, TRIMMED]),
  };
}

function defaultGlyphs(random, separator, rows) {
  let empty = random.pick(EMPTIES);
  if (empty === " " && isDelimiter(separator)) empty = "";
  // Numbers of two digits need a separator.
  if (NUMBERED.includes(empty) && separator === "" && rows.join("").length > 9) empty = ".";
  return { ...random.pick(MARKS), empty };
}

function glyph(random, { x, o, empty }, mark, cell) {
  if (mark !== ".") return random.pick(mark === "X" ? x : o);
  return NUMBERED.includes(empty) ? String(cell + NUMBERED.indexOf(empty)) : empty;
}

/** Adds what stands around a board and says nothing about it. */
function wrap(random, lines) {
  const fenced = random.oneIn(6) ? [random.pick(["```", "```text"]), ...lines, "```"] : lines;
  const above = random.pick([[], [], [], [""], ["Board:"], ["# Move 4", ""]]);
  const below = random.pick([[], [""], ["", ""]]);
  return (random.oneIn(8) ? "\ufeff" : "") + [...above, ...fenced, ...below].join(random.pick(["\n", "\r\n", "\r"]));
}
