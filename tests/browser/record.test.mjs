import assert from "node:assert/strict";
import { blankRows, DESKTOP, pageTest, WIDE_PHONE } from "./editor.mjs";

const CONNECT_FOUR = `?board=${blankRows(7, 6).join("/")}&k=4&gravity=1`;
const GOMOKU = `?board=${blankRows(15, 15).join("/")}&k=5&overline=ignored`;
const NOTATION = "Notation of the moves";

/** The cells of the moves that a replay shows, in their order. */
async function replayedCells({ names }) {
  const numbered = (await names()).map((name, cell) => ({ cell, move: Number(name.match(/move (\d+)/)?.[1]) }));
  const played = numbered.filter(({ move }) => move).sort((a, b) => a.move - b.move);
  return played.map(({ cell }) => cell);
}

// Each record ends in a bad move. `cells` are those of the good moves, and `right` takes the bad one's place.
const GAMES = [
  { name: "Tic-tac-toe", good: "5 1 9 ", bad: "1", right: "3", cells: [4, 0, 8], flagged: 0, reason: /already holds/ },
  {
    name: "Connect Four",
    good: "444444",
    bad: "4",
    right: "5",
    cells: [38, 31, 24, 17, 10, 3],
    flagged: 3,
    reason: /column that is full/,
  },
  {
    name: "Gomoku",
    good: "1. h8 i9 2. ",
    bad: "i9",
    right: "j7",
    cells: [112, 98],
    flagged: 98,
    reason: /already holds/,
  },
  {
    name: "Renju",
    good: "h9 a1 h10 a3 f8 a5 g8 a7 ",
    bad: "h8",
    right: "j8",
    cells: [97, 210, 82, 180, 110, 150, 111, 120],
    flagged: 112,
    reason: /double-three/,
  },
];

for (const device of [DESKTOP, WIDE_PHONE]) {
  pageTest(
    `at ${device.viewport.width} px, a record of each game is pasted, replayed and corrected`,
    async (editor) => {
      const { page, open, button, paste, textBox, verdict, cellsWith, caption } = editor;
      const press = (target) => target[device.hasTouch ? "tap" : "click"]();
      for (const { name, good, bad, right, cells, flagged, reason } of GAMES) {
        await open();
        await press(button(name));
        await paste(good + bad);
        const number = cells.length + 1;
        assert.match(
          await verdict.innerText(),
          new RegExp(`^Not valid: move ${number}.*Move ${number}, "${bad}"`, "s"),
        );
        assert.match(await verdict.innerText(), reason);
        assert.deepEqual(await cellsWith("problem 1"), [flagged]);
        assert.ok(await button("Apply the fix").isHidden());

        await press(button("Replay the moves"));
        assert.deepEqual(await replayedCells(editor), cells, name);

        await textBox.evaluate((box, start) => box.setSelectionRange(start, box.value.length), good.length);
        await textBox.focus();
        await page.keyboard.type(right);
        assert.match(await verdict.innerText(), new RegExp(`^Valid.*All ${number} moves are legal`, "s"));
        assert.deepEqual(await cellsWith("problem"), []);
        await button("Replay the moves").press("Enter");
        await button("Previous move").press("Enter");
        assert.match(await caption.innerText(), new RegExp(`^Move ${number - 1} of ${number}`));
      }
    },
    device,
  );
}

