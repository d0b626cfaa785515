import assert from "node:assert/strict";
import { blankRows, DESKTOP, middleOf, PHONE, pageTest, WIDE_PHONE } from "./editor.mjs";

// The moves to a win, and then a cell for one mark too many.
const GAMES = [
  ["Tic-tac-toe", "1,1 2,1 1,2 2,2 1,3", "3,3"],
  ["Connect Four", "1,1 6,2 6,1 3,2 4,1 1,2 2,1", "6,7"],
  ["Gomoku", "8,8 1,1 8,9 2,2 8,10 3,3 8,11 4,4 8,12", "15,15"],
  ["Renju", "4,4 1,2 5,5 1,4 6,6 1,6 7,7 1,8 8,8", "15,1"],
];

for (const device of [DESKTOP, WIDE_PHONE]) {
  pageTest(
    `at ${device.viewport.width} px, each game is played to a win at one click a move, spoilt and corrected`,
    async ({ open, button, cell, tool, verdict }) => {
      const press = (target) => target[device.hasTouch ? "tap" : "click"]();
      await open();
      for (const [name, moves, spare] of GAMES) {
        await press(button(name));
        await press(tool("Auto"));
        for (const move of moves.split(" ")) await press(cell(...move.split(",")));
        assert.match(await verdict.innerText(), /^Valid: X won/, name);
        for (const [choice, expected] of Object.entries({ X: /^Not valid/, Erase: /^Valid: X won/ })) {
          await press(tool(choice));
          await press(cell(...spare.split(",")));
          assert.match(await verdict.innerText(), expected, name);
        }
        await press(button("Clear"));
      }
    },
    device,
  );
}

pageTest("Auto places whoever is short of marks, or else who starts", async ({ open, cell, board, hint }) => {
  for (const [query, expected] of [
    ["?first=O", ".../.../..O"],
    ["?first=either", ".../.../..X"],
    ["?board=XXX/O../...", "XXX/O../..O"],
    ["?board=OO./.../...&first=O", "OO./.../..X"],
  ]) {
    await open(query);
    assert.equal(await hint.innerText(), `Click to place an ${expected.at(-1)}, or on a mark to erase it.`);
    await cell(3, 3).click();
    assert.equal(await board(), expected);
  }
});

pageTest(
  "each tool does the same to a cell however slowly the taps come, and the hint says what",
  async ({ open, cell, tool, board, hint, pause }) => {
    await open("?board=X..");
    assert.ok(await tool("Auto").isChecked());
    for (const [name, words, boards] of [
      ["Auto", "Tap to place an O, or on a mark to erase it.", ["XO", "X.", "XO"]],
      ["X", "Tap to place an X.", ["XX", "XX"]],
      ["O", "Tap to place an O.", ["XO"]],
      ["Erase", "Tap a mark to erase it.", ["X.", "X."]],
    ]) {
      await tool(name).tap();
      assert.equal(await hint.innerText(), words);
      for (const expected of boards) {
        await cell(1, 2).tap();
        await pause();
        assert.equal(await board(), `${expected}.`, name);
      }
    }
  },
  PHONE,
);

pageTest("each click that changes a mark is an undo step, which leaves the tool alone", async (editor) => {
  const { open, cell, tool, button, board, undo } = editor;
  await open("?board=X..");
  await cell(1, 2).dblclick();
  await tool("X").click();
  await cell(1, 3).dblclick();
  for (const expected of ["X..", "XO.", "X.."]) {
    await undo();
    assert.equal(await board(), expected);
  }
  assert.ok(await button("Undo").isDisabled());
  assert.ok(await tool("X").isChecked());
});

