// A board among words: what is passed over, and what never is.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertReads, assertRefuses } from "./reading/expect.mjs";

const K = { k: 3 };
const BOARD = "XO./.X./O..";
const PRINTS = {
  touching: "XO.\n.X.\nO..",
  spaced: "X O .\n. X .\nO . .",
  CSV: "X,O,\n,X,\nO,,",
  TSV: "X\tO\t\n\tX\t\nO\t\t",
  grid: " X | O |   \n---+---+---\n   | X |   \n---+---+---\n O |   |   ",
  numbered: "X | O | 3\n4 | X | 6\nO | 8 | 9",
  labelled: "  1 2 3\nA X O .\nB . X .\nC O . .",
  table: "| X | O |   |\n|---|---|---|\n|   | X |   |\n| O |   |   |",
  literal: '["XO "," X ","O  "]',
  slashes: BOARD,
};
const ABOVE = [
  "Great move! I'll take the center.",
  "Let's play. You're X, I'm O.",
  "**Move 3** (X → centre)",
  "Move 3: X (1, 1)",
  "--- Move 3 ---",
  "Board",
  "X to move",
  "Hello, world",
  "好的，这是棋盘：",
  "Ваш ход",
  "🎮 Tic Tac Toe 🎮",
];
const BELOW = [
  "X wins! 🎉",
  "Available moves: 3, 4, 6, 8, 9",
  'Where next? (e.g., "A1" or row 2, col 3)',
  "- X: (0,0), (1,1)\n- O: (0,1), (2,0)",
  "Free:\n- 3\n- 4\n- 6",
  "Score: X 1 | O 0",
  "Your turn now",
  "> Tip: take the corner",
  "Next: O",
  "🎉",
];

for (const [name, print] of Object.entries(PRINTS)) {
  test(`${name}: words above and below are passed over`, () => {
    for (const options of [undefined, K]) {
      for (const gap of ["\n", "\n\n"]) {
        for (const words of ABOVE) assertReads(words + gap + print, options, BOARD);
        for (const words of BELOW) assertReads(print + gap + words, options, BOARD);
      }
    }
  });

  test(`${name}: two boards are ambiguous`, () => {
    for (const options of [undefined, K]) {
      for (const between of ["\n\n", "\nAfter:\n", "\nAnd then it was this\n", "\n```\n```\n"]) {
        assert.match(assertRefuses(print + between + print, options, "ambiguous"), /more than one board/);
      }
    }
  });
}

describe("a line of words may set the board apart", () => {
  for (const text of [
    "Board: XO./.X./O..",
    "It is `XO./.X./O..` now.",
    'Input: board = ["XO "," X ","O  "] Output: true',
    '{"board": "XO./.X./O..", "turn": "X"}',
    JSON.stringify({ id: 3, board: ["XO ", " X ", "O  "], turn: "X" }, null, 2),
    'Array(9) [ "X", "O", "", "", "X", "", "O", "", "" ]',
    "> Here it is\n>\n> ```\n> XO.\n> .X.\n> O..\n> ```\n> Your turn",
  ]) {
    test(JSON.stringify(text), () => assertReads(text, undefined, BOARD));
  }
});

test("Connect Four and gomoku, with labels and a prompt", () => {
  const columns = "| | | | |\n| | | | |\n| | |O| |\n| |X|X|O|\n+-+-+-+-+\n 1 2 3 4";
  assertReads(`Connect Four\n${columns}\nPlayer X, choose a column (1-4):`, { k: 4 }, "..../..../..O./.XXO");
  const discs = { k: 3, symbols: { x: "🔴", o: "🟡", empty: "⚪" } };
  assertReads("Go on\n⚪⚪⚪\n⚪⚪⚪\n⚪🔴🟡\n1️⃣2️⃣3️⃣\nYour turn 🔴", discs, ".../.../.XO");
  const stones = "Black to play\n   A B C\n 3 + + +\n 2 + ● ○\n 1 + + +\nLast move: C2";
  assertReads(stones, { k: 3, symbols: { empty: "+" } }, ".../.XO/...");
});

describe("a line with the form of a row is never passed over", () => {
  const cases = [
    ["X Player O", PRINTS.spaced],
    ["X,Player,O", PRINTS.CSV],
    ["left,middle,right", PRINTS.CSV],
    ["X | Player one | O", PRINTS.grid],
    ["X|Player", "X|O|X\nO|X|O\nX|O|X"],
    ["●─Player─○", "●─○─┐\n├─●─┤\n○─┴─┘"],
    ["ZZZ", PRINTS.touching],
    ["???", PRINTS.touching],
    ["#ZO", PRINTS.touching],
    ["XO:", PRINTS.touching],
  ];
  for (const [line, print] of cases) {
    test(line, () => {
      for (const options of [undefined, K]) {
        for (const text of [`${line}\n${print}`, `My move\n${print}\n${line}\nYour turn!`]) {
          assertRefuses(text, options, ["unknown-symbol", "ambiguous"]);
        }
      }
    });
  }
});

