import assert from "node:assert/strict";
import { blankRows, middleOf, PHONE, pageTest, WIDE_PHONE } from "./editor.mjs";

pageTest("a number counts on Enter or on leaving its field, however slowly it is typed", async (editor) => {
  const { page, open, typeIn, field, pause, query } = editor;
  await open("?board=XOX/O.O/XOX");
  for (const [label, finish, expected] of [
    ["Width", "Enter", "?board=XOX......./O.O......./XOX......."],
    ["In a row (k)", "Tab", "?board=XOX......./O.O......./XOX.......&k=10"],
  ]) {
    const before = await query();
    await typeIn(label, 1);
    await pause(5000);
    assert.deepEqual([await field(label).inputValue(), await query()], ["1", before]);
    await page.keyboard.type("0");
    await page.keyboard.press(finish);
    assert.equal(await query(), expected);
  }
});

pageTest("the arrows count at once, and bring back what they cut off on the way", async (editor) => {
  const { page, open, field, pause, board } = editor;
  await open("?board=XOX/O.O/XOX");
  await field("Width").focus();
  for (const [key, expected] of [
    ["ArrowDown", "XO/O./XO"],
    ["ArrowUp", "XOX/O.O/XOX"],
  ]) {
    await page.keyboard.press(key);
    await pause(5000);
    assert.equal(await board(), expected);
  }
  const { width } = await field("Height").boundingBox();
  await field("Height").click({ position: { x: width - 16, y: 15 } });
  assert.equal(await board(), "XOX/O.O/XOX/...");
});

pageTest("a number out of range changes nothing, and the page says so", async (editor) => {
  const { open, field, setNumber, query, gameMessage } = editor;
  await open("?board=XOX/O.O/XOX");
  for (const [label, typed] of [
    ["Width", "0"],
    ["Width", ""],
    ["Height", "-1"],
    ["Height", "4.2"],
    ["In a row (k)", "99999"],
  ]) {
    await setNumber(label, typed);
    assert.equal(await field(label).getAttribute("aria-invalid"), "true");
    assert.equal(await query(), "?board=XOX/O.O/XOX");
    assert.equal(await gameMessage.innerText(), `${label} takes a whole number from 1 to 2048.`);
  }
  await editor.cell(2, 2).click();
  for (const label of ["Width", "Height", "In a row (k)"]) assert.equal(await field(label).inputValue(), "3");
});

pageTest("Ctrl+Z in a field undoes the field and the board together", async (editor) => {
  const { page, open, field, setNumber, board } = editor;
  await open("?board=XOX/O.O/XOX");
  await setNumber("Width", 2);
  await page.keyboard.press("Control+z");
  assert.deepEqual([await field("Width").inputValue(), await board()], ["3", "XOX/O.O/XOX"]);
  await page.keyboard.press("Tab");
  assert.equal(await board(), "XOX/O.O/XOX");
  await page.keyboard.press("Control+Shift+Z");
  assert.deepEqual([await field("Width").inputValue(), await board()], ["2", "XO/O./XO"]);
});

pageTest(
  "all marks that sizes cut off are counted until the board is edited, and come back by undo",
  async (editor) => {
    const { open, field, setNumber, cell, board, verdict, gameMessage, undo } = editor;
    await open("?board=XOX/O.O/XOX");
    await field("Width").press("ArrowDown");
    for (const part of [verdict, gameMessage]) assert.match(await part.innerText(), /cut off 3 marks/);
    await field("Height").press("ArrowDown");
    await setNumber("In a row (k)", 2);
    await setNumber("Width", 4);
    assert.match(await verdict.innerText(), /cut off 5 marks/);
    await cell(2, 2).click();
    assert.doesNotMatch(await verdict.innerText(), /cut off/);
    for (let step = 0; step < 5; step++) await undo();
    assert.equal(await board(), "XOX/O.O/XOX");
    assert.doesNotMatch(await verdict.innerText(), /cut off/);
  },
);

pageTest("a side or a preset reads the text again before it cuts anything off", async (editor) => {
  const { open, paste, setNumber, button, board, textBox, verdict } = editor;
  for (const [text, resize, expected] of [
    ["X..O..........XO", () => setNumber("Width", 8), "X..O..../......XO"],
    ["X..O..........XO", () => setNumber("Height", 2), "X..O..../......XO"],
    ["X,O,X,\nO,X,O,\nO,X,O,", () => button("Tic-tac-toe").click(), "XOX/OXO/OXO"],
  ]) {
    await open();
    await paste(text);
    await resize();
    assert.deepEqual([await board(), await textBox.inputValue()], [expected, text]);
    assert.doesNotMatch(await verdict.innerText(), /Undo brings/);
  }
  await setNumber("Width", 2);
  assert.equal(await board(), "XO/OX/OX");
  assert.match(await verdict.innerText(), /cut off 3 marks/);
});

pageTest("a resize acts on the board that is shown", async ({ open, setNumber, field, board }) => {
  await open("?board=XO./.X./..O");
  await setNumber("Height", 2);
  await field("Special rule").selectOption("gravity");
  await setNumber("Width", 4);
  assert.equal(await board(), "XO../.X..");
  await setNumber("Height", 3);
  assert.equal(await board(), "..../XO../.X..");
});

pageTest("the wheel over a field does not step it", async ({ page, open, field, board }) => {
  await open("?board=XOX/O.O/XOX");
  await field("Width").click({ position: { x: 10, y: 10 } });
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => document.activeElement === document.body);
  assert.equal(await board(), "XOX/O.O/XOX");
});

