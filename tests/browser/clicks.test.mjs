import assert from "node:assert/strict";
import { blankRows, DESKTOP, middleOf, PHONE, pageTest, SHORT_PHONE } from "./editor.mjs";

const GAMES = [
  ["Tic-tac-toe", "2,2 1,1 1,3 3,1 2,1 2,3 1,2 3,2 3,3", /^Valid: a draw/],
  ["Connect Four", "6,4 6,4 6,4 1,5 2,4 3,3 1,4 1,3 1,4", /^Valid: X won/],
  ["Gomoku", "8,8 1,1 8,9 2,2 8,10 3,3 8,12 4,4 8,13 15,15 8,11 5,5", /^Valid: O won.*The 6 in a row/s],
];

for (const device of [DESKTOP, SHORT_PHONE]) {
  pageTest(
    `at ${device.viewport.width} px, each game takes one click a move, and is valid to its end`,
    async ({ open, button, cell, verdict }) => {
      await open();
      for (const [name, moves, end] of GAMES) {
        await button(name).click();
        for (const [index, move] of moves.split(" ").entries()) {
          assert.match(await verdict.innerText(), index % 2 ? /^Valid: O to move/ : /^Valid: X to move/, name);
          await cell(...move.split(","))[device.hasTouch ? "tap" : "click"]();
        }
        assert.match(await verdict.innerText(), end);
      }
    },
    device,
  );
}

pageTest("a click places whoever is short of marks, or else who starts", async ({ open, cell, board }) => {
  for (const [query, expected] of [
    ["?first=O", ".../.../..O"],
    ["?first=either", ".../.../..X"],
    ["?board=XXX/OO./...", "XXX/OO./..O"],
    ["?board=XXX/.../...", "XXX/.../..O"],
    ["?board=OO./.../...&first=O", "OO./.../..X"],
  ]) {
    await open(query);
    await cell(3, 3).click();
    assert.equal(await board(), expected);
  }
});

pageTest(
  "taps place, switch and clear a mark, however slowly they come",
  async ({ open, cell, board, pause }) => {
    for (const [start, steps] of [
      ["..", [".X", ".O", "..", ".X"]],
      ["X.", ["XO", "XX", "X.", "XO"]],
      ["XO", ["XX", "X.", "XO"]],
      ["OX", ["OO", "O.", "OX"]],
    ]) {
      await open(`?board=${start}`);
      for (const expected of steps) {
        await cell(1, 2).tap();
        await pause();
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
  await button("Undo").click();
  assert.equal(await board(), ".../.../.X.");
  await cell(1, 1).press("o");
  assert.equal(await board(), "O../.../.X.");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.equal(await board(), "O../.../XX.");
});

const CONNECT_FOUR = `?board=${blankRows(7, 6).join("/")}&k=4&gravity=1`;
const columnOf = (board, column) => board.split("/").reduce((marks, row) => marks + row[column - 1], "");

pageTest("clicks on the bottom cell fill its column, a mark and an undo step each", async (editor) => {
  const { open, cell, board, pause, undo } = editor;
  await open(CONNECT_FOUR);
  await cell(6, 4).click({ clickCount: 3 });
  assert.equal(columnOf(await board(), 4), "...XOX");
  await undo();
  assert.equal(columnOf(await board(), 4), "....OX");
  for (const expected of ["...XOX", "..OXOX", ".XOXOX", "OXOXOX", "OXOXOX"]) {
    await pause();
    await cell(6, 4).click();
    assert.equal(columnOf(await board(), 4), expected);
  }
});

pageTest("Connect Four can be played on the bottom cells alone", async ({ open, cell, verdict }) => {
  await open(CONNECT_FOUR);
  for (const column of [1, 2, 1, 2, 1, 2, 1]) await cell(6, column).click();
  assert.match(await verdict.innerText(), /^Valid: X won/);
});

pageTest("a column's number drops a mark, with gravity only", async ({ page, open, board }) => {
  for (const [query, expected] of [
    ["?gravity=1", ".../.O./.X."],
    ["", ".../.../..."],
  ]) {
    await open(query);
    const [x, y] = await middleOf(page.locator("#column-numbers").getByText("2"));
    await page.mouse.dblclick(x + 30, y);
    assert.equal(await board(), expected);
  }
});
