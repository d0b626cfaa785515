// Turns what was measured into the tables of docs/performance.md, and holds it against the targets.
import { median } from "./race.mjs";

/** @typedef {import("./race.mjs").Times} Times */
/** @typedef {import("./race.mjs").Target} Target */
/** @typedef {{ suite: import("./race.mjs").Suite, node: Times[], chromium: Times }} Result `node` is by process */
/** @typedef {{ heading: string, head: string[], cells: string[], isMissed?: boolean }} Row */

/** @param {number} nanoseconds */
function duration(nanoseconds) {
  if (nanoseconds < 1e3) return `${nanoseconds.toFixed(0)} ns`;
  if (nanoseconds < 1e6) return `${(nanoseconds / 1e3).toFixed(1)} µs`;
  return `${(nanoseconds / 1e6).toFixed(1)} ms`;
}

/** @type {(node: Times[], name: string) => string} */
const timeInNode = (node, name) => duration(median(node.map((times) => Number(times[name]))));

/** @type {(target: Target) => string} */
function inWords({ least, most }) {
  if (least) return `at least ${least}`;
  return most ? `at most ${most}` : "";
}

/** @type {(value: number, target: Target) => boolean} a value that is no number meets none */
const meets = (value, { least = 0, most = Infinity }) => value >= least && value <= most;

/** @type {(result: Result, ratio: import("./race.mjs").Ratio) => Row} */
function ratioRow({ suite, node, chromium }, [above, below, target = {}]) {
  const ratioIn = (/** @type {Times} */ times) => Number(times[above]) / Number(times[below]);
  const ratios = node.map(ratioIn);
  const range = `${Math.min(...ratios).toFixed(1)} to ${Math.max(...ratios).toFixed(1)}`;
  return {
    heading: suite.heading,
    head: ["Race", "Times in Node", "Ratio", "Range", "In Chromium", "Target in Node"],
    cells: [
      // Brackets only tell the runs of one yardstick apart.
      `${above} ÷ ${below.replace(/ \(.*\)$/, "")}`,
      `${timeInNode(node, above)} ÷ ${timeInNode(node, below)}`,
      median(ratios).toFixed(1),
      node.length > 1 ? range : "",
      ratioIn(chromium).toFixed(1),
      inWords(target),
    ],
    isMissed: !meets(median(ratios), target),
  };
}

/** @type {(result: Result) => Row[]} Node's times, from names such as "validate: Renju" */
function gridRows({ suite, node, chromium }) {
  const names = Object.keys(chromium);
  const [rows, columns] = [partsOf(names, 0), partsOf(names, 1)];
  const cell = (/** @type {string} */ name) => (names.includes(name) ? timeInNode(node, name) : "");
  return rows.map((row) => ({
    heading: suite.heading,
    head: ["Time in Node", ...columns],
    cells: [row, ...columns.map((column) => cell(`${row}: ${column}`))],
  }));
}

/** @type {(names: string[], place: number) => string[]} */
const partsOf = (names, place) => [...new Set(names.map((name) => String(name.split(": ")[place])))];

/** @type {(result: Result) => Row[]} */
export function rowsOfSuite(result) {
  const { suite, node, chromium } = result;
  if (suite.isGrid) return gridRows(result);
  const alone = Object.entries(chromium).filter(([name]) => !suite.ratios.some((ratio) => ratio.includes(name)));
  return [
    ...suite.ratios.map((ratio) => ratioRow(result, ratio)),
    ...alone.map(([name, time]) => ({
      heading: "Slowest inputs",
      head: ["Time", "Node", "Chromium"],
      cells: [name, timeInNode(node, name), duration(time)],
    })),
  ];
}

/** @type {(name: string, value: number, target?: Target) => Row} */
export function measureRow(name, value, target = {}) {
  return {
    heading: "Start-up, memory and size",
    head: ["Measure", "Value", "Target"],
    cells: [name, value.toFixed(1), inWords(target)],
    isMissed: !meets(value, target),
  };
}

/** @type {(head: string[], body: string[][]) => string} */
function table(head, body) {
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => Number(cells[column]?.length))));
  const line = (/** @type {string[]} */ cells) =>
    `| ${cells.map((cell, column) => cell.padEnd(Number(widths[column]))).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

/** @type {(rows: Row[]) => string} a table for each heading */
export function markdown(rows) {
  const sections = [...new Set(rows.map(({ heading }) => heading))].map((heading) => {
    const own = rows.filter((row) => row.heading === heading);
    return `## ${heading}\n\n${table(
      own[0]?.head ?? [],
      own.map(({ cells }) => cells),
    )}`;
  });
  return sections.join("\n\n");
}