describe("words that cannot be set apart are refused as words", () => {
  const cases = [
    ["The board is XO./.X./O.. now", 1],
    ["Here it is:\nX O .\n. X .\nO . . <- here", 4],
    ["Board: X O .\n. X .\nO . .", 1],
    ["Board:XO.\n.X.\nO..", 1],
    ["Board: XO \nO X\nXO ", 1],
    ["Sure, here: X,O,X\nO,X,O\nO,X,O", 1],
  ];
  for (const [text, line] of cases) {
    test(JSON.stringify(text), () => {
      for (const options of [undefined, K]) {
        assert.match(assertRefuses(text, options, "not-a-board"), new RegExp(`^Line ${line} .*words`));
      }
    });
  }
});

describe("no part of a text is chosen over another", () => {
  const cases = [
    ["words between rows", "XO.\nthen comes\n.X.\nO..\n..."],
    ["a broken second board", `${PRINTS.touching}\nAfter my move\nXO.\n.Z.\nO..`],
    ["a second board in a sentence", `${PRINTS.touching}\nIt was XO./.X./... before`],
    ["two boards side by side", "XO.   XO.\n...   X..\n...   ..."],
    ["two boards and a divider", `${PRINTS.touching}\n---\n${PRINTS.touching}`],
    ["two boxes", "+---+\n|XO.|\n|.X.|\n|O..|\n+---+\n".repeat(2)],
  ];
  for (const [name, text] of cases) test(name, () => assertRefuses(text, K, "ambiguous"));
});

test("a board in symbols that were not given is not taken for words", () => {
  for (const text of [
    "red blue red\nblue red blue\nred blue red",
    "....\n....\n..Y.\nRYRY",
    "⚪⚪⚪\n⚪⚪⚪\n🔴🟡⚪",
  ]) {
    assertRefuses(text, K, "unknown-symbol");
  }
});

test("a Markdown divider beside a board whose empty cells are dashes does not become a row", () => {
  for (const text of ["XO-\n-X-\n---\n\n---\n\nYour turn", "Your turn\n\n---\n\nXO-\n-X-\nO--"])
    assert.match(assertRefuses(text, { k: 3 }, "ambiguous"), /^Row \d has no mark, and may be a divider/);
});

describe("with the size known, a title may be short or padded", () => {
  const cases = [
    ...["OK", "OK!", "Go\n", "Yes"].flatMap((title) => Object.values(PRINTS).map((print) => `${title}\n${print}`)),
    ...["Saved game,,", '"Game 1, final",,', "Title,,\nby Ann,,\n,,"].map((title) => `${title}\n${PRINTS.CSV}`),
    `Saved game\t\t\n${PRINTS.TSV}`,
    `Saved game\t\t\n\t\t\n${PRINTS.TSV}`,
  ];
  test("and is passed over", () => {
    for (const text of cases) for (const after of ["", "\n\nYour turn!"]) assertReads(text + after, undefined, BOARD);
  });

  test("but without the size it may be a row", () => {
    assertRefuses(`Saved game,,\n${PRINTS.CSV}`, K, "unknown-symbol");
    assertRefuses(`OK\n${PRINTS.touching}`, K, "unknown-symbol");
  });

  test("and a row is no title", () => {
    assertRefuses(`X,,\n${PRINTS.CSV}`, undefined, "wrong-size");
    for (const row of ["Z,,", "A1,,"]) assertRefuses(`${row}\n${PRINTS.CSV}`, undefined, "unknown-symbol");
  });
});

describe("a list is found after any name or key", () => {
  const list = "[1,2,0,0,1,0,2,0,0]";
  for (const text of [
    `b = ${list}; t = 1`,
    `{"b":${list},"t":1}`,
    `{b: ${list}, t: 1}`,
    `{"time":1700000000,"grid":${list},"next":1}`,
    `[{'last': [1, 1], 'grid': ${list}, 'n': 2}]`,
    "{'n': 1, 'grid': ((1,2,0),(0,1,0),(2,0,0))}",
    "int b[9] = {1,2,0,0,1,0,2,0,0}; // a board",
  ]) {
    test(text, () => assertReads(text, { symbols: { x: 1, o: 2, empty: 0 } }, BOARD));
  }
});

test("a parenthesis that is never closed does not hide the board", () =>
  assertReads(`Oh dear ((\n${PRINTS.touching}\nYour turn!`, undefined, BOARD));
