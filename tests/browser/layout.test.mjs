import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { blankRows, DESKTOP, middleOf, PHONE, pageTest, WIDE_PHONE } from "./editor.mjs";

const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };
const SHORT_SCREEN = { width: 720, height: 340 };
const FOUR_REASONS = "?board=XXXXXX/OOO.../....../XXXX../...OOO";

async function assertInSight(part, screen) {
  const { x, y, width, height } = await part.boundingBox();
  assert.ok(x >= 0 && y > -1 && x + width <= screen.width && y + height <= screen.height, String(part));
}

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

const areaOf = async (part) => part.boundingBox().then(({ width, height }) => width * height);

for (const device of [DESKTOP, PHONE, WIDE_PHONE, PHONE_ON_ITS_SIDE]) {
  const screen = device.viewport;

  pageTest(
    `at ${screen.width} px, the purpose, the board, its tools and the verdict's headline are on the first screen`,
    async ({ page, open, grid, verdict, button, hint }) => {
      for (const side of [3, 25]) {
        await open(`?board=${blankRows(side, side).join("/")}`);
        const purpose = page.getByText("Could a legal game reach this board?");
        for (const part of [purpose, grid, button("Undo"), hint, verdict.getByRole("heading")]) {
          await assertInSight(part, screen);
        }
        assert.ok((await pageWidth(page)) <= screen.width);
      }
    },
    device,
  );
}

for (const device of [DESKTOP, WIDE_PHONE]) {
  const screen = device.viewport;

  pageTest(
    `at ${screen.width} px, the board of each game is the largest thing on the page`,
    async ({ page, open, grid, button }) => {
      await open();
      for (const name of ["Tic-tac-toe", "Connect Four", "Gomoku", "Renju"]) {
        await button(name).click();
        const others = await Promise.all((await page.locator(".card, #examples-part").all()).map(areaOf));
        assert.ok((await areaOf(grid)) > Math.max(...others), `${name}: ${await areaOf(grid)} against ${others}`);
      }
    },
    device,
  );

  pageTest(
    `at ${screen.width} px, an example stays where it is when chosen, and its board and verdict are in sight`,
    async ({ page, open, grid, verdict }) => {
      await open(FOUR_REASONS);
      for (const example of await page.locator("#examples button").all()) {
        const place = await middleOf(example);
        await page.mouse.click(...place);
        const { x, y, width, height } = await example.boundingBox();
        assert.deepEqual(
          [x + width / 2, y + height / 2, await example.getAttribute("aria-current")],
          [...place, "true"],
        );
        for (const part of [grid, verdict.getByRole("heading")]) await assertInSight(part, screen);
      }
    },
    device,
  );

  pageTest(
    `at ${screen.width} px, the verdict is as tall as its text, and the board does not move when it changes`,
    async ({ page, open, alert, grid, cell, verdict }) => {
      await open("?board=XX./OO./...&k=none");
      await alert.waitFor();
      const place = await grid.boundingBox();
      for (const target of [cell(1, 3), cell(2, 3), cell(3, 1), cell(3, 3)]) {
        await target.click();
        assert.deepEqual(await grid.boundingBox(), place);
      }
      const box = await verdict.boundingBox();
      const parts = await Promise.all((await verdict.locator("> *").all()).map((part) => part.boundingBox()));
      const spare = box.y + box.height - Math.max(...parts.map(({ y, height }) => y + height));
      assert.ok(spare >= 0 && spare < 20, `${spare} px`);
      assert.ok(await page.locator("#result").evaluate((card) => card.scrollHeight <= card.clientHeight));
    },
    device,
  );
}

for (const device of [DESKTOP, PHONE]) {
  pageTest(
    `at ${device.viewport.width} px, text at 200% does not scroll sideways`,
    async ({ page, open, button, paste }) => {
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
      for (const reach of [
        () => open("?board=XXX/OO./..."),
        () => button("Show a proof game").click(),
        () => paste("0 1 2\n1 0 0\n0 0 0"),
        () => open(FOUR_REASONS),
      ]) {
        await reach();
        assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "32px");
        assert.ok((await pageWidth(page)) <= device.viewport.width, String(reach));
      }
    },
    device,
  );
}

