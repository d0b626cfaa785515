// `npm run bench`: measures, prints Markdown tables, and fails if Node misses a ratio, or a size or the memory is over.
// Absolute times have no target: on a shared machine they drift twofold.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { ensureChromium, launchChromium } from "../scripts/setup/chromium.mjs";
import { fail, say } from "../scripts/shell.mjs";
import { BUDGETS, downloadSize } from "../scripts/size.mjs";
import { raceInBrowser } from "./browser.mjs";
import { runContests } from "./contests.mjs";
import { largestBoardMemory, startUp } from "./fresh.mjs";
import { measurePageClick } from "./page.mjs";

/** @type {[string, string, { least?: number, most?: number }][]} the first's time divided by the second's */
const RATIOS = [
  ["plain", "validTicTacToe", { least: 3 }],
  ["tuned", "validTicTacToe", {}],
  ["plain", "isValid", { least: 2 }],
  ["validate", "plain", { most: 15 }],
  ["tunedBatch", "validateBatch", { least: 8 }],
  ["validateBatch", "copying the bytes", {}],
  ["dropOrder", "isValid, 7×6", { least: 5 }],
  ["countRuns", "2000×2000", { least: 5 }],
  ["2000×2000", "632×632", { most: 15 }],
  ["2000×2000, k = 1000", "2000×2000", { most: 2 }],
  ["blocks, k = 1000", "blocks, k = 5", { most: 2 }],
  ["play, 7×6", "plainPlay", { most: 8 }],
  ["play, renju", "play, 15×15", { most: 3 }],
  ["plainFouls", "fouls", { least: 10 }],
  ["threats, 7×6", "play, 7×6", { most: 2 }],
  ["threats, 15×15", "play, 15×15", { most: 2 }],
  ["200,000 objects", "200,000 numbers", { most: 2 }],
  ["2,000,000 objects", "2,000,000 numbers", { most: 2 }],
  ["play after 20,000 moves", "play after 2,000 moves", { most: 15 }],
  // Ten times the cells. The larger answers cost the garbage collector more for each, so 15 would be missed by chance.
  ["play on 632×632", "play on 200×200", { most: 20 }],
];

/** @type {string[]} */
const missed = [];

/**
 * @param {string} name
 * @param {number} value
 * @param {{ least?: number, most?: number }} limits
 * @returns {string} the target as text
 */
function hold(name, value, { least, most }) {
  if (!(value >= (least ?? 0) && value <= (most ?? Infinity))) missed.push(name);
  return least ? `at least ${least}` : most ? `at most ${most}` : "";
}

/** @param {string[][]} rows the head, then the body */
function printTable([head = [], ...body]) {
  console.log(`\n${[head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n")}`);
}

/** @type {(nanoseconds?: number) => string} */
const duration = (nanoseconds = Number.NaN) =>
  nanoseconds < 1e3
    ? `${nanoseconds.toFixed(0)} ns`
    : nanoseconds < 1e6
      ? `${(nanoseconds / 1e3).toFixed(1)} µs`
      : `${(nanoseconds / 1e6).toFixed(1)} ms`;

ensureChromium();
say("Racing in Node, then in Chromium (about two minutes)");
const first = startUp("rows");
const firstText = startUp("text");
const node = runContests();
const browser = await launchChromium();
const chromium = await raceInBrowser(browser);
const clicks = { "19×19": await measurePageClick(browser, "19×19"), "7×6": await measurePageClick(browser, "7×6") };
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`);
await browser.close();

printTable([
  ["Race", "Times in Node", "Ratio", "In Chromium", "Target in Node"],
  ...RATIOS.map(([above, below, limits]) => {
    const [name, times] = [`${above} ÷ ${below}`, `${duration(node[above])} ÷ ${duration(node[below])}`];
    const ratios = [node, chromium].map((times) => Number(times[above]) / Number(times[below]));
    return [name, times, ...ratios.map((ratio) => ratio.toFixed(1)), hold(name, Number(ratios[0]), limits)];
  }),
]);

const alone = Object.keys(node).filter((name) => !RATIOS.some((ratio) => ratio.includes(name)));
printTable([
  ["Time", "Node", "Chromium"],
  ...alone.map((name) => [name, duration(node[name]), duration(chromium[name])]),
]);

/** @type {(click: (typeof clicks)["7×6"], measure: "median" | "worst") => number} */
const slower = ({ valid, invalid }, measure) => Math.max(valid[measure], invalid[measure]);

const wasm = readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm")));
/** @type {[string, number, number?][]} */
const others = [
  ["Import to first answer, row strings (ms)", first],
  ["Import to first verdict, text (ms)", firstText],
  ["Click on the 19×19 page, median (ms)", slower(clicks["19×19"], "median")],
  ["Click on the 19×19 page, worst (ms)", slower(clicks["19×19"], "worst")],
  ["Click on the 7×6 page, median (ms)", slower(clicks["7×6"], "median")],
  ["Click on the 7×6 page, worst (ms)", slower(clicks["7×6"], "worst")],
  ["Memory added by a verdict on 2048×2048 (MiB)", largestBoardMemory() / 2 ** 20, 32],
  ["Main entry, minified and gzipped (kB)", downloadSize("tictactoe-validator") / 1000, BUDGETS.main / 1000],
  [
    "`validTicTacToe` alone (kB)",
    downloadSize("tictactoe-validator", "{ validTicTacToe }") / 1000,
    BUDGETS.validTicTacToe / 1000,
  ],
  ["Game entry, minified and gzipped (kB)", downloadSize("tictactoe-validator/game") / 1000, BUDGETS.game / 1000],
  ["Slim entry, minified and gzipped (kB)", downloadSize("tictactoe-validator/slim") / 1000],
  ["The wasm, gzipped (kB)", gzipSync(wasm).length / 1000],
  ["The wasm (kB)", wasm.length / 1000],
];
printTable([
  ["Measure", "Value", "Target"],
  ...others.map(([name, value, most]) => [name, value.toFixed(1), hold(name, value, most ? { most } : {})]),
]);

if (missed.length > 0) fail(`Missed: ${missed.join("; ")}. On a busy machine, run it again when it is idle.`);
