// Finds or installs a Chromium for the browser tests and the benchmark, and starts it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { attempt, fail, ROOT, say, which } from "../shell.mjs";
import { fromApt } from "./apt.mjs";

/** @returns {string | undefined} */
function findChromium() {
  const places = [
    process.env.CHROMIUM_PATH,
    ...["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"].map(which),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ];
  return places.find((place) => place && existsSync(place));
}

export function ensureChromium() {
  if (findChromium()) return;
  say("Installing Chromium for the browser tests (1 to 3 minutes, once)");
  fromApt(["chromium", "fonts-liberation"]);
  if (!findChromium()) {
    attempt(process.execPath, [join(ROOT, "node_modules/playwright-core/cli.js"), "install", "chromium"]);
  }
  if (!findChromium()) {
    fail("Could not install Chromium. Install it (Debian: sudo apt-get install chromium), or set CHROMIUM_PATH.");
  }
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launchChromium() {
  return chromium.launch({
    executablePath: findChromium() ?? fail("No Chromium found. Run `npm test` once, or set CHROMIUM_PATH."),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
  });
}