pageTest("with gravity Auto, X and O drop into the column, and Erase takes out one disc", async (editor) => {
  const { open, cell, tool, board, hint, news } = editor;
  await open("?board=../../..&gravity=1");
  for (const [name, words, row, expected] of [
    ["Auto", "a column to drop an X. Erase first to change a disc", 1, "../../X."],
    ["X", "a column to drop an X. Erase first to change a disc", 3, "../X./X."],
    ["Auto", "a column to drop an O. Erase first to change a disc", 3, "O./X./X."],
    ["Erase", "a disc to take it out", 2, "O./../X."],
    ["O", "a column to drop an O. Erase first to change a disc", 1, "O./O./X."],
  ]) {
    await tool(name).click();
    assert.equal(await hint.innerText(), `Click ${words}.`);
    await cell(row, 1).click();
    assert.equal(await board(), expected, name);
  }
  assert.equal(await news.textContent(), "Dropped: row 2, column 1 from empty to O.");
  await cell(1, 2).press("x");
  assert.equal(await board(), "OX/O./X.", "a key puts a disc anywhere");
});

pageTest("a full column says so", async ({ open, cell, board, hint, news, undo }) => {
  await open("?board=../../..&gravity=1");
  await cell(3, 2).click({ clickCount: 4 });
  assert.equal(await board(), ".X/.O/.X");
  for (const part of [hint, news]) assert.equal(await part.textContent(), "Column 2 is full.");
  await undo();
  assert.equal(await board(), "../.O/.X");
  assert.match(await hint.innerText(), /^Click a column to drop an X/);
});

pageTest("a remark goes when anything else happens, and not by waiting", async (editor) => {
  const { page, open, cell, tool, button, field, hint, pause } = editor;
  await open("?board=.X./.O./.X.&gravity=1");
  for (const act of [
    () => button("Show a proof game").click(),
    () => tool("X").click(),
    () => button("Copy link").click(),
    () => page.keyboard.press("Escape"),
    () => button("Tic-tac-toe").click(),
  ]) {
    await field("Width").click({ position: { x: 10, y: 10 } });
    await cell(1, 2).click();
    await pause(5000);
    assert.equal(await hint.innerText(), "Column 2 is full.");
    await act();
    assert.doesNotMatch(await hint.innerText(), /is full/, String(act));
    await page.keyboard.press("Escape");
  }
  await button("Copy link").click();
  await page.getByText("Link copied.").waitFor();
  await button("Show a proof game").click();
  assert.ok(await page.getByText("Link copied.").isHidden());
});

pageTest("the hint invites no move after the game is over, and with gravity names Enter", async (editor) => {
  const { page, open, hint, cell, board } = editor;
  for (const query of ["?board=XXX/OO./...", "?board=XOX/XXO/OXO", "?board=.../OO./XXX&gravity=1"]) {
    await open(query);
    assert.equal(await hint.innerText(), "The game is over. Undo, Erase or Clear to go on.");
  }
  await open();
  assert.doesNotMatch(await page.locator("#hint").innerText(), /Enter/);
  await open("?gravity=1");
  assert.match(await page.locator("#hint").innerText(), /Enter drops/);
  await cell(1, 1).press("Enter");
  assert.equal(await board(), ".../.../X..");
});

pageTest("Clear and a new game go back from Erase to Auto, and keep X or O", async (editor) => {
  const { open, tool, button, example, cell, board } = editor;
  for (const start of [button("Clear"), button("Connect Four"), example("Two winners")]) {
    for (const [before, after] of Object.entries({ O: "O", Erase: "Auto" })) {
      await open("?board=X../.../...");
      await tool(before).click();
      await start.click();
      assert.ok(await tool(after).isChecked(), `${start} after ${before}`);
    }
  }
  await button("Clear").click();
  await cell(1, 1).click();
  assert.equal(await board(), "X../.../...");
});

pageTest("when either may start, Auto takes turns with whoever did", async ({ open, cell, board, undo, button }) => {
  await open("?board=O.....&first=either");
  for (const column of [2, 3, 4]) await cell(1, column).click();
  assert.equal(await board(), "OXOX..");
  for (const act of [undo, undo, () => cell(1, 5).click()]) await act();
  assert.equal(await board(), "OX..O.");
  await button("Clear").click();
  for (const column of [1, 2, 3]) await cell(1, column).click();
  assert.equal(await board(), "XOX...");
});