pageTest(
  "at 390×664, the first two lines of the reason are on the first screen in each game",
  async ({ page, open, button, cell, verdict }) => {
    await open();
    for (const name of ["Tic-tac-toe", "Connect Four", "Gomoku", "Renju"]) {
      await button(name).tap();
      for (const column of [1, 2]) await cell(1, column).press("x");
      const secondLineEnd = await verdict
        .getByRole("listitem")
        .first()
        .evaluate(
          (item) => item.getBoundingClientRect().top + 2 * Number.parseFloat(getComputedStyle(item).lineHeight),
        );
      assert.ok(secondLineEnd <= WIDE_PHONE.viewport.height, `${name}: ${secondLineEnd}`);
      assert.equal(await page.evaluate(() => scrollY), 0);
    }
  },
  WIDE_PHONE,
);

pageTest(
  "at 720×340, the fix and the replay keep their controls in sight, beside the board",
  async ({ open, button, grid }) => {
    await open(FOUR_REASONS);
    for (const [pressed, ...controls] of [
      ["Preview", "Preview", "Apply the fix"],
      ["Apply the fix", "Show a proof game"],
      ["Show a proof game", "Previous move", "Close the proof game"],
    ]) {
      await button(pressed).click();
      for (const part of [grid, ...controls.map(button)]) await assertInSight(part, SHORT_SCREEN);
    }
  },
  { viewport: SHORT_SCREEN },
);

pageTest(
  "at 320 px, the presets share a line, and each has room around its name",
  async ({ page, open }) => {
    await open();
    const presets = await page.locator("#presets button").evaluateAll((buttons) =>
      buttons.map((button) => {
        const name = new Range();
        name.selectNodeContents(button);
        const { top, width } = button.getBoundingClientRect();
        return { top, room: width - name.getBoundingClientRect().width };
      }),
    );
    for (const { top, room } of presets) assert.ok(top === presets[0].top && room >= 10, `${top}, ${room}`);
  },
  PHONE,
);

pageTest(
  "in two columns, the reason for a refusal is repeated under the text box",
  async ({ page, open, paste }) => {
    await open();
    await paste("XO.\n.Z.\n...");
    assert.ok(await page.locator("#text-card").getByText('"Z"').isVisible());
  },
  { viewport: { width: 900, height: 600 } },
);

pageTest(
  "on a phone, a preview and a fix bring the board into sight, with no blank card below it",
  async ({ open, button, grid, verdict, caption }) => {
    await open(FOUR_REASONS);
    await button("Preview").tap();
    for (const part of [grid, button("Apply the fix")]) await assertInSight(part, WIDE_PHONE.viewport);
    assert.ok((await verdict.boundingBox()).height < 120);
    await open(FOUR_REASONS);
    await button("Apply the fix").evaluate((element) => element.scrollIntoView());
    await button("Apply the fix").tap();
    await assertInSight(grid, WIDE_PHONE.viewport);
    assert.ok((await caption.boundingBox()).y < WIDE_PHONE.viewport.height - 20);
  },
  WIDE_PHONE,
);

pageTest("a board that is not drawn leaves a frame, without :has(), which Firefox 110 lacks", async (editor) => {
  const frameStyle = () => editor.page.locator("#stage").evaluate((stage) => getComputedStyle(stage).borderTopStyle);
  await editor.open();
  assert.equal(await frameStyle(), "none");
  await editor.setNumber("Width", 26);
  assert.equal(await frameStyle(), "dashed");
  for (const file of ["page.css", "page.js"]) {
    assert.ok(!readFileSync(new URL(`../../www/dist/${file}`, import.meta.url), "utf8").includes(":has("), file);
  }
});
