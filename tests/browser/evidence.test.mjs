import assert from "node:assert/strict";
import { proofGame, repair } from "tictactoe-validator";
import { blankRows, middleOf, PHONE, pageTest } from "./editor.mjs";

const WON = ["XXX", "OO.", "..."];
const WON_QUERY = `?board=${WON.join("/")}`;

pageTest("the proof game numbers every mark", async ({ open, button, grid, cellsWith }) => {
  await open(WON_QUERY);
  await button("Show a proof game").click();
  const shown = await grid
    .getByRole("button")
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell, "::after").content));
  for (const [index, { cell }] of proofGame(WON).entries()) {
    assert.equal(shown[cell], `"${index + 1}"`);
    assert.deepEqual(await cellsWith(`move ${index + 1}`), [cell]);
  }
});

pageTest("stepping and scrubbing leave the board itself alone", async (editor) => {
  const { page, open, button, board, caption, lines, query, cellsWith } = editor;
  await open(WON_QUERY);
  await button("Show a proof game").click();
  assert.ok(await button("Next move").isDisabled());
  assert.equal(await lines.count(), 1);
  await button("Previous move").click();
  assert.match(await caption.innerText(), /^Move 4 of 5: O at row 2/);
  assert.equal(await lines.count(), 0);

  await page.getByRole("slider").fill("0");
  assert.equal(await board(), ".../.../...");
  assert.ok(await button("Previous move").isDisabled());
  await button("Next move").click();
  assert.deepEqual(await cellsWith(": X"), [proofGame(WON)[0].cell]);
  assert.equal(await query(), WON_QUERY);

  await button("Close the proof game").click();
  assert.equal(await board(), WON.join("/"));
  assert.deepEqual(await cellsWith("move"), []);
});

pageTest("the latest move of a replay has a ring, also if it wins", async ({ open, button, grid }) => {
  const ringed = () =>
    grid
      .getByRole("button")
      .evaluateAll((cells) =>
        cells.flatMap((cell, at) => (getComputedStyle(cell).outlineStyle === "none" ? [] : [at])),
      );
  const moves = proofGame(WON);
  await open(WON_QUERY);
  await button("Show a proof game").click();
  assert.deepEqual(await ringed(), [moves[4].cell]);
  await button("Previous move").click();
  assert.deepEqual(await ringed(), [moves[3].cell]);
});

pageTest("play starts from the beginning, pauses, and stops at the end", async ({ pause, open, button, caption }) => {
  await open(WON_QUERY);
  await button("Show a proof game").click();
  await button("Play").click();
  await pause(1500);
  await button("Pause").click();
  await pause(10_000);
  assert.match(await caption.innerText(), /^Move 2 of 5/);
  await button("Play").click();
  await pause(10_000);
  assert.match(await caption.innerText(), /^Move 5 of 5/);
  assert.ok(await button("Play").isVisible());
});

pageTest("a double click or a key during a replay only brings the board back", async (editor) => {
  const { page, open, button, cell, board } = editor;
  await open(WON_QUERY);
  for (const act of [(target) => target.dblclick(), (target) => target.press("o")]) {
    await button("Show a proof game").click();
    await button("Previous move").click({ clickCount: 3 });
    await act(cell(1, 1 + (await board()).indexOf(".")));
    assert.equal(await board(), WON.join("/"));
    assert.ok(await page.getByRole("slider").isHidden());
    assert.ok(await button("Undo").isDisabled());
  }
});

pageTest("an edit ends a running proof game", async ({ page, pause, open, button, board }) => {
  await open(WON_QUERY);
  await button("Show a proof game").click();
  await button("Play").click();
  await button("Clear").click();
  await pause(10_000);
  assert.equal(await board(), ".../.../...");
  assert.ok(await page.getByRole("slider").isHidden());
});

pageTest("a double click does not reach the control that the first click brings up", async (editor) => {
  const { page, open, button, query, caption } = editor;
  await open("?board=XXXX../OOO.../......&k=4");
  for (const x of [20, 65, 145]) {
    await button("Show a proof game").dblclick({ position: { x, y: 20 } });
    assert.match(await caption.innerText(), /^Move 7 of 7/);
    await page.keyboard.press("Escape");
  }
  // Here the two verdicts are equally tall, so one button takes the other's place.
  await open("?board=XX./.../...");
  const place = await middleOf(button("Apply the fix"));
  await page.mouse.dblclick(...place);
  assert.match(await query(), /^\?board=(X\.|\.X|XO|OX)\./);
  assert.ok(await page.getByRole("slider").isHidden());
  await page.mouse.click(...place);
  assert.ok(await page.getByRole("slider").isVisible());
});

pageTest("a preview has its own headline, and names the cells that change", async (editor) => {
  const { open, button, verdict, caption } = editor;
  const rows = ["XXXXXX", "OOO...", "......", "XXXX..", "...OOO"];
  await open(`?board=${rows.join("/")}`);
  const place = await middleOf(button("Preview"));
  await button("Preview").click();
  assert.match(await verdict.innerText(), /^Preview of the fix/);
  assert.doesNotMatch(await verdict.innerText(), /Not valid/);
  for (const { cell } of repair(rows, { k: 3 }).edits) {
    assert.ok((await caption.innerText()).includes(`row ${Math.floor(cell / 6) + 1}, column ${(cell % 6) + 1}`));
  }
  assert.deepEqual(await middleOf(button("Preview")), place);
  await button("Preview").click();
  assert.match(await verdict.innerText(), /^Not valid/);
});

