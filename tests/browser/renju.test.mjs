import assert from "node:assert/strict";
import { blankRows, pageTest } from "./editor.mjs";

const FOULS = ["XXX.XX...", ".........", "...X.....", "...X.....", ".XX......", "........X", "........X", "O.O.O.O.X"];

pageTest("when X is next, each foul point is marked and named", async ({ open, cell, cellsWith, verdict }) => {
  const signOn = (point) => point.evaluate((element) => getComputedStyle(element, "::after").content);
  const rows = [...FOULS, ".....XXX.", "OO.OO.OO.", ".........", "OO.OO.O.."];
  await open(`?board=${rows.join("/")}&k=5&renju=1`);
  for (const [row, column, code, sign, legend] of [
    [1, 4, "overline", '"6+"', "6+ is an overline: six or more in a row."],
    [5, 4, "double-three", '"3-3"', "3-3 is a double-three: two open threes at once."],
    [9, 9, "double-four", '"4-4"', "4-4 is a double-four: two fours at once."],
  ]) {
    const point = cell(row, column);
    assert.equal(await point.getAttribute("aria-label"), `Row ${row}, column ${column}: empty, ${code}, a foul for X`);
    assert.equal(await signOn(point), sign);
    assert.ok((await verdict.innerText()).includes(`row ${row}, column ${column} (${code})`));
    assert.ok((await verdict.innerText()).includes(legend));
  }
  await cell(12, 9).click();
  assert.match(await verdict.innerText(), /^Valid: O to move/);
  assert.deepEqual([await cellsWith("foul"), await signOn(cell(5, 4))], [[], "none"]);
  assert.doesNotMatch(await verdict.innerText(), /3-3|4-4|6\+/);
});

pageTest("a stone on a foul point that no order allows gets only its reason", async (editor) => {
  const { open, cell, verdict, cellsWith, undo } = editor;
  await open("?board=XXX.XX./......./OO.OO.O&k=5&renju=1");
  assert.doesNotMatch(await verdict.innerText(), /3-3|4-4/);
  await cell(1, 4).click();
  assert.match(await verdict.innerText(), /^Not valid.*foul/s);
  assert.doesNotMatch(await verdict.innerText(), /still valid/);
  await undo();
  assert.deepEqual(await cellsWith("foul"), [3]);
});

pageTest("a foul that leaves a valid board is explained, by click and by key, but not in a replay", async (editor) => {
  const { page, open, cell, example, button, verdict, pause } = editor;
  const explanation =
    "That move would be a double-three, which is two open threes at once. " +
    "The board is still valid, because the same stones can be played in another order.";
  await open();
  for (const play of [(point) => point.click(), (point) => point.press("x"), (point) => point.press("Enter")]) {
    await example("A foul in renju").click();
    await play(cell(8, 8));
    await pause(5000);
    assert.match(await verdict.innerText(), /^Valid: O to move/);
    assert.ok((await verdict.innerText()).includes(explanation), String(play));
    await button("Show a proof game").click();
    assert.doesNotMatch(await page.locator("#result, #play-area").allInnerTexts().then(String), /foul|double-three/);
  }
  await example("A foul in renju").click();
  await cell(8, 8).press("o");
  assert.doesNotMatch(await verdict.innerText(), /That move/);
});

pageTest("k and who starts come back on leaving renju", async ({ open, field, button, query }) => {
  const start = "?board=O.../....&k=4&first=O";
  await open(start);
  for (const rule of ["renju", "exact", "renju", "none"]) await field("Special rule").selectOption(rule);
  assert.equal(await query(), start);
  await button("Renju").dblclick();
  await field("Special rule").selectOption("none");
  assert.match(await query(), /&k=4&first=O$/);
  for (const name of ["Renju", "Tic-tac-toe"]) await button(name).click();
  assert.equal(await query(), "?first=O");
});

pageTest("renju fixes k and who starts, until another rule is chosen", async (editor) => {
  const { open, field, button, query } = editor;
  await open("?board=X.../....&k=4&first=O");
  await field("Special rule").selectOption("renju");
  assert.equal(await query(), "?board=X.../....&k=5&renju=1");
  for (const label of ["In a row (k)", "Who starts"]) assert.ok(await field(label).isDisabled(), label);
  await field("Special rule").selectOption("none");
  await field("Who starts").focus();
  await editor.undo();
  assert.ok(await field("Special rule").evaluate((select) => select === document.activeElement));
  await editor.undo();
  await button("Renju").click();
  assert.equal(await query(), `?board=${blankRows(15, 15).join("/")}&k=5&renju=1`);
});

pageTest("no field or text gives renju a side over 25", async (editor) => {
  const { page, open, setNumber, paste, field, gameMessage, verdict, board } = editor;
  await open("?board=X.&k=5&renju=1");
  await setNumber("Width", 26);
  assert.equal(await gameMessage.innerText(), "Width takes a whole number from 1 to 25.");
  await paste(blankRows(26, 2).join("\n"));
  assert.match(await verdict.innerText(), /^Text not read.*at most 25 cells a side/s);
  assert.equal(await board(), "X.");
  await field("Special rule").selectOption("none");
  assert.match(await verdict.innerText(), /^Valid.*26×2/s);
  assert.ok(await page.getByRole("option", { name: "Renju" }).isDisabled());
});

pageTest("the flag of a record's bad move does not cover a foul's label", async ({ page, open, button, paste }) => {
  await open();
  await button("Renju").click();
  const flags = page.locator("#flags path");
  await paste("h8 a1 i8 a3 j9 a5 j10 a7 h8");
  assert.equal(await flags.count(), 1);
  await paste("h8 a1 i8 a3 j9 a5 j10 a7 j8");
  assert.deepEqual([await flags.count(), await page.locator("[data-foul][data-ring=refused]").count()], [0, 1]);
});
