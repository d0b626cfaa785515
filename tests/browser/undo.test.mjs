import assert from "node:assert/strict";
import { Random } from "../package/support/random.mjs";
import { pageTest } from "./editor.mjs";

pageTest("a run of typing is one undo step, and each paste is another", async (editor) => {
  const { page, open, type, paste, pause, textBox, board, button } = editor;
  await open("?board=X../.../...");
  await type("XO../.X../..../...O");
  await pause();
  await type("XO/..");
  await paste("O../.../...");
  await paste("OX./.../...");
  await page.keyboard.type("Z");
  for (const [text, rows] of [
    ["OX./.../...", "OX./.../..."],
    ["O../.../...", "O../.../..."],
    ["XO/..", "XO/.."],
    ["XO../.X../..../...O", "XO../.X../..../...O"],
    ["X..\n...\n...", "X../.../..."],
  ]) {
    await page.keyboard.press("Control+z");
    assert.deepEqual([await textBox.inputValue(), await board()], [text, rows]);
  }
  assert.ok(await button("Undo").isDisabled());
});

pageTest("an edit after an undo ends the redo", async ({ open, button, cell }) => {
  await open();
  for (const name of ["Undo", "Redo", "Clear"]) assert.ok(await button(name).isDisabled());
  await cell(1, 1).click();
  await button("Undo").click();
  assert.ok(await button("Redo").isEnabled());
  await cell(2, 2).click();
  assert.ok(await button("Redo").isDisabled());
});

pageTest("a pause or leaving the box ends a step of typing, and slow typing does not", async (editor) => {
  const { page, open, type, pause, undo, textBox, board, button } = editor;
  const leaveAndReturn = async () => {
    for (const key of ["Tab", "Shift+Tab"]) await page.keyboard.press(key);
  };
  for (const rest of [pause, leaveAndReturn]) {
    await open();
    await type("XO./.X./");
    for (const letter of "O..") {
      await pause(800);
      await page.keyboard.type(letter);
    }
    await rest();
    await page.keyboard.type("Z");
    await undo();
    assert.deepEqual([await textBox.inputValue(), await board()], ["XO./.X./O..", "XO./.X./O.."]);
    await undo();
    assert.ok(await button("Undo").isDisabled());
  }
});

pageTest("the address keeps the last board that was read, with or without a pause", async (editor) => {
  const { page, open, type, pause, board } = editor;
  for (const milliseconds of [0, 2000]) {
    await open();
    await type("XO./.X./O..");
    await pause(milliseconds);
    await page.keyboard.type("Z");
    await pause(1);
    await page.reload();
    assert.equal(await board(), "XO./.X./O..");
  }
});

pageTest("undo takes back only the number that is being typed, or that was refused", async (editor) => {
  const { page, open, cell, typeIn, field, button, undo, board } = editor;
  const ways = [undo, () => page.keyboard.press("Enter").then(undo), () => button("Undo").click()];
  await open();
  await cell(1, 1).click();
  for (const typed of ["", "2"]) {
    for (const takeBack of ways) {
      await typeIn("Width", typed);
      await takeBack();
      assert.deepEqual([await field("Width").inputValue(), await board()], ["3", "X../.../..."]);
    }
  }
});

/** All that the page shows of a person's work. */
function snapshot(page) {
  return page.evaluate(() => {
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return JSON.stringify([
      all("[role=grid] button", (cell) => cell.ariaLabel),
      all("#text, #inputs input, #inputs select", (field) => (field.checkVisibility() ? field.value : null)),
      all("#verdict, #text-message, #game-message", (part) => part.textContent),
    ]);
  });
}

function randomText(random) {
  const symbols = random.pick(["XO..", "XO..", "XO  ", "1200", "XO.Z"]);
  const [width, height] = [1 + random.below(5), 1 + random.below(4)];
  const row = () => Array.from({ length: width }, () => random.pick(symbols)).join("");
  return Array.from({ length: height }, row).join(random.pick(["\n", "/", ""]));
}

/** Each makes at most one undo step. */
function actionsOn({ page, grid, textBox, button, field, paste, pasteAtEnd, type, typeIn, setNumber }, random) {
  const anyCell = async () => grid.locator("button").nth(random.below(await grid.locator("button").count()));
  const ifShown = async (control, act) => (await control.isVisible()) && (await control.isEnabled()) && act();
  const notation = field("Notation of the moves");
  const step = (control, arrow) => ifShown(control, () => control.press(arrow).then(() => control.blur()));
  return [
    async () => (await anyCell()).click(),
    async () => (await anyCell()).press(random.pick(["x", "o", "Delete"])),
    () => paste(randomText(random)),
    () => pasteAtEnd(randomText(random)),
    () => type(randomText(random)),
    () => paste(random.pick(["5 1 9", "4 4 3 0", "b2 a1 b2", "1,1 2,2"])),
    () => ifShown(notation, () => notation.selectOption(random.pick(["cells from 0", "row, column from 1"]))),
    () => textBox.press(random.pick(["X", "Z", "Backspace"])),
    () => setNumber(random.pick(["Width", "Height"]), random.pick(["", "0", "-"])),
    () => setNumber(random.pick(["Width", "Height"]), random.below(8)),
    () => step(field(random.pick(["Width", "Height", "In a row (k)"])), random.pick(["ArrowUp", "ArrowDown"])),
    () => ifShown(field("Who starts"), () => field("Who starts").selectOption({ index: random.below(3) })),
    () => field("Special rule").selectOption({ index: random.below(4) }),
    () => page.getByRole("radio").nth(random.below(4)).click(),
    () => button(random.pick(["Tic-tac-toe", "Connect Four", "Gomoku", "Renju"])).click(),
    () => page.locator("#examples button").nth(random.below(6)).click(),
    () => ifShown(field("X is"), () => typeIn(random.pick(["X is", "O is", "Empty is"]), random.pick("012Z"))),
    () => ifShown(button("Apply the fix"), () => button("Apply the fix").click()),
    () => ifShown(button("Clear"), () => button("Clear").click()),
  ];
}

for (const seed of [1]) {
  pageTest(`undo and redo restore every state of a random session, seed ${seed}`, async (editor) => {
    const { page, open, button, pause } = editor;
    const random = new Random(seed);
    const actions = actionsOn(editor, random);
    await open();
    const states = [await snapshot(page)];
    async function expectAfter(key, state) {
      await page.keyboard.press(key);
      assert.equal(await snapshot(page), state);
    }

    for (let step = 0; step < 70; step++) {
      await random.pick(actions)();
      await pause();
      const state = await snapshot(page);
      if (state === states.at(-1)) continue;
      // Half of the steps are ended by the pause alone, and are undone only at the end.
      if (random.oneIn(2)) {
        states.push(state);
        continue;
      }
      await expectAfter("Control+z", states.at(-1));
      // Sometimes the session goes on from the undone state.
      if (random.oneIn(6)) continue;
      await expectAfter("Control+y", state);
      states.push(state);
    }

    assert.ok(states.length > 30, `only ${states.length} states`);
    for (const seen of [/Text not read/, /takes a whole number/, /Read as moves/]) assert.match(states.join(), seen);
    for (const state of states.toReversed().slice(1)) await expectAfter("Control+z", state);
    assert.ok(await button("Undo").isDisabled());
    for (const state of states.slice(1)) await expectAfter("Control+y", state);
  });
}
