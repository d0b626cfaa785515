import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { blankRows, DESKTOP, PHONE, pageTest, SHORT_PHONE, TALL_PHONE } from "./editor.mjs";

const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 375 } };
const FOUR_REASONS = "?board=XXXXXX/OOO.../....../XXXX../...OOO";

async function assertInSight(part, screen) {
  const { x, y, width, height } = await part.boundingBox();
  assert.ok(x >= 0 && y > -1 && x + width <= screen.width && y + height <= screen.height, String(part));
}

const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

for (const device of [DESKTOP, PHONE, TALL_PHONE, PHONE_ON_ITS_SIDE]) {
  const screen = device.viewport;

  pageTest(
    `at ${screen.width} px, the purpose, the board and the verdict's headline are on the first screen`,
    async ({ page, open, grid, verdict, button }) => {
      for (const side of [3, 15, 25]) {
        await open(`?board=${blankRows(side, side).join("/")}`);
        const parts = [page.getByText("Could a legal game reach this board?"), grid, verdict.getByRole("heading")];
        if (device !== PHONE_ON_ITS_SIDE) parts.push(button("Undo"), page.locator("#hint"));
        for (const part of parts) await assertInSight(part, screen);
        assert.ok((await pageWidth(page)) <= screen.width);
      }
    },
    device,
  );

  pageTest(
    `at ${screen.width} px, the board does not move when the verdict changes`,
    async ({ open, alert, grid, cell, verdict }) => {
      await open("?board=XX./OO./...&k=none");
      await alert.waitFor();
      const place = await grid.boundingBox();
      for (const target of [cell(1, 3), cell(2, 3), cell(3, 1), cell(3, 3), cell(3, 3)]) {
        await target.click();
        assert.deepEqual(await grid.boundingBox(), place);
      }
      assert.match(await verdict.innerText(), /^Not valid: 2 reasons/);
    },
    device,
  );

  pageTest(
    `at ${screen.width} px, the verdict is as tall as its text`,
    async ({ page, open, verdict }) => {
      for (const query of ["?board=XX./.../...", FOUR_REASONS]) {
        await open(query);
        const [box, text] = [await verdict.boundingBox(), await verdict.getByRole("list").boundingBox()];
        const spare = box.y + box.height - (text.y + text.height);
        assert.ok(spare >= 0 && spare < 20, `${spare} px`);
        assert.ok(await page.locator("#result").evaluate((card) => card.scrollHeight <= card.clientHeight));
      }
    },
    device,
  );

  pageTest(
    `at ${screen.width} px, text at 200% does not scroll sideways`,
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
        assert.ok((await pageWidth(page)) <= screen.width, String(reach));
      }
    },
    device,
  );
}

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
    for (const part of [grid, button("Apply the fix")]) await assertInSight(part, SHORT_PHONE.viewport);
    assert.ok((await verdict.boundingBox()).height < 120);
    await open(FOUR_REASONS);
    await button("Apply the fix").evaluate((element) => element.scrollIntoView());
    await button("Apply the fix").tap();
    await assertInSight(grid, SHORT_PHONE.viewport);
    assert.ok((await caption.boundingBox()).y < SHORT_PHONE.viewport.height - 20);
  },
  SHORT_PHONE,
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
