import assert from "node:assert/strict";
import { validate } from "tictactoe-validator";
import { blankRows, pageTest, server } from "./editor.mjs";

async function copied({ page, button }, name) {
  await button(name).click();
  await page.getByText(`${name.split(" ").at(-1)} copied.`).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Runs a copied call, and returns what it prints. */
function printedBy(call) {
  const [importLine, program] = call.split(/(?:\r?\n){2}/);
  assert.equal(importLine, 'import { validate } from "tictactoe-validator";');
  const printed = [];
  new Function("validate", "console", program)(validate, { log: (value) => printed.push(value) });
  return printed;
}

pageTest("the copied link and call carry the board and the rules", async (editor) => {
  for (const [board, rules, options] of [
    ["O../.X./...", "&k=2&first=O", { k: 2, first: "O" }],
    ["O/X/./.", "&k=2", { k: 2, width: 1 }],
    [["OX", ...blankRows(2, 6)].join("/"), "&gravity=1", { k: 3, gravity: true }],
    ["XXXX./O.O.O", "&overline=ignored", { k: 3, overline: "ignored" }],
    ["XXXX./O.O.O", "&k=5&renju=1", { k: 5, renju: true }],
  ]) {
    const query = `?board=${board}${rules}`;
    await editor.open(query);
    assert.equal(await copied(editor, "Copy link"), server.url + query);
    assert.deepEqual(printedBy(await copied(editor, "Copy JS call")), [validate(board.split("/"), options)]);
  }
});

pageTest("a copied text pastes back as the same board, whatever size was chosen", async (editor) => {
  const texts = new Map();
  for (const board of ["XO./.X./O..", "XO..X.O.X", "X/O/././X/./O/./X", "XOX", "XO/OX/X.", "X"]) {
    await editor.open(`?board=${board}`);
    texts.set(board, await copied(editor, "Copy text"));
  }
  await editor.button("Tic-tac-toe").click();
  for (const [board, text] of texts) {
    await editor.paste(text);
    assert.equal(await editor.board(), board, text);
  }
});

pageTest("a call and a text work with the line ends that the clipboard of Windows gives them", async (editor) => {
  await editor.page.addInitScript(() => {
    const { writeText } = Clipboard.prototype;
    navigator.clipboard.writeText = (text) => writeText.call(navigator.clipboard, text.replace(/\r?\n/g, "\r\n"));
  });
  await editor.open("?board=XO./.X./O..");
  assert.deepEqual(printedBy(await copied(editor, "Copy JS call")), [validate("XO./.X./O..")]);
  const text = await copied(editor, "Copy text");
  assert.equal(text, "XO.\r\n.X.\r\nO..");
  await editor.open();
  await editor.paste(text);
  assert.equal(await editor.board(), "XO./.X./O..");
});

pageTest("a copied link never ends in a dot", async (editor) => {
  await editor.open("?board=XXX/OO./...");
  const link = await copied(editor, "Copy link");
  assert.equal(link, `${server.url}?board=XXX/OO./..%2E`);
  await editor.page.goto(link);
  assert.equal(await editor.board(), "XXX/OO./...");
});

pageTest("without a clipboard, the text is selected for copying by hand", async ({ page, open, button }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open("?board=X../.../...");
  await button("Copy text").click();
  const selected = await page
    .getByRole("textbox", { name: "To copy by hand" })
    .evaluate((box) => box === document.activeElement && box.value.slice(box.selectionStart, box.selectionEnd));
  assert.equal(selected, "X..\n...\n...");
});