pageTest("the page says how it read the moves", async (editor) => {
  const { open, paste, button, verdict, textMessage, field } = editor;
  for (const [query, text, notation, cells] of [
    ["", "5 1 9", "cells from 1", [4, 0, 8]],
    ["", "[4, 0, 8]", "cells from 0", [4, 0, 8]],
    ["", "1 4 2 5 3 6 0", "cells from 0", [1, 4, 2, 5, 3, 6, 0]],
    ["", "1 2 3 4", "cells from 1", [0, 1, 2, 3]],
    ["", "1. 1\n2. 2\n3. 3", "cells from 1", [0, 1, 2]],
    ["", "1\n2\n3\n5", "cells from 1", [0, 1, 2, 4]],
    ["", "5 1\n9 3", "cells from 1", [4, 0, 8, 2]],
    ["", "1,1 0,0 2,2", "row, column from 0", [4, 0, 8]],
    ["", "0 0\n1 1\n2 2", "row, column from 0", [0, 4, 8]],
    ["", "[[0,0],[1,1]]", "row, column from 0", [0, 4]],
    ["", "(2, 2), (1, 3)", "row, column from 1", [4, 2]],
    ["", "b2 a3", "a1 at the bottom left", [4, 0]],
    [CONNECT_FOUR, "4455667", "columns from 1", [38, 31, 39, 32, 40, 33, 41]],
    [CONNECT_FOUR, "330", "columns from 0", [38, 31, 35]],
    [CONNECT_FOUR, "1212", "columns from 1", [35, 36, 28, 29]],
    [CONNECT_FOUR, "4 4\n5 5", "columns from 1", [38, 31, 39, 32]],
    [CONNECT_FOUR, "1 2\n3 4", "columns from 1", [35, 36, 37, 38]],
    [CONNECT_FOUR, "1. 1 2\n2. 3 4", "columns from 1", [35, 36, 37, 38]],
    [CONNECT_FOUR, "ddec", "columns from 1", [38, 31, 39, 37]],
    [GOMOKU, "h8i9o7", "a1 at the bottom left", [112, 98, 134]],
    [GOMOKU, "8,8\n7,9", "row, column from 1", [112, 98]],
    [GOMOKU, "hh ig", "column, row from 1", [112, 98]],
  ]) {
    await open(query);
    await paste(text);
    for (const part of [verdict, textMessage]) {
      assert.ok((await part.innerText()).includes(`Read as moves: ${notation}.`), text);
    }
    assert.deepEqual([await field(NOTATION).inputValue(), await field("X is").isVisible()], [notation, false]);
    await button("Replay the moves").click();
    assert.deepEqual(await replayedCells(editor), cells, text);
  }
});

pageTest("no other notation is taken to excuse a bad move, and an unread move gets no verdict", async (editor) => {
  const { open, paste, verdict, board } = editor;
  for (const [text, expected, rows] of [
    ["1 2 1 3", /^Not valid: move 3/, "XO./.../..."],
    ["2,2 1,1 4,1", /^Not valid: move 3.*off the board/s, "O../.X./..."],
    ["1 4 2 5 3 6", /^Not valid: move 6.*already won/s, "XXX/OO./..."],
    ["h8 i9", /^Not valid: move 1.*off the board/s, ".../.../..."],
    ["5 1 pass", /^Move 3 not read.*"pass"/s, "O../.X./..."],
    ["1. 5 1 4. 9", /^Text not read.*"4\."/s, "..X/.../..."],
  ]) {
    await open("?board=..X/.../...");
    await paste(text);
    assert.match(await verdict.innerText(), expected);
    assert.equal(await board(), rows, text);
  }
});

pageTest("a chosen notation is one undo step, and holds for records of the same shape", async (editor) => {
  const { page, open, paste, field, board, undo } = editor;
  await open();
  assert.ok(await field(NOTATION).isHidden());
  await paste("4 1");
  assert.ok(await page.getByRole("option", { name: "columns from 1" }).isDisabled());
  await field(NOTATION).selectOption("cells from 0");
  assert.equal(await board(), ".O./.X./...");
  await undo();
  assert.deepEqual([await board(), await field(NOTATION).inputValue()], ["O../X../...", "cells from 1"]);
  await page.keyboard.press("Control+y");
  for (const [text, expected] of [
    ["3 5", ".../X.O/..."],
    ["1,3 2,2", "..X/.O./..."],
    ["0 1 2\n0 0 0\n0 0 0", "..X/.O./..."],
  ]) {
    await paste(text);
    assert.equal(await board(), expected, text);
  }
  await editor.button("Connect Four").click();
  await paste("4455");
  assert.equal(await field(NOTATION).inputValue(), "columns from 1");
});

pageTest("a text that may be a board asks for its symbols", async ({ open, paste, field, verdict }) => {
  const labelled = ["1 2 3 4 5 6 7", ...Array(5).fill("0 0 0 0 0 0 0"), "0 0 1 2 0 0 0"].join("\n");
  for (const [query, text] of [
    ["", "0 1 2\n1 0 0\n0 0 0"],
    ["", "120000000"],
    ["", "[[1,-1,0],[0,1,0],[0,0,0]]"],
    ["", "7 8 9\n9 9 9\n9 9 9"],
    [CONNECT_FOUR, labelled],
    [CONNECT_FOUR, "eeee\neeee\neabe"],
  ]) {
    await open(query);
    await paste(text);
    assert.match(await verdict.innerText(), /^Text not read.*what its symbols are/s, text);
    assert.ok(await field("X is").isVisible());
  }
});

