// What the package and the page cost besides the time of a call: start-up, clicks, memory and download.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUDGETS, downloadSize } from "../scripts/size.mjs";
import { largestBoardMemory, startUp } from "./fresh.mjs";
import { measurePageClick } from "./page.mjs";
import { measureRow } from "./tables.mjs";

/** @typedef {import("./tables.mjs").Row} Row */
/** @typedef {import("playwright-core").Browser} Browser */

/** @type {(browser: Browser, game: "19×19" | "7×6") => Promise<Row[]>} */
async function clicks(browser, game) {
  const { valid, invalid } = await measurePageClick(browser, game);
  return [
    measureRow(`Click on the ${game} page, median (ms)`, Math.max(valid.median, invalid.median)),
    measureRow(`Click on the ${game} page, worst (ms)`, Math.max(valid.worst, invalid.worst)),
  ];
}

/** @type {(entry: string, names?: string) => number} */
const kilobytes = (entry, names) => downloadSize(entry, names) / 1000;

/** @type {(browser: Browser) => Promise<Row[]>} */
export async function footprint(browser) {
  const wasm = readFileSync(new URL(import.meta.resolve("tictactoe-validator/wasm")));
  return [
    measureRow("Import to first answer, row strings (ms)", startUp("rows")),
    measureRow("Import to first verdict, text (ms)", startUp("text")),
    ...(await clicks(browser, "19×19")),
    ...(await clicks(browser, "7×6")),
    measureRow("Memory added by a verdict on 2048×2048 (MiB)", largestBoardMemory() / 2 ** 20, { most: 32 }),
    measureRow("Main entry, minified and gzipped (kB)", kilobytes("tictactoe-validator"), {
      most: BUDGETS.main / 1000,
    }),
    measureRow("`validTicTacToe` alone (kB)", kilobytes("tictactoe-validator", "{ validTicTacToe }"), {
      most: BUDGETS.validTicTacToe / 1000,
    }),
    measureRow("Game entry, minified and gzipped (kB)", kilobytes("tictactoe-validator/game"), {
      most: BUDGETS.game / 1000,
    }),
    measureRow("Slim entry, minified and gzipped (kB)", kilobytes("tictactoe-validator/slim")),
    measureRow("The wasm, gzipped (kB)", gzipSync(wasm).length / 1000),
    measureRow("The wasm (kB)", wasm.length / 1000),
  ];
}
