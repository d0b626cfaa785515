// Prints a board as programs and people do, and then treats the text as editors and chats do.

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const between = (rows, divider) => rows.flatMap((row) => [divider, row]).slice(1);
const around = (rows, divider) => [divider, ...between(rows, divider), divider];
const boxed = (rows, edge) => [edge, ...rows, edge];
const joined = (cells, joint, left = "", right = left) => cells.map((row) => left + row.join(joint) + right);
/** One line with `stroke` in place of every cell. */
const divider = (cells, stroke, ...joints) => joined([cells[0].map(() => stroke)], ...joints)[0];

/** A line to a row, and nothing else. A text that one of these prints is that board, whatever else it may be. */
export const PLAIN = {
  touching: (cells) => joined(cells, ""),
  spaces: (cells) => joined(cells, " "),
  "a space after every cell": (cells) => joined(cells, " ", "", " "),
  "two spaces": (cells) => joined(cells, "  "),
  "touching, between sides": (cells) => joined(cells, "", "|"),
  "spaced, between sides": (cells) => joined(cells, " ", "| ", " |"),
  commas: (cells) => joined(blanks(cells), ","),
  "commas and spaces": (cells) => joined(cells, ", "),
  semicolons: (cells) => joined(blanks(cells), ";"),
  tabs: (cells) => joined(blanks(cells), "\t"),
  bars: (cells) => joined(cells, "|"),
  "spaced bars": (cells) => joined(cells, " | "),
  "padded bars": (cells) => joined(cells, " | ", " "),
  "framed bars": (cells) => joined(cells, "|", "|"),
  "framed, spaced bars": (cells) => joined(cells, " | ", "| ", " |"),
  brackets: (cells) => joined(cells, "][", "[", "]"),
  "spaced brackets": (cells) => joined(cells, "] [", "[", "]"),
  "drawn bars": (cells) => joined(cells, " │ "),
};

const DECORATED = {
  "tight dividers": (cells) => between(PLAIN.bars(cells), divider(cells, "-", "|")),
  "tight dividers of underscores": (cells) => between(PLAIN.bars(cells), divider(cells, "_", "|")),
  "spaced dividers": (cells) => between(PLAIN.spaces(cells), divider(cells, "-", " ")),
  "dividers as long as a row": (cells) => between(PLAIN.touching(cells), divider(cells, "-", "")),
  "dividers above and below": (cells) => [divider(cells, "-", ""), ...PLAIN.touching(cells), divider(cells, "-", "")],
  "a divider below": (cells) => [...PLAIN.spaces(cells), divider(cells, "-", " ")],
  "tight dividers all around": (cells) => around(PLAIN["framed bars"](cells), divider(cells, "-", "|", "|")),
  "crossed dividers": (cells) => between(PLAIN["padded bars"](cells), divider(cells, "---", "+")),
  "long dividers": (cells) => between(PLAIN["spaced bars"](cells), divider(cells, "-", "---")),
  "dividers of underscores": (cells) => between(PLAIN["padded bars"](cells), divider(cells, "___", "|")),
  "dividers of equals signs": (cells) => between(PLAIN["spaced bars"](cells), divider(cells, "=", "===")),
  "a tight box": (cells) => boxed(PLAIN["touching, between sides"](cells), divider(cells, "-", "", "+")),
  "a box around spaced cells": (cells) =>
    boxed(PLAIN["spaced, between sides"](cells), divider(cells, "-", "-", "+-", "-+")),
  "tall cells": (cells) => {
    const blank = divider(cells, " ", " | ", " ");
    const rows = PLAIN["padded bars"](cells).map((row) => [blank, row, blank]);
    return between(rows, divider(cells, "---", "-")).flat();
  },
  "bars for each cell": (cells) => joined(cells, " || ", "| ", " |"),
  "an ASCII box": (cells) => around(PLAIN["framed, spaced bars"](cells), divider(cells, "---", "+", "+")),
  "a drawn box": (cells) => around(joined(cells, " │ ", "│ ", " │"), divider(cells, "───", "┼", "├", "┤")),
  "a table": (cells) => PLAIN["framed, spaced bars"](cells).toSpliced(1, 0, divider(cells, "---", "|", "|")),
  "a table with single dashes": (cells) =>
    PLAIN["framed, spaced bars"](cells).toSpliced(1, 0, divider(cells, "-", " | ", "| ", " |")),
  "a tight table": (cells) => PLAIN["framed bars"](cells).toSpliced(1, 0, divider(cells, "-", "|", "|")),
  "a centred table": (cells) => PLAIN["framed, spaced bars"](cells).toSpliced(1, 0, divider(cells, ":-:", "|", "|")),
  "a table with a blank header": (cells) => DECORATED["a table"]([cells[0].map(() => " "), ...cells]),
  "a comma after every cell": (cells) => joined(blanks(cells), ",", "", ","),
  "a tab after every cell": (cells) => joined(blanks(cells), "\t", "", "\t"),
  "a bar after every cell": (cells) => joined(cells, "|", "", "|"),
  "a tab before every cell": (cells) => joined(cells, "\t", "\t", ""),
  "a bar before every cell": (cells) => joined(cells, "|", "|", ""),
  "spare rows": (cells) => [...PLAIN.semicolons(cells), divider(cells, "", ";"), divider(cells, "", ";")],
};

