// How long the page takes to answer a click on a crowded board. It needs www/dist/.
import assert from "node:assert/strict";
import { servePage } from "../scripts/serve.mjs";
import { median } from "./race.mjs";

const GAMES = {
  "19×19": { width: 19, height: 19, filledRows: 16, rules: "k=5" },
  "7×6": { width: 7, height: 6, filledRows: 5, rules: "k=4&gravity=1" },
};
const WARM_UP_CLICKS = 6;
const CLICKS = 150;

/** @typedef {{ median: number, worst: number }} Milliseconds */

/**
 * @param {{ width: number, height: number, filledRows: number }} game
 * @returns {string} a valid board, filled from the bottom, with no more than two in a row
 */
function crowdedBoard({ width, height, filledRows }) {
  const rows = Array.from({ length: height }, (_, level) =>
    Array.from({ length: width }, (_, column) => (level < filledRows ? "XO"[(level + (column >> 1)) % 2] : ".")).join(
      "",
    ),
  );
  return rows.reverse().join("/");
}

/**
 * Runs in the page, a click a frame. One of the last player's marks is switched (not valid, which flags all of the other
 * player's marks and asks for a fix), cleared (valid) and put back (valid). Two marks take turns, since with gravity a
 * click in the column of the last move would drop another.
 * @param {number} clicks
 * @returns {Promise<{ milliseconds: number, valid: boolean }[]>}
 */
async function clickTopMarks(clicks) {
  const marks = [...document.querySelectorAll("[role=grid] button:not([data-mark='.'])")].slice(0, 2);
  const verdict = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
  const samples = [];
  for (let click = 0; click < clicks; click++) {
    const cell = /** @type {HTMLElement} */ (marks[Math.floor(click / 3) % 2]);
    cell.focus();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    cell.click();
    // Asking for a size makes the browser finish style and layout.
    document.body.getBoundingClientRect();
    samples.push({ milliseconds: performance.now() - start, valid: /^Valid/.test(verdict.textContent) });
  }
  return samples;
}

/**
 * @param {{ milliseconds: number }[]} samples
 * @returns {Milliseconds}
 */
function summarise(samples) {
  const times = samples.map(({ milliseconds }) => milliseconds);
  return { median: median(times), worst: Math.max(...times) };
}

/**
 * From the click to the updated, laid-out page, by the verdict that the click leads to. Painting is not included.
 * @param {import("playwright-core").Browser} browser
 * @param {keyof typeof GAMES} [game]
 * @returns {Promise<{ valid: Milliseconds, invalid: Milliseconds }>}
 */
export async function measurePageClick(browser, game = "19×19") {
  const server = await servePage();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    await page.goto(`${server.url}?board=${crowdedBoard(GAMES[game])}&${GAMES[game].rules}`);
    const samples = (await page.evaluate(clickTopMarks, WARM_UP_CLICKS + CLICKS)).slice(WARM_UP_CLICKS);
    for (const [click, { valid }] of samples.entries()) assert.equal(valid, click % 3 !== 0, "a wrong verdict");
    return {
      valid: summarise(samples.filter(({ valid }) => valid)),
      invalid: summarise(samples.filter(({ valid }) => !valid)),
    };
  } finally {
    await page.close();
    await server.close();
  }
}
