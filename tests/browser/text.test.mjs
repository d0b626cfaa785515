import assert from "node:assert/strict";
import { blankRows, pageTest } from "./editor.mjs";

const FLAT_42 = `${".".repeat(35)}XO....X`;
const FOLDED_42 = [...blankRows(7, 5), "XO....X"].join("/");

const SPACED = "X O X\nX X O\nO X O";

pageTest("a text that reads by itself is that board, whatever size is shown or was chosen", async (editor) => {
  const { open, paste, button, textBox, textMessage, board } = editor;
  await open();
  for (const [text, expected, size] of [
    ["X,O,,\n,X,,\nO,,,\n,,,", "XO../.X../O.../....", "4×4"],
    ["XOX/XOO/OXX", "XOX/XOO/OXX", "3×3"],
    ["XO\nOX", "XO/OX", "2×2"],
    ["X....O..........", "X.../.O../..../....", "4×4"],
    [" X | O |   \n---+---+---\n   | X |   \n---+---+---\n O |   | X ", "XO./.X./O.X", "3×3"],
    ["❌⭕⬜\n⬜❌⬜", "XO./.X.", "3×2"],
  ]) {
    for (const isChosen of [false, true]) {
      if (isChosen) await button("Tic-tac-toe").click();
      await paste(text);
      const shown = [await board(), await textBox.inputValue(), await textMessage.innerText()];
      assert.deepEqual(shown, [expected, text, `Read as ${size}.`]);
    }
  }
});

pageTest("a pause after each row changes nothing in what is read", async ({ page, open, type, pause, board }) => {
  await open();
  await type("X-O");
  for (const row of ["---", "--X"]) {
    await pause(5000);
    await page.keyboard.type(`\n${row}`);
  }
  assert.equal(await board(), "X.O/.../..X");
});

pageTest("a refused text is tried only at a size that the person chose", async (editor) => {
  const { open, paste, type, pause, button, example, verdict, textMessage, board } = editor;
  await open("?board=..../....");
  await paste(SPACED);
  assert.match(await verdict.innerText(), /^Text not read/);
  await button("Tic-tac-toe").click();
  assert.equal(await board(), "XOX/XXO/OXO");
  assert.equal(await textMessage.innerText(), "Read as 3×3, by the size that you chose.");
  // The size that another text leaves behind is no choice.
  await paste("XO/OX");
  await type('["O ", " ",');
  await pause();
  await editor.page.keyboard.type(' " "]');
  assert.equal(await board(), "O../.../...");
  // An example is a choice only if it is of one of the four games.
  await example("Fair counts, no game").click();
  await paste(SPACED);
  assert.match(await verdict.innerText(), /^Text not read/);
  await example("Two winners").click();
  await paste(SPACED);
  assert.equal(await board(), "XOX/XXO/OXO");
});

pageTest("the game that the page opens with counts as chosen", async ({ open, paste, board }) => {
  for (const [query, text, expected] of [
    ["", SPACED, "XOX/XXO/OXO"],
    ["", "X | O | X | \nO | X | O | \nO | X | O | ", "XOX/OXO/OXO"],
    ["", "| X | O | - |\n|-|-|-|\n| - | X | - |\n| O | - | - |", "XO./.X./O.."],
    ["", "|   |   |   |\n|---|---|---|\n| X | O |   |\n|   | X |   |\n| O |   |   |", "XO./.X./O.."],
    [`?board=${blankRows(7, 6).join("/")}&k=4&gravity=1`, FLAT_42, FOLDED_42],
  ]) {
    await open(query);
    await paste(text);
    assert.equal(await board(), expected, text);
  }
});