pageTest("on a dense board the numbers take the letters' place, over the winning line", async (editor) => {
  const { open, button, cell, cellsWith, lines, hint } = editor;
  await open("?board=XXXXX.../OO.OO...&k=5");
  await button("Show a proof game").click();
  assert.deepEqual([await cellsWith("in a winning line"), await lines.count()], [[0, 1, 2, 3, 4], 1]);
  assert.match(await cell(1, 1).evaluate((stone) => getComputedStyle(stone, "::before").content), /^"[13579]"$/);
  assert.equal(await hint.innerText(), "Click the board to edit it again.");
});

pageTest("the fix is previewed, applied with one click, and undone", async (editor) => {
  const { open, button, board, caption, verdict, query, cellsWith } = editor;
  await open("?board=XXX/OO./..O");
  assert.equal(await caption.innerText(), "Smallest fix: erase the O at row 3, column 3.");
  await button("Preview").click();
  assert.equal(await board(), "XXX/OO./...");
  assert.deepEqual(await cellsWith("changed by the fix"), [8]);
  assert.equal(await query(), "?board=XXX/OO./..O");
  await button("Preview").click();
  assert.equal(await board(), "XXX/OO./..O");

  await button("Apply the fix").click();
  assert.match(await verdict.innerText(), /^Valid: X won/);
  assert.equal(await query(), "?board=XXX/OO./...");
  assert.equal(await caption.innerText(), "Fixed: row 3, column 3 from O to empty.");
  await button("Undo").click();
  assert.equal(await board(), "XXX/OO./..O");
});

pageTest("a fix is called the smallest only when that is proven", async ({ open, caption }) => {
  const rows = ["XXXXXX", "OOO...", "......", "XXXX..", "...OOO"];
  assert.equal(repair(rows, { k: 3 }).minimal, false);
  await open(`?board=${rows.join("/")}`);
  assert.match(await caption.innerText(), /^A fix: .*\. There may be a smaller one\.$/);
});

pageTest("a fix of several cells says what it does to them", async ({ open, caption }) => {
  for (const [query, expected] of [
    ["?board=XXXX/X...", /fix: (erase \d marks?, )?switch \d marks?\./],
    ["?board=XOXOXOX/......./......./......./......./.......&k=4&gravity=1", /fix: erase all 7 marks\./],
    ["?board=XOXOXO./......./......./......./......./XO.....&k=4&gravity=1", /fix: erase 6 marks\./],
  ]) {
    await open(query);
    assert.match(await caption.innerText(), expected);
  }
});

pageTest("a board too large to draw is fixed, and the page says how", async ({ open, button, verdict, news }) => {
  await open(`?board=${["XX".padEnd(30, "."), ...blankRows(30, 2)].join("/")}`);
  assert.ok(await button("Preview").isDisabled());
  await button("Apply the fix").click();
  assert.match(await verdict.innerText(), /^Valid/);
  assert.match(await news.innerText(), /^Fixed: row 1, column [12] from X to (empty|O)\.$/);
  assert.ok((await news.boundingBox()).width > 100, "it is shown, and not only spoken");
});

pageTest("of many quick clicks, only the second is ignored", async ({ page, open, button, caption }) => {
  await open(WON_QUERY);
  // "Previous move" comes up under the pointer.
  await button("Show a proof game").click({ position: { x: 20, y: 20 }, clickCount: 4 });
  assert.match(await caption.innerText(), /^Move 3 of 5/);
  await page.keyboard.press("Escape");
  await button("Show a proof game").click();
  await button("Previous move").click({ clickCount: 3 });
  assert.match(await caption.innerText(), /^Move 2 of 5/);
});

pageTest("Enter twice on the fix opens no proof game, which is one Tab away", async (editor) => {
  const { page, open, button, board, focusedName } = editor;
  await open("?board=XXX/OO./..O");
  await button("Apply the fix").press("Enter");
  await page.keyboard.press("Enter");
  assert.equal(await board(), "XXX/OO./...");
  assert.ok(await page.getByRole("slider").isHidden());
  await page.keyboard.press("Tab");
  assert.equal(await focusedName(), "Show a proof game");
});

pageTest("holding the scrubber pauses play", async ({ page, open, button, caption, pause }) => {
  await open(WON_QUERY);
  await button("Show a proof game").click();
  await button("Play").click();
  // On the thumb, where a press does not move it.
  await page.getByRole("slider").hover({ position: { x: 8, y: 20 } });
  await page.mouse.down();
  await pause(5000);
  assert.match(await caption.innerText(), /^The start/);
});

pageTest("undo, redo or a click during a replay or a preview only closes it", async (editor) => {
  const { page, open, cell, button, board, cellsWith } = editor;
  for (const [start, opener, words] of [
    ["...", "Show a proof game", "move"],
    ["XXX", "Preview", "changed by the fix"],
  ]) {
    await open(`?board=${start}/.../...`);
    for (const column of [1, 2]) await cell(3, column).click();
    await button("Undo").click();
    const before = await board();
    for (const act of [
      () => button("Undo").click(),
      () => page.keyboard.press("Control+y"),
      () => cell(2, 2).click(),
    ]) {
      await button(opener).click();
      assert.notDeepEqual(await cellsWith(words), []);
      await act();
      assert.deepEqual([await board(), await cellsWith(words)], [before, []]);
    }
  }
});

pageTest(
  "a double tap on the fix leaves alone the board that scrolls under the finger",
  async ({ page, open, button, board }) => {
    await open("?board=XXX/OO./..O");
    await button("Apply the fix").evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 20));
    const [x, y] = await middleOf(button("Apply the fix"));
    // The times are given, so that a busy machine cannot pull the taps apart.
    const devTools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    async function tap(seconds) {
      const timestamp = start + seconds;
      await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
      await devTools.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    }
    await tap(0);
    await tap(0.2);
    assert.equal(await board(), "XXX/OO./...");
    await tap(2);
    assert.equal(await board(), ".XX/OO./...");
  },
  { ...PHONE, realTime: true },
);
