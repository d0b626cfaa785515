// grade.html, from the lines to copy to the link into the editor.
import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { HARNESSES } from "tictactoe-validator/testing";
import { launchChromium } from "../../scripts/setup/chromium.mjs";
import { ROOT } from "../../scripts/shell.mjs";
import { gameTree } from "../package/support/game-tree.mjs";
import { fillings } from "../package/support/grid.mjs";
import { DESKTOP, PHONE, pageTest, server } from "./editor.mjs";

const reached = gameTree();
const RIGHT = fillings(3, 3)
  .map((rows) => (reached(rows) ? "1" : "0"))
  .join("");
/** Fails on the blank board, and takes a lone O in the last cell for valid. */
const TWO_MISTAKES = `E11${RIGHT.slice(3)}`;
const SITE = join(ROOT, "www/dist");

function graderOn(page) {
  const box = page.getByRole("textbox", { name: "Output", exact: true });
  return {
    page,
    box,
    grade: page.getByRole("status", { name: "Grade" }),
    message: page.locator("#output-message"),
    mistakes: page.getByRole("listitem"),
    choose: (language) => page.getByRole("radio", { name: language, exact: true }).check(),
    showExample: () => page.getByRole("button", { name: "Show an example" }).click(),
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await box.click();
      await page.keyboard.press("ControlOrMeta+v");
    },
    async copy(title, within = page) {
      await within.getByRole("button", { name: `Copy: ${title}` }).click();
      // Windows gives line ends of its own.
      return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r\n", "\n");
    },
  };
}

/** `before` can prepare the tab. The test gets the grader's parts, and the editor's. */
function graderTest(name, run, { before, ...options } = {}) {
  const opened = async (editor) => {
    await before?.(editor.page);
    await editor.page.goto(`${server.url}grade.html`);
    await run(graderOn(editor.page), editor);
  };
  pageTest(name, opened, { realTime: true, ...options });
}

graderTest("each language's lines and commands are copied as the package has them", async ({ page, choose, copy }) => {
  for (const { language, above, below, file, commands } of HARNESSES) {
    await choose(language);
    if (above) assert.equal(await copy("Above your solution"), `\n${above}\n`);
    else assert.equal(await page.getByText("Above your solution").count(), 0);
    assert.equal(await copy("Under your solution"), `\n${below}\n`);
    assert.equal(await copy(`Run it as ${file}`), commands.join("\n"));
  }
});

graderTest("where the clipboard is refused, the lines are selected", async ({ page }) => {
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole("button", { name: "Copy: Under your solution" }).click();
  await page.getByText("Copy it by hand").waitFor();
  assert.equal(await page.evaluate(() => String(getSelection()).trim()), HARNESSES[0].below);
});

graderTest("a paste shows each kind of mistake, and leads to the editor and back", async (grader, editor) => {
  const { page, choose, paste, grade, mistakes, copy } = grader;
  await choose("Java");
  await paste(TWO_MISTAKES);
  assert.match(await grade.innerText(), /^Wrong on 2 of 19,683 boards\s+The mistakes are of 2 kinds/);
  const [failed, lone] = await mistakes.all();
  assert.match(await failed.innerText(), /Expected\s+true\s+Got\s+error.*The solution threw/s);
  assert.match(await lone.innerText(), /Expected\s+false\s+Got\s+true.*X moves first/s);
  assert.match(await lone.getByRole("img").getAttribute("aria-label"), /Row 3: empty, empty, O\.$/);
  const drawn = await lone.locator("[data-mark]").evaluateAll((cells) => cells.map((cell) => cell.dataset.mark));
  assert.equal(drawn.join(""), "........O");
  assert.equal(await copy("Input", lone), '["   ","   ","  O"]');
  assert.equal(await lone.locator("code").innerText(), '["   ","   ","  O"]');

  await lone.getByRole("link", { name: "Open in the editor" }).click();
  await editor.grid.waitFor();
  assert.equal(await editor.board(), ".../.../..O");
  await page.goBack();
  await grade.getByText("Wrong on 2 of").waitFor();
  assert.ok(await page.getByText("javac Solution.java").isVisible());
});

graderTest("a second paste replaces the first, and may be wrapped", async ({ paste, grade, mistakes }) => {
  await paste(TWO_MISTAKES);
  await paste(RIGHT.replace(/.{80}/g, "$&\r\n"));
  assert.equal(await grade.innerText(), "Right on all 19,683 boards");
  assert.equal(await mistakes.count(), 0);
});

graderTest("output that cannot be graded says why, and no old grade stays", async (grader) => {
  const { paste, box, grade, message, mistakes } = grader;
  for (const [text, says] of [
    [RIGHT.slice(0, 4096), /4,096 of 19,683 .* cut short.* output\.txt/],
    [`<b>debug</b>\n${RIGHT}`, /"<b>debug<\/b>" at line 1.* own prints/],
  ]) {
    await paste(TWO_MISTAKES);
    await paste(text);
    assert.match(await message.innerText(), says);
    assert.deepEqual([await grade.innerText(), await mistakes.count()], ["", 0]);
    assert.equal(await box.getAttribute("aria-invalid"), "true");
  }
  await box.clear();
  assert.equal(await box.getAttribute("aria-invalid"), "false");
});

graderTest(
  "on a phone, one click brings the example's grade into sight, and nothing is wider than the screen",
  async ({ page, choose, showExample, grade, message, mistakes }) => {
    await choose("Java");
    await showExample();
    assert.match(await grade.innerText(), /^Wrong on 316 of 19,683 boards/);
    assert.match(await message.innerText(), /lets O move after X has won/);
    assert.match(await mistakes.innerText(), /so O played on/);
    const { y, height } = await grade.boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height, `${y} to ${y + height}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  },
  PHONE,
);

for (const [colorScheme, device] of Object.entries({ light: DESKTOP, dark: PHONE })) {
  graderTest(
    `axe finds no violation in the grader: ${colorScheme}, ${device.viewport.width} px`,
    async ({ page, box }) => {
      for (const text of ["", RIGHT, TWO_MISTAKES, "debug"]) {
        await box.fill(text);
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
      }
    },
    { ...device, colorScheme, before: (page) => page.addInitScript(axe.source) },
  );
}

const withPolicy = (policy) => (page) =>
  page.route("**/grade.html", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });

graderTest(
  "the grader works under the documented policy",
  async ({ showExample, grade }) => {
    await showExample();
    assert.match(await grade.innerText(), /^Wrong on 316/);
  },
  { before: withPolicy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'") },
);

graderTest(
  "when a policy forbids WebAssembly, the grader says what to allow",
  async ({ box }, { alert }) => {
    assert.match(await alert.innerText(), /cannot grade.*wasm-unsafe-eval/);
    assert.ok(await box.isHidden());
  },
  { before: withPolicy("default-src 'self'") },
);

test("from disk, the pages link to each other, and both take the wasm from one file", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const { showExample, grade } = graderOn(page);

  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await page.getByRole("link", { name: "LeetCode Grader" }).click();
  await showExample();
  assert.match(await grade.innerText(), /^Wrong on 316/);
  await page.getByRole("link", { name: "Board Editor" }).click();
  await page.getByRole("grid").waitFor();

  const wasm = statSync(join(ROOT, "dist/tictactoe-validator.wasm"));
  const largeEnough = readdirSync(SITE).filter((file) => statSync(join(SITE, file)).size >= wasm.size);
  assert.deepEqual(largeEnough, ["tictactoe-validator.min.js"]);
});
