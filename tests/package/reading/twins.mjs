// Which boards a text can stand for, found by printing them again. The reader has no part in this.
import { cellsOf, EMPTIES, LABELS, labelled, linesOf, PLAIN } from "./prints.mjs";

const MARGINS = { quoted: /^> ?/, commented: /^\/\/ ?/, indented: /^ {4}/, "slightly indented": /^ {2}/ };

/** Editors drop spaces at the ends of lines, and empty lines around a text. */
const trimmed = (lines) =>
  lines
    .map((line) => line.replace(/ +(?=$|[/"]|\\n)/g, ""))
    .join("\n")
    .replace(/^\n+|\n+$/g, "");
/** Where empty cells show, or delimiters part the cells, spaces say nothing. */
const squeezed = (text) => (/[.\-_|│,;\t[]/.test(text) ? text.replaceAll(" ", "") : text);
const areAlike = (lines, others) => squeezed(trimmed(lines)) === squeezed(trimmed(others));

/** A mark typed before a row's first tab makes that tab a separator, so that the last one is spare. */
const TURNS_INTO = { "a tab before every cell": ["a tab after every cell"] };

/** Whether `lines` are what `style` makes of `rows`. A mark typed into a blank header makes it a plain table. */
export function isPrintIn(style, lines, rows) {
  const bare = (line) => line.replace(/\\?_/g, style.print.includes("floors") ? " " : "_");
  const names = [style.print, "a table", ...(TURNS_INTO[style.print] ?? [])];
  const prints = names.flatMap((print) => EMPTIES.map((empty) => ({ ...style, print, empty })));
  return prints.some((print) => areAlike(lines.map(bare), linesOf(cellsOf(rows, print.empty), print).map(bare)));
}

const numbered = (rows, base) =>
  rows.map((row, index) => [...row].map((cell, at) => (cell === "." ? `${base + index * row.length + at}` : cell)));

/** Every plain print of `rows`: perhaps labelled, and perhaps on one line. */
function* plainPrints(rows) {
  for (const cells of [...EMPTIES.map((empty) => cellsOf(rows, empty)), numbered(rows, 0), numbered(rows, 1)]) {
    for (const print of Object.values(PLAIN)) {
      for (const labels of Object.values(LABELS)) yield labelled(print, cells, labels);
      for (const slash of ["/", "/ ", " / "]) yield [print(cells).join(slash)];
      yield print([cells.flat()]);
    }
  }
}

/**
 * Whether `lines` are a plain print of `rows`: perhaps in a margin, double-spaced or trimmed. After a typo, its empty
 * cells may be written in several ways.
 */
export function isPlainPrint(lines, rows, { spacing }, hasTypo = false) {
  const own = lines.map((line) => line.replace(MARGINS[spacing] ?? "", "").replaceAll("\\_", "_"));
  const inked = own.filter((line) => /[^ ]/.test(line));
  const isDoubleSpaced = !own.some((line, index) => inked.includes(line) && inked.includes(own[index + 1]));
  const texts = [lines, own, ...(isDoubleSpaced || (hasTypo && /[.\-_|,;\t]/.test(own.join(""))) ? [inked] : [])];
  // Spaces are lost between dividers of dashes as they are without them.
  const undivided = texts.map((text) => text.filter((line) => !/^-[- ]*$/.test(line)));
  texts.push(...undivided.filter((text) => /^[ \dA-Za-z]*$/.test(text.join(""))));
  // Between delimiters, an empty cell may also be nothing.
  const alike = (text) => text.map((line) => line.replace(/[.\-_]/g, /[|,;\t]/.test(line) ? "" : "."));
  const spell = hasTypo ? alike : (text) => text;
  for (const print of plainPrints(rows)) if (texts.some((text) => areAlike(spell(text), spell(print)))) return true;
  return false;
}