pageTest("no message holds JavaScript", async ({ page, open, paste, typeIn }) => {
  async function assertPlain(expected) {
    const shown = String(await page.locator("#verdict, #text-card p").allTextContents());
    assert.match(shown, expected);
    assert.doesNotMatch(shown, /[{}`]|\b(x|empty|base|width|height|notation): |give symbols|an array/i);
  }
  await open();
  for (const [text, expected] of [
    ["0 2 1\n2 0 0\n0 0 0", /Row 1, column \d holds \d/],
    ['[["a. b", "X", "O"], ["X", "O", "X"], ["X", "O", "X"]]', /holds "a\. b", which is not/],
    ["0 9 4", /is off the board/],
    ["X O X\nO X O", /under Width/],
  ]) {
    await paste(text);
    await assertPlain(expected);
  }
  await paste("RY.\n.R.\n...");
  await typeIn("X is", "R");
  await assertPlain(/holds "Y"/);
});

pageTest("a paste replaces only what is selected", async ({ open, pasteOver, board }) => {
  await open("?board=X../.../..O");
  await pasteOver([4, 7], "OXX");
  assert.equal(await board(), "X../OXX/..O");
});

pageTest("with no selection, a paste replaces a text that was not typed in, and joins one that was", async (editor) => {
  const { page, open, pasteAtEnd, textBox, board } = editor;
  await open();
  for (const text of ["XO.\n.X.\n...", "Board:\nX..\n.O.\n...", "XO.\n.X."]) {
    await pasteAtEnd(text);
    assert.equal(await textBox.inputValue(), text);
  }
  await page.keyboard.press("Enter");
  await pasteAtEnd("O..");
  assert.equal(await board(), "XO./.X./O..");
});

pageTest("a text of a preset's size points to the preset, which keeps its marks", async (editor) => {
  const { open, paste, verdict, textMessage, button, board } = editor;
  const rows = [...blankRows(7, 4), "OO.....", "XXX...."];
  await open();
  await paste(rows.join("\n"));
  for (const part of [verdict, textMessage]) assert.match(await part.innerText(), /judge it as Connect Four/);
  await button("Connect Four").click();
  assert.equal(await board(), rows.join("/"));
  assert.match(await verdict.innerText(), /^Valid: O to move/);
  assert.doesNotMatch(await verdict.innerText(), /judge it as/);
});

pageTest("a refused text has no verdict and nothing to copy, and can be cleared", async (editor) => {
  const { open, textBox, verdict, board, lines, button } = editor;
  for (const enter of [editor.paste, editor.type]) {
    await open("?board=XXX/OO./...");
    await enter("XO.\n.Z.\n...");
    assert.equal(await textBox.getAttribute("aria-invalid"), "true");
    assert.match(await verdict.innerText(), /^Text not read.*"Z"/s);
    assert.deepEqual([await board(), await lines.count()], ["XXX/OO./...", 0]);
    for (const name of ["Copy link", "Copy text", "Copy JS call", "Show a proof game"]) {
      assert.ok(await button(name).isDisabled(), name);
    }
  }
  await open();
  await editor.paste("XZ");
  await button("Clear").click();
  assert.equal(await textBox.inputValue(), "...\n...\n...");
  assert.match(await verdict.innerText(), /^Valid/);
  await editor.type("");
  await button("Connect Four").click();
  assert.match(await verdict.innerText(), /^Valid/, "a preset fills an emptied box");
});

pageTest("unfinished text survives a change of settings, and a click on the board by undo", async (editor) => {
  const { open, type, textBox, field, setNumber, cell, button } = editor;
  for (const text of ["XO.\n.Z", "XO.\n.X."]) {
    await open();
    await type(text);
    await field("Who starts").selectOption("O");
    await setNumber("In a row (k)", 2);
    assert.equal(await textBox.inputValue(), text);
    await cell(1, 3).click();
    assert.notEqual(await textBox.inputValue(), text);
    await button("Undo").click();
    assert.equal(await textBox.inputValue(), text);
  }
});

pageTest("giving the width or the height settles a refused text", async (editor) => {
  const { page, open, paste, setNumber, field, button, board, verdict } = editor;
  const stepToSeven = async () => {
    await field("Width").focus();
    for (let width = 3; width < 7; width++) {
      await page.keyboard.press("ArrowUp");
      await editor.pause();
    }
  };
  for (const settle of [
    () => setNumber("Width", 7),
    () => setNumber("Height", 6),
    stepToSeven,
    () => button("Connect Four").click(),
  ]) {
    await open();
    await paste(FLAT_42);
    assert.match(await verdict.innerText(), /^Text not read/);
    await settle();
    assert.equal(await board(), FOLDED_42, String(settle));
  }
});

pageTest("a refusal points to the side that it wants, which counts also if its field holds it", async (editor) => {
  const { page, open, paste, typeIn, field, button, board, textMessage } = editor;
  const pointed = () => page.locator("input.wanted").evaluateAll((fields) => fields.map(({ id }) => id));
  const enter = (label) => field(label).press("Enter");
  const retype = (label) => typeIn(label, 3).then(() => page.keyboard.press("Tab"));
  for (const [text, label, give, expected] of [
    ["X O X\nO X O", "Width", enter, "XOX/OXO"],
    ["X|O| |X| |O", "Width", retype, "XO./X.O"],
    ["1 2 3\nX O X\nO X O", "Height", enter, ".../XOX/OXO"],
  ]) {
    await open("?k=2");
    await paste(text);
    assert.match(await textMessage.innerText(), new RegExp(`^Not read.*under ${label} and press Enter`));
    assert.deepEqual(await pointed(), [label.toLowerCase()]);
    await give(label);
    assert.deepEqual([await board(), await pointed()], [expected, []], text);
  }
  // The preset's height is not this text's.
  await button("Tic-tac-toe").click();
  await paste("X O X\nO X O");
  await enter("Width");
  assert.equal(await board(), "XOX/OXO");
});

pageTest("a drawn board of an unusual size is read once both its sides are given", async (editor) => {
  const { open, paste, setNumber, board, textMessage } = editor;
  await open();
  await paste("X|O|_|_|_\n_|X|_|_|_\n_|_|_|_|_\nO|_|_|_|_");
  for (let asked = 0; asked < 2; asked++) {
    const [, side] = (await textMessage.innerText()).match(/^Not read.*under (Width|Height)/);
    await setNumber(side, side === "Width" ? 5 : 4);
  }
  assert.equal(await board(), "XO.../.X.../...../O....");
});

pageTest("a person can say what the symbols of a text mean", async (editor) => {
  const { open, paste, typeIn, field, board, verdict } = editor;
  for (const [text, x, o, empty] of [
    ["0 2 1\n2 0 0\n0 0 0", "2", "1", "0"],
    [".RY\nR..\n...", "R", "Y", ""],
    ["Here is the board:\n⚪🔴🟡\n🔴⚪⚪\n⚪⚪⚪\nYour turn!", "🔴", "🟡", "⚪"],
    ["eXO\nXee\neee", "", "", "e"],
  ]) {
    await open();
    assert.ok(await field("X is").isHidden());
    await paste(text);
    assert.match(await verdict.innerText(), /Row \d, column \d holds.*say under it what its symbols are/s);
    await typeIn("X is", x);
    await typeIn("O is", o);
    await typeIn("Empty is", empty);
    assert.equal(await board(), ".XO/X../...", text);
  }
  await typeIn("X is", "e");
  assert.match(await verdict.innerText(), /^Text not read.*a symbol of their own/s);
  await paste("X../.../...");
  assert.equal(await board(), "X../.../...");
  assert.ok(await field("X is").isHidden());
});

pageTest("markup in the box stays text", async ({ page, open, textBox, verdict }) => {
  await open();
  await textBox.fill('[["<i>a</i>", "X", "O"], ["X", "O", "X"], ["X", "O", "X"]]');
  assert.match(await verdict.innerText(), /<i>a<\/i>/);
  assert.equal(await page.locator("i").count(), 0);
});

pageTest("a board past the largest drawn one still gets its verdict", async (editor) => {
  const { page, open, textBox, grid, verdict, board } = editor;
  await open();
  assert.ok(await page.getByText("Boards are drawn up to 25×25").isVisible());
  await textBox.fill(["XX".padEnd(26, "."), ...blankRows(26, 24)].join("\n"));
  assert.ok(await grid.isHidden());
  assert.ok(await page.getByText("This board is 26×25").isVisible());
  assert.match(await verdict.innerText(), /^Not valid/);
  await textBox.fill(blankRows(25, 25).join("\n"));
  assert.equal(await board(), blankRows(25, 25).join("/"));
});
