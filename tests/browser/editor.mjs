// Opens the built page from a sub-path, in one browser for each test file.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { servePage } from "../../scripts/serve.mjs";
import { launchChromium } from "../../scripts/setup/chromium.mjs";

export const server = await servePage({ inFolder: true });
const browser = await launchChromium();
after(() => Promise.all([browser.close(), server.close()]));

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const WIDE_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

const CLIPBOARD = ["clipboard-read", "clipboard-write"];
/** A place past the end of a text counts as its end. */
const END = 2 ** 30;

export const blankRows = (width, height) => Array(height).fill(".".repeat(width));

export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The page as a person finds things on it: by role and name. */
function editorOn(page, realTime) {
  const grid = page.getByRole("grid");
  const names = () => grid.locator("button").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const textBox = page.getByRole("textbox", { name: "Board as text" });
  const field = (label) => page.getByLabel(label, { exact: true }).and(page.locator("input, select, textarea"));
  /** Types over a field, and stays in it. */
  async function typeIn(label, text) {
    await field(label).click();
    await page.keyboard.press("ControlOrMeta+a");
    await (text === "" ? page.keyboard.press("Backspace") : page.keyboard.type(String(text)));
  }
  /** Pastes over a range of the box's text. It is set directly, as the keys that move a caret differ on macOS. */
  async function pasteOver(range, text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await textBox.click();
    await textBox.evaluate((box, ends) => box.setSelectionRange(...ends), range);
    await page.keyboard.press("ControlOrMeta+v");
  }
  return {
    page,
    grid,
    names,
    verdict: page.getByRole("status").first(),
    caption: page.locator("#caption"),
    textBox,
    field,
    news: page.locator("#news"),
    gameMessage: page.locator("#game-message"),
    alert: page.locator("[role=alert]:not(:empty)"),
    textMessage: page.locator("#text-message"),
    hint: page.locator("#click-hint"),
    lines: page.locator("#lines path"),
    tool: (name) => page.getByRole("radio", { name, exact: true }),
    example: (name) => page.locator("#examples").getByRole("button", { name }),
    async open(query = "") {
      await page.goto(server.url + query);
      // Alerts are filled a moment after the page has loaded.
      if (!realTime) await page.clock.runFor(1);
    },
    pause: (milliseconds = 1100) => page.clock.runFor(milliseconds),
    undo: () => page.keyboard.press("ControlOrMeta+z"),
    async query() {
      // The address follows an edit in a task of its own.
      await page.clock.runFor(1);
      return page.evaluate(() => location.search);
    },
    button: (name) => page.getByRole("button", { name, exact: true }),
    cell: (row, column) => grid.locator(`button[aria-label^="Row ${row}, column ${column}:"]`),
    focusedName: () =>
      page.locator(":focus").evaluate((part) => part.ariaLabel ?? (part.labels?.[0] ?? part).textContent),
    /** The cells whose names mention this. */
    cellsWith: async (words) => (await names()).flatMap((name, cell) => (name.includes(words) ? [cell] : [])),
    /** What the grid shows, as "XO./.X./...". */
    board: () =>
      grid.evaluate((element) => {
        const markOf = (cell) => cell.ariaLabel.match(/: (X|O)/)?.[1] ?? ".";
        const rows = [...element.querySelectorAll("[role=row]")];
        return rows.map((row) => [...row.querySelectorAll("[role=gridcell] > button")].map(markOf).join("")).join("/");
      }),
    typeIn,
    async setNumber(label, value) {
      await typeIn(label, value);
      await page.keyboard.press("Enter");
    },
    type: (text) => typeIn("Board as text", text),
    pasteOver,
    paste: (text) => pasteOver([0, END], text),
    pasteAtEnd: (text) => pasteOver([END, END], text),
  };
}

/**
 * A test with a fresh tab. It also fails on a console error, an exception, or a request outside the page's folder.
 * Without `realTime`, the page's clock moves only by `pause`, so a busy machine cannot end an undo step.
 */
export function pageTest(name, run, { realTime = false, ...contextOptions } = {}) {
  test(name, async () => {
    const page = await browser.newPage({ ...DESKTOP, permissions: CLIPBOARD, ...contextOptions });
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    try {
      if (!realTime) await page.clock.pauseAt(Date.now() + 3_600_000);
      await run(editorOn(page, realTime));
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}
