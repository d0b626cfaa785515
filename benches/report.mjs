// `npm run bench`: measures, prints the tables of docs/performance.md, and fails on a missed target.
// With names from suites.mjs as arguments, it runs only those. Times have no target: on a shared machine they drift twofold.
import { cpus } from "node:os";
import { ensureChromium, launchChromium } from "../scripts/setup/chromium.mjs";
import { fail, say } from "../scripts/shell.mjs";
import { raceInBrowser } from "./browser.mjs";
import { footprint } from "./footprint.mjs";
import { raceInNode } from "./fresh.mjs";
import { SUITES } from "./suites.mjs";
import { markdown, rowsOfSuite } from "./tables.mjs";

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SUITES, name));
if (unknown) fail(`No suite is called ${unknown}. There are ${Object.keys(SUITES).join(", ")}.`);
const isWhole = asked.length === 0;

ensureChromium();
const browser = await launchChromium();
const rows = [];
for (const [name, suite] of Object.entries(SUITES)) {
  if (!isWhole && !asked.includes(name)) continue;
  say(`Racing: ${name}`);
  const node = raceInNode(name, suite.processes ?? 1);
  rows.push(...rowsOfSuite({ suite, node, chromium: await raceInBrowser(browser, name) }));
}
if (isWhole) rows.push(...(await footprint(browser)));
console.log(`\n${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`);
console.log(`\n${markdown(rows)}`);
await browser.close();

const missed = rows.filter(({ isMissed }) => isMissed).map(({ heading, cells }) => `${cells[0]} (${heading})`);
if (missed.length > 0) fail(`Missed: ${missed.join("; ")}. On a busy machine, run it again when it is idle.`);