for (const device of [{}, PHONE]) {
  const press = device.hasTouch ? "tap" : "click";
  pageTest(
    `the first ${press} after typing a width lands on the cell that was seen`,
    async ({ open, typeIn, cell, board }) => {
      await open();
      await typeIn("Width", 8);
      await cell(2, 3)[press]();
      assert.equal(await board(), "......../..X...../........");
    },
    device,
  );
}

for (const device of [{}, WIDE_PHONE]) {
  const press = device.hasTouch ? "tap" : "click";
  pageTest(
    `the first ${press} after typing a number reaches a button that the number moves`,
    async ({ page, open, typeIn, button, tool, caption, board }) => {
      await open("?board=XO./.X./..O");
      await typeIn("Width", 2);
      await button("Show a proof game")[press]();
      assert.match(await caption.innerText(), /^Move 3 of 3/);
      await typeIn("In a row (k)", 9);
      await tool("Erase")[press]();
      assert.ok(await tool("Erase").isChecked());
      await typeIn("Height", 2);
      await button("Copy link")[press]();
      await page.getByText("Link copied.").waitFor();
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\?board=XO\/\.X&k=9$/);
      // Here the number takes the button away.
      await open("?board=X.X/.../...");
      await typeIn("Width", 2);
      await button("Apply the fix")[press]();
      assert.equal(await board(), "X./../..");
    },
    device,
  );
}

for (const device of [PHONE, { viewport: { width: 900, height: 600 } }]) {
  pageTest(
    `at ${device.viewport.width} px, the fields stay put while a size changes the board and the verdict`,
    async ({ page, open, field, setNumber }) => {
      await open("?board=XXX/OOO/XX.");
      await field("Width").evaluate((input) => input.scrollIntoView({ block: "center" }));
      const [, before] = await middleOf(field("Height"));
      for (const width of [9, 2, 30, 3]) {
        await setNumber("Width", width);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const [, after] = await middleOf(field("Height"));
        assert.ok(Math.abs(after - before) < 2, `width ${width}: from ${before} to ${after}`);
      }
    },
    { ...device, realTime: true },
  );
}

pageTest("a k that nobody can reach gets a hint", async ({ open, verdict }) => {
  for (const [query, hinted] of [
    ["?k=3", false],
    ["?k=4", true],
    ["?board=..../....&k=4", false],
    ["?board=.....&k=3", false],
    ["?board=.....&k=4", true],
  ]) {
    await open(query);
    assert.equal(/Nobody can get \d in a row/.test(await verdict.innerText()), hinted, query);
  }
});

pageTest("k and who starts change the verdict", async ({ page, open, setNumber, verdict }) => {
  await open("?board=OO./X../...");
  assert.match(await verdict.innerText(), /^Not valid/);
  await page.getByLabel("Who starts").selectOption("O");
  assert.match(await verdict.innerText(), /^Valid: X to move/);
  await setNumber("In a row (k)", 2);
  assert.match(await verdict.innerText(), /^Valid: O won/);
});

pageTest("the presets set the size and the rules", async ({ open, button, field, query }) => {
  await open();
  for (const [name, expected, rule] of [
    ["Connect Four", `?board=${blankRows(7, 6).join("/")}&k=4&gravity=1`, "gravity"],
    ["Gomoku", `?board=${blankRows(15, 15).join("/")}&k=5&overline=ignored`, "exact"],
    ["Renju", `?board=${blankRows(15, 15).join("/")}&k=5&renju=1`, "renju"],
    ["Tic-tac-toe", "", "none"],
  ]) {
    await button(name).click();
    assert.equal(await query(), expected);
    assert.equal(await field("Special rule").inputValue(), rule);
    assert.equal(await button(name).getAttribute("aria-current"), "true");
  }
});

pageTest("a preset of another size starts an empty board, and one of the same size keeps the marks", async (editor) => {
  const { open, button, query, verdict } = editor;
  const played = "?board=OO./X../...&k=2&first=O";
  await open(played);
  await button("Connect Four").dblclick();
  assert.equal(await query(), `?board=${blankRows(7, 6).join("/")}&k=4&first=O&gravity=1`);
  assert.match(await verdict.innerText(), /started an empty board over 3 marks\. Undo brings them back\./);
  await button("Undo").click();
  assert.equal(await query(), played);
  await button("Tic-tac-toe").click();
  assert.equal(await query(), "?board=OO./X../...&first=O");
  assert.doesNotMatch(await verdict.innerText(), /empty board/);
});

pageTest("Gomoku and Renju keep a board of 15 or more a side that they allow", async (editor) => {
  const { open, paste, button, verdict } = editor;
  await open();
  for (const [name, width, height, size] of [
    ["Gomoku", 19, 19, "19×19"],
    ["Renju", 19, 15, "19×15"],
    ["Gomoku", 26, 26, "26×26"],
    ["Renju", 26, 26, "15×15"],
    ["Gomoku", 19, 14, "15×15"],
  ]) {
    await button("Tic-tac-toe").click();
    await paste([...blankRows(width, height - 1), "X".padStart(width, ".")].join("\n"));
    await button(name).click();
    const expected = size === "15×15" ? "X to move.*15×15.*empty board over 1 mark" : `O to move.*${size}`;
    assert.match(await verdict.innerText(), new RegExp(`^Valid: ${expected}`, "s"));
    assert.equal(await button(name).getAttribute("aria-current"), "true");
  }
});

pageTest("the special rule changes the verdict", async ({ open, field, verdict }) => {
  await open("?board=XXXX./O.O.O");
  for (const [label, expected] of [
    ["Gravity", /^Not valid.*gravity/s],
    ["Exactly k wins", /^Valid: O to move.*exactly 3 in a row/s],
    ["None", /^Valid: X won/],
  ]) {
    await field("Special rule").selectOption({ label });
    assert.match(await verdict.innerText(), expected);
  }
});
