import assert from "node:assert/strict";
import { blankRows, pageTest } from "./editor.mjs";

const FLAT_42 = `${".".repeat(35)}XO....X`;
const FOLDED_42 = [...blankRows(7, 5), "XO....X"].join("/");

const FITTED = /^This text was fitted to the board's size, \d×\d, (from \d×\d|which can add or drop empty cells)\.$/;

pageTest("a text that needs the board's size is fitted to it, and the page says so", async (editor) => {
  const { open, textBox, textMessage, board } = editor;
  for (const [text, expected, message, query = ""] of [
    [" X | O |   \n---+---+---\n   | X |   \n---+---+---\n O |   | X ", "XO./.X./O.X", /^Type or paste/],
    ['["XO ", " X ", "O X"]', "XO./.X./O.X", /^Type or paste/],
    ["❌⭕⬜\n⬜❌⬜\n⭕⬜❌", "XO./.X./O.X", /^Type or paste/],
    [[..."X..O"].join("\n"), "X/././O", /^Type or paste/, "?board=./././."],
    ["X O X\nX X O\nO X O", "XOX/XXO/OXO", FITTED],
    ['["O ", " ", " "]', "O../.../...", FITTED],
    ["X|O| |\n |X| |\nO| | |", "XO./.X./O..", FITTED],
    [" | |X|\n | |O|\n | | |", "..X/..O/...", FITTED],
    ["1 2 3\nX O X\nO X O", ".../XOX/OXO", FITTED],
    [FLAT_42, FOLDED_42, FITTED, `?board=${blankRows(7, 6).join("/")}&k=4&gravity=1`],
    ["X.......O", "X.......O", FITTED, "?board=........."],
  ]) {
    for (const enter of [editor.paste, editor.type]) {
      await open(query);
      await enter(text);
      assert.equal(await board(), expected, text);
      assert.equal(await textBox.inputValue(), text);
      assert.match(await textMessage.innerText(), message, text);
    }
  }
});

pageTest("a whole board never gains cells from the size before it", async ({ open, paste, verdict }) => {
  for (const text of ["XOX/XOO/OXX", "XOX\nXOO\nOXX", '["XOX", "XOO", "OXX"]']) {
    await open("?board=..../..../....");
    await paste(text);
    assert.match(await verdict.innerText(), /^Valid: a draw.*changed the board's size to 3×3/s, text);
  }
});

pageTest("a paste replaces a text that was not typed in, and joins one that was", async (editor) => {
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

pageTest("a text of another size resizes the board, and the page says so", async (editor) => {
  for (const [text, expected, size] of [
    ["XO\nOX", "XO/OX", "2×2"],
    ["X,O,.,.\n.,X,.,.", "XO../.X..", "4×2"],
    ["X....O..........", "X.../.O../..../....", "4×4"],
  ]) {
    for (const enter of [editor.paste, editor.type]) {
      await editor.open();
      await enter(text);
      assert.equal(await editor.board(), expected, text);
      assert.equal(await editor.textMessage.innerText(), `This text changed the board's size to ${size}.`);
    }
  }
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
  const stepToSeven = async (between) => {
    await field("Width").focus();
    for (let width = 3; width < 7; width++) {
      await page.keyboard.press("ArrowUp");
      await between?.();
    }
  };
  for (const settle of [
    () => setNumber("Width", 7),
    () => setNumber("Height", 6),
    stepToSeven,
    () => stepToSeven(editor.pause),
    () => button("Connect Four").click(),
  ]) {
    await open();
    await paste(FLAT_42);
    assert.match(await verdict.innerText(), /^Text not read/);
    await settle();
    assert.equal(await board(), FOLDED_42, String(settle));
  }
});

pageTest("a text that lost cells to the board's size says how large it was, and gets them back", async (editor) => {
  const { open, paste, setNumber, textMessage, board } = editor;
  await open();
  await paste("X,O,X,\nX,O,O,\nO,X,X,\n,,,");
  assert.equal(await textMessage.innerText(), "This text was fitted to the board's size, 3×3, from 4×4.");
  await setNumber("Width", 4);
  await setNumber("Height", 4);
  assert.equal(await board(), "XOX./XOO./OXX./....");
});

pageTest("a side can be given also when its field holds that number already", async (editor) => {
  const { open, paste, typeIn, field, board, verdict } = editor;
  for (const [text, label, expected] of [
    ["X O X\nO X O", "Width", "XOX/OXO"],
    [" | |X|\n | |O|", "Width", "..X/..O"],
    ["X|O| |X| |O", "Width", "XO./X.O"],
    ["1 2 3 4\nX O X O\nO X O X", "Height", "..../XOXO/OXOX"],
  ]) {
    for (const give of [() => typeIn(label, 3), () => field(label).press("Enter")]) {
      await open();
      await paste(text);
      assert.match(await verdict.innerText(), new RegExp(`give the ${label}.*press Enter there`, "is"));
      await give();
      assert.equal(await board(), expected, text);
    }
  }
});

pageTest("a person can say what the symbols of a text mean", async (editor) => {
  const { open, paste, typeIn, field, board, verdict } = editor;
  for (const [text, x, o, empty] of [
    ["0 1 2\n1 0 0\n0 0 0", "1", "2", "0"],
    ["[[0, 1, -1], [1, 0, 0], [0, 0, 0]]", "1", "-1", "0"],
    [".RY\nR..\n...", "R", "Y", ""],
    ["⚪🔴🟡\n🔴⚪⚪\n⚪⚪⚪", "🔴", "🟡", "⚪"],
    ["board = [[0, 1, 2], [1, 0, 0], [0, 0, 0]]", "1", "2", "0"],
    ["Here is the board:\n⚪🔴🟡\n🔴⚪⚪\n⚪⚪⚪\nYour turn!", "🔴", "🟡", "⚪"],
    ["-x0\nx--\n---", "", "0", ""],
    ["eXO\nXee\neee", "", "", "e"],
  ]) {
    await open();
    assert.ok(await field("X is").isHidden());
    await paste(text);
    assert.match(await verdict.innerText(), /Row \d, column \d holds.*in the fields under the text/s);
    assert.doesNotMatch(await verdict.innerText(), /[{}]|give symbols/i);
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
