// The texts that no reader can get right: those that are, letter for letter, the plain print of another board.
import { cellsOf, EMPTIES, LABELS, PLAIN } from "./prints.mjs";

const trimmed = (lines) => lines.map((line) => line.replace(/ +$/, ""));
const textOf = (lines) => lines.join("\n").replace(/^\n+|\n+$/g, "");

/** Whether `lines` are a plain print of `rows`: perhaps labelled, quoted, indented, double-spaced or trimmed. */
export function isPlainPrint(lines, rows, { spacing, empty, labels, trimming }) {
  const margin = { quoted: /^> ?/, indented: /^ {4}/ }[spacing];
  const own = margin ? lines.map((line) => line.replace(margin, "").replaceAll("\\_", "_")) : lines;
  const texts = new Set(
    [lines, own, ...(own.some((line, index) => line && own[index + 1]) ? [] : [own.filter(Boolean)])].map(textOf),
  );
  // Trimming, and a gap after labels, work between rules of dashes as they do without them.
  if (empty === " " && (trimming !== "none" || labels === "rows"))
    texts.add(textOf(own.filter((line) => !/^-[- ]*$/.test(line))));
  const withGaps = (cells) => cells.map((row, index) => [`${index + 1} `, ...row]);
  return Object.values(PLAIN).some((print) =>
    [...Object.values(LABELS), withGaps].some((label) =>
      EMPTIES.some((symbol) => {
        const plain = print(label(cellsOf(rows, symbol)));
        const forms = [plain, trimmed(plain)].flatMap((form) => [
          textOf(form),
          form.join("/"),
          `${form.join("/")}/`,
          `/${form.join("/")}`,
        ]);
        return forms.some((form) => [/^$/, / +$/, /^ +| +$/g].some((ends) => texts.has(form.replace(ends, ""))));
      }),
    ),
  );
}