pageTest("a column's number takes a click only where marks drop", async ({ page, open, tool, board }) => {
  for (const [query, name, expected] of [
    ["?gravity=1", "Auto", ".../.O./.X."],
    ["?board=.X./.O./.X.&gravity=1", "Erase", ".X./.O./.X."],
    ["", "Auto", ".../.../..."],
  ]) {
    await open(query);
    await tool(name).click();
    const [x, y] = await middleOf(page.locator("#column-numbers").getByText("2"));
    await page.mouse.dblclick(x + 30, y);
    assert.equal(await board(), expected);
  }
});

/** Each cell that is drawn faintly, as its number and the letter on it. */
function faintMarks(grid) {
  return grid.locator("button").evaluateAll((cells) =>
    cells.flatMap((cell, index) => {
      const { content, opacity } = getComputedStyle(cell, "::before");
      return opacity < 1 && content !== "none" ? [`${index} ${JSON.parse(content)}`] : [];
    }),
  );
}

pageTest("hover and focus show a faint mark where a click would land", async (editor) => {
  const { page, open, grid, cell, tool } = editor;
  await open("?board=..O/..X/X.O&gravity=1");
  for (const [act, expected] of [
    [() => cell(1, 1).hover(), ["3 X"]],
    [() => cell(1, 1).click(), ["0 O"]],
    [() => cell(1, 3).hover(), []],
    [() => page.keyboard.press("ArrowRight"), ["7 O"]],
    [() => tool("Erase").click(), []],
    [() => cell(3, 3).hover(), ["8 O"]],
  ]) {
    await act();
    assert.deepEqual(await faintMarks(grid), expected, String(act));
  }
  await open("?board=X..&overline=ignored");
  await cell(1, 2).hover();
  assert.deepEqual(await faintMarks(grid), ["1 O"]);
  await cell(1, 2).click();
  assert.deepEqual(await faintMarks(grid), []);
  await tool("O").click();
  await cell(1, 3).hover();
  assert.deepEqual(await faintMarks(grid), ["2 O"]);
});

pageTest("a faint mark hides no mark, and no foul's label", async (editor) => {
  const { page, open, grid, cell, tool, example, focusedName } = editor;
  await open();
  await example("A foul in renju").click();
  await tool("X").click();
  await cell(7, 6).focus();
  await page.keyboard.press("ArrowRight");
  assert.match(await focusedName(), /: O$/);
  assert.deepEqual(await faintMarks(grid), []);
  await cell(8, 8).hover();
  assert.deepEqual(await faintMarks(grid), []);
  await cell(1, 1).hover();
  assert.deepEqual(await faintMarks(grid), ["0 X"]);
});

pageTest(
  "a tap leaves no faint mark behind",
  async ({ open, grid, cell, board }) => {
    await open("?gravity=1");
    await cell(1, 1).tap();
    assert.deepEqual([await board(), await faintMarks(grid)], [".../.../X..", []]);
  },
  PHONE,
);

pageTest("a click changes the buttons of no other cells than those it must", async ({ open, grid, cell }) => {
  await open(`?board=${["XO".padEnd(19, "."), ...blankRows(19, 18)].join("/")}&k=5`);
  await cell(9, 9).focus();
  await grid.evaluate((element) => {
    window.changed = new Set();
    const note = (records) => records.map(({ target }) => window.changed.add(target));
    new MutationObserver(note).observe(element, { subtree: true, attributeFilter: ["aria-label"], childList: true });
  });
  await cell(9, 9).click();
  const changed = await grid.evaluate(() => [...window.changed].map((element) => element.ariaLabel));
  assert.deepEqual(changed, ["Row 9, column 9: X"]);
});
