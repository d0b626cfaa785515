// Runs a suite in Chromium.
import { buildSync } from "esbuild";
import { ROOT } from "../scripts/shell.mjs";

/**
 * Each suite gets a new page, and so code that no other suite has run.
 * @param {import("playwright-core").Browser} browser
 * @param {string} suite its name
 * @returns {Promise<import("./race.mjs").Times>}
 */
export async function raceInBrowser(browser, suite) {
  const { outputFiles } = buildSync({
    absWorkingDir: ROOT,
    entryPoints: ["benches/suites.mjs"],
    bundle: true,
    globalName: "bench",
    write: false,
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles.map(({ text }) => text).join("") });
  const times = await page.evaluate(`bench.SUITES.${suite}.measure()`);
  await page.close();
  return /** @type {import("./race.mjs").Times} */ (times);
}