const floored = (cells) => cells.map((row) => row.map((cell) => (cell === " " ? "_" : cell)));
export const crossing = (cell) => ({ X: "●", O: "○" })[cell] ?? "┼";
const quoted = (cells) => cells.map((row) => row.map((cell) => `'${cell}'`));

/** These take no labels. */
const WHOLE = {
  floors: (cells) => [...joined(floored(cells), "_|_", "_").slice(0, -1), PLAIN["padded bars"](cells).at(-1)],
  "narrow floors": (cells) => [...PLAIN.bars(floored(cells)).slice(0, -1), PLAIN.bars(cells).at(-1)],
  slashes: (cells) => [PLAIN.touching(cells).join("/")],
  "rows joined by bars": (cells) => [PLAIN.touching(cells).join("|")],
  "rows joined by commas": (cells) => [PLAIN.touching(cells).join(", ")],
  "spaced rows between slashes": (cells) => [PLAIN.spaces(cells).join("/")],
  "fields between slashes": (cells) => [PLAIN.commas(cells).join("/")],
  "joined strings": (cells) =>
    PLAIN.touching(cells)
      .map((row) => `"${row}\\n"`)
      .join(" +\n")
      .split("\n"),
  JSON: (cells) => JSON.stringify(cells, null, 1).split("\n"),
  "a problem's input": (cells) => [`Input: board = ${JSON.stringify(PLAIN.touching(cells))}`],
  "a browser's console": (cells) => [
    `(${cells.length}) [${joined(quoted(cells), ", ", `(${cells[0].length}) [`, "]")}]`,
  ],
  "console.table": (cells) => {
    const table = [["(index)", ...cells[0].keys()], ...quoted(cells).map((row, index) => [index, ...row])];
    const lines = joined(table, " │ ", "│ ", " │").toSpliced(1, 0, divider(table, "───", "┼", "├", "┤"));
    return [divider(table, "───", "┬", "┌", "┐"), ...lines, divider(table, "───", "┴", "└", "┘")];
  },
  crossings: (cells) =>
    joined(
      cells.map((row) => row.map(crossing)),
      "─",
    ),
};

/** These show no rows, so a board that is no square needs a side. */
const FLAT = Object.fromEntries(
  ["touching", "spaces", "commas", "commas and spaces", "semicolons", "tabs", "bars", "spaced bars"].map((name) => [
    `flat, ${name}`,
    (cells) => PLAIN[name]([cells.flat()]),
  ]),
);

function blanks(cells) {
  return cells.map((row) => row.map((cell) => (cell === " " ? "" : cell)));
}

const NAMES = {
  A: (index) => LETTERS[index],
  a: (index) => LETTERS[index].toLowerCase(),
  0: (index) => String(index),
  1: (index) => String(index + 1),
  upwards: (index, count) => String(count - index),
};
const names = (scheme, items) => items.map((_, index) => NAMES[scheme](index, items.length));

/** The names of the columns and of the rows. They are printed as cells are, unless they stand `outside` the print. */
export const LABELS = {
  none: {},
  columns: { columns: "A" },
  "columns below": { columns: "a", below: true },
  "numbered columns": { columns: "1" },
  rows: { rows: "1" },
  "lettered rows": { rows: "A" },
  both: { columns: "A", rows: "1" },
  indexes: { columns: "0", rows: "0" },
  "rows outside": { rows: "1", outside: true },
  "columns outside": { columns: "0", below: true, outside: true },
  "both outside": { columns: "1", rows: "a", outside: true },
  "as in chess": { columns: "a", rows: "upwards", below: true, outside: true },
};

/** The lines that `print` makes of the cells and their labels. */
export function labelled(print, cells, labels) {
  if (labels.outside) return withLabelsOutside(print, cells, labels);
  const { columns, rows, below } = labels;
  const body = rows ? names(rows, cells).map((name, index) => [name, ...cells[index]]) : cells;
  if (!columns) return print(body);
  const header = [...(rows ? [" "] : []), ...names(columns, cells[0])];
  return print(below ? [...body, header] : [header, ...body]);
}

/** A print of holes shows which lines are rows, and where their cells stand. */
function withLabelsOutside(print, cells, { columns, rows, below }) {
  const holes = print(cells.map((row) => row.map(() => "@")));
  const rowNames = rows ? names(rows, cells) : [];
  const room = Math.max(...rowNames.map((name) => name.length));
  const margin = (name) => (rows ? `${name.padStart(room)} ` : "");
  const lines = print(cells).map((line, at) => margin(holes[at].includes("@") ? rowNames.shift() : "") + line);
  if (!columns) return lines;
  const columnNames = names(columns, cells[0]);
  const row = holes.find((line) => line.includes("@"));
  const header = margin("") + row.replace(/[^\t]/g, (part) => (part === "@" ? columnNames.shift().at(-1) : " "));
  return below ? [...lines, header] : [header, ...lines];
}

export const SPACING = {
  single: (lines) => lines,
  double: (lines) => between(lines, ""),
  indented: (lines) => lines.map((line) => `    ${line}`),
  "slightly indented": (lines) => lines.map((line) => `  ${line}`),
  quoted: (lines) => lines.map((line) => `> ${line.replaceAll("_", "\\_")}`),
  commented: (lines) => lines.map((line) => `// ${line}`),
};

export const TRIMMING = {
  none: (lines) => lines,
  "each line": (lines) => lines.map((line) => line.replace(/ +$/, "")),
  "a space added": (lines) => lines.map((line) => `${line} `),
  "the whole": (lines) =>
    lines
      .join("\n")
      .replace(/^ +| +$/g, "")
      .split("\n"),
};

export const WORDS = [
  [[], []],
  [["Saved game"], []],
  [["```"], ["```"]],
  [[""], [""]],
  [["Current board:"], ["X to move."]],
  [
    ["I take the centre.", ""],
    ["", "Your turn! Try 2, 3 or 9."],
  ],
  [
    ["Sure, here it is, my friend:", "```text"],
    ["```", "- X has a threat", "- O must block (row 1, column 2)"],
  ],
  [
    ["## Move 4", "**O** plays (1, 2)."],
    ["Output: false", "Explanation: the turns do not alternate."],
  ],
];

export const EMPTIES = [" ", ".", "-", "_"];
export const cellsOf = (rows, empty) => rows.map((row) => [...row.replaceAll(".", empty)]);

export const PRINTS = { ...PLAIN, ...DECORATED, ...WHOLE, ...FLAT };
export const takesLabels = (print) => print in PLAIN || print in DECORATED;
export const isFlat = (print) => print in FLAT;

/** The board's own lines. */
export function linesOf(cells, { print, labels, spacing, trimming }) {
  return TRIMMING[trimming](SPACING[spacing](labelled(PRINTS[print], cells, LABELS[labels])));
}

/** The lines with words around them. */
export function textOf(lines, { words: [above, below], lineEnd, endsLine, start }) {
  return start + [...above, ...lines, ...below, ...(endsLine ? [""] : [])].join(lineEnd);
}