pageTest("a text that may be either is moves once a notation is chosen, until symbols are given", async (editor) => {
  const { open, paste, typeIn, field, board, verdict, textBox } = editor;
  await open(CONNECT_FOUR);
  await paste("444\n555\n666");
  assert.match(await verdict.innerText(), /^Text not read.*choose their notation/s);
  await field(NOTATION).selectOption("columns from 1");
  assert.match(await verdict.innerText(), /All 9 moves are legal/);
  await textBox.pressSequentially("\n444");
  assert.match(await verdict.innerText(), /All 12 moves are legal/);
  for (const [label, symbol] of Object.entries({ "X is": 4, "O is": 5, "Empty is": 6 })) await typeIn(label, symbol);
  assert.equal(await board(), "XXX/OOO/.../XXX");
});

pageTest("a board that is half typed is never taken for moves", async ({ page, open, type, textMessage, pause }) => {
  for (const [query, text] of [
    ["", "1 2 0\n0 1"],
    ["", "[[0,1,2],[1,"],
    ["", "1 0 -1\n0"],
    ["", "X 2 3\n4 O"],
    [CONNECT_FOUR, "0000000\n001"],
    [GOMOKU, "oo xo\n.o"],
  ]) {
    await open(query);
    await type("");
    for (const character of text) {
      await page.keyboard.type(character);
      await pause();
      assert.doesNotMatch(await textMessage.innerText(), /Read as moves/, `${text} at ${character}`);
    }
  }
});

pageTest("a line that may label a board's columns is moves only once a notation is chosen", async (editor) => {
  const { open, type, field, verdict } = editor;
  for (const [query, text] of [
    ["", "  1 2 3\n1"],
    [CONNECT_FOUR, "A B C"],
    [CONNECT_FOUR, "0 1 2 3 4 5 6\n"],
    ["", "1 2 3"],
  ]) {
    await open(query);
    await type(text);
    assert.match(await verdict.innerText(), /^Text not read.*choose their notation/s, text);
  }
  assert.match(await verdict.innerText(), /This may be moves, or the start of a board\./);
  await field(NOTATION).selectOption("cells from 1");
  assert.match(await verdict.innerText(), /All 3 moves are legal/);
});

pageTest("a broken drawing is not taken for moves, though its labels may be some", async (editor) => {
  const { open, paste, verdict, textMessage } = editor;
  for (const text of ["A B C\n1 R Y .\n2 . R", "1 2 3\n4 5", "1 | 2 | 3\n7 | 5", "a b c\n1 X O Z"]) {
    await open(CONNECT_FOUR);
    await paste(text);
    assert.match(await verdict.innerText(), /^Text not read/, text);
    assert.doesNotMatch(await textMessage.innerText(), /Correct the moves/, text);
  }
});

pageTest("a record is played again under new rules, and ends at an edit of the board", async (editor) => {
  const { open, paste, button, field, setNumber, cell, verdict, textBox, query, board, undo } = editor;
  await open();
  await paste("4455667");
  assert.match(await verdict.innerText(), /^Not valid: move 2/);
  await button("Connect Four").click();
  assert.match(await verdict.innerText(), /^Valid: X won/);
  await field("Who starts").selectOption("O");
  await setNumber("Height", 2);
  assert.equal(await query(), "?board=...XXX./...OOOO&k=4&first=O&gravity=1");
  await setNumber("Width", 6);
  assert.match(await verdict.innerText(), /^Not valid: move 7/);
  assert.doesNotMatch(await verdict.innerText(), /Undo brings/);

  await cell(1, 1).click();
  assert.deepEqual([await textBox.inputValue(), await field(NOTATION).isVisible()], ["...XXX\nO..OOO", false]);
  assert.ok(await button("Show a proof game").isVisible());
  await undo();
  assert.deepEqual([await textBox.inputValue(), await board()], ["4455667", "...XXX/...OOO"]);
});
