import assert from "node:assert/strict";
import { PHONE, pageTest } from "./editor.mjs";

pageTest("a game takes one click a move, and is valid all the way", async ({ open, cell, board, verdict }) => {
  await open();
  for (const [row, column] of [
    [1, 1],
    [2, 1],
    [1, 2],
    [2, 2],
    [1, 3],
  ]) {
    await cell(row, column).click();
    assert.match(await verdict.innerText(), /^Valid/);
  }
  assert.equal(await board(), "XXX/OO./...");
});

pageTest("a click places X when nobody is next", async ({ open, cell, board }) => {
  for (const [query, expected] of [
    ["?first=O", ".../.../..O"],
    ["?first=either", ".../.../..X"],
    ["?board=XXX/OO./...", "XXX/OO./..X"],
    ["?board=XX./.../...", "XX./.../..X"],
  ]) {
    await open(query);
    await cell(3, 3).click();
    assert.equal(await board(), expected);
  }
});

pageTest(
  "taps place, switch and clear a mark",
  async ({ open, cell, board }) => {
    for (const [start, steps] of [
      ["..", [".X", ".O", "..", ".X"]],
      ["X.", ["XO", "XX", "X.", "XO"]],
      ["XO", ["XX", "X.", "XO"]],
      ["OX", ["OO", "O.", "OX"]],
    ]) {
      await open(`?board=${start}`);
      for (const expected of steps) {
        await cell(1, 2).tap();
        assert.equal(await board(), expected, start);
      }
    }
  },
  PHONE,
);

pageTest("clicks in a row on one cell are one undo step, or none if they clear it again", async (editor) => {
  const { open, cell, button, board } = editor;
  for (const clickCount of [1, 2]) {
    await open("?board=X..");
    await cell(1, 2).click({ clickCount });
    await button("Undo").click();
    assert.equal(await board(), "X..");
    assert.ok(await button("Undo").isDisabled());
  }
  await cell(1, 2).click({ clickCount: 3 });
  assert.equal(await board(), "X..");
  assert.ok(await button("Undo").isDisabled());
});

pageTest("with gravity a click drops a mark, and a key puts one anywhere", async (editor) => {
  const { page, open, cell, button, board, news } = editor;
  await open("?gravity=1");
  await cell(1, 2).dblclick();
  assert.equal(await board(), ".../.O./.X.");
  assert.equal(await news.textContent(), "Dropped: row 2, column 2 from empty to O.");
  await cell(2, 2).click();
  assert.equal(await board(), ".../.X./.X.");
  await button("Undo").click();
  assert.equal(await board(), ".../.../.X.");
  await cell(1, 1).press("o");
  assert.equal(await board(), "O../.../.X.");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.equal(await board(), "O../.../XX.");
});
