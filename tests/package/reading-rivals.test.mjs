// What else in a text may pass for a board: decoration, a second board, one in other symbols, and an echo.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { validate, validateMove } from "tictactoe-validator";
import { assertReads, assertRefuses, UNREADABLE } from "./reading/expect.mjs";
import { cellsOf, PLAIN } from "./reading/prints.mjs";

const K = { k: 3 };
const BLANK = ".../.../...";
const BOARD = "XO./.X./O..";
const lines = (rows) => rows.replaceAll("/", "\n");

/** Ways to put words around something. */
const AMONG_WORDS = [
  (part) => `Result\n${part}\nX wins`,
  (part) => `Tictactoe\n${part}`,
  (part) => `Your choices:\n${part}`,
  (part) => `Here we go.\n\n${part}\n\nPick one!`,
  (part) => `Sure, here it is\n\`\`\`\n${part}\n\`\`\``,
];
/** The same for something on one line. */
const IN_A_LINE = [(part) => `Free cells: ${part}`, (part) => `Fill in \`${part}\` please`];

describe("decoration", () => {
  const numbers = (first) => Array.from({ length: 9 }, (_, cell) => first + cell);
  const lists = [0, 1].flatMap((first) => [
    ...["", " ", ", "].map((joint) => numbers(first).join(joint)),
    JSON.stringify(numbers(first)),
    JSON.stringify(numbers(first).map(String)),
  ]);
  for (const part of ["---------", "_________", "- - - - - - - - -", "➖".repeat(9), ...lists]) {
    const texts = [...AMONG_WORDS, ...IN_A_LINE].map((wrap) => wrap(part));

    test(`${part} is a blank board only by itself`, () => {
      assertReads(part, undefined, BLANK);
      assertReads(`\`\`\`\n${part}\n\`\`\``, undefined, BLANK);
      for (const text of texts) for (const options of [undefined, K]) assertRefuses(text, options, "not-a-board");
    });

    test(`${part} is no rival`, () => {
      for (const text of texts) {
        for (const rows of [BOARD, BLANK]) assertReads(`${lines(rows)}\nAnd so on!\n${text}`, undefined, rows);
      }
      for (const board of [BOARD, JSON.stringify(BOARD.split("/"), null, 1)])
        assertReads(`Result\n${part}\n\n${board}`, undefined, BOARD);
    });
  }

  test("a list of numbers may take several lines", () => {
    for (const text of [JSON.stringify({ legal: numbers(0) }, null, 1), `Free:\n${numbers(1).join("\n")}`])
      assertRefuses(text, K, "not-a-board");
  });

  test("a list of numbers may be underlined", () => {
    for (const part of ["1 2 3 4 5 6 7\n-------------", "| 0 | 1 | 2 | 3 |\n|---|---|---|---|"])
      for (const wrap of AMONG_WORDS)
        for (const options of [undefined, K]) assertRefuses(wrap(part), options, UNREADABLE);
  });

  test("rows of dashes or of numbers are a board among words too", () => {
    for (const part of ["---/---/---", "[[1,2,3],[4,5,6],[7,8,9]]", "1 2 3\n4 5 6\n7 8 9", "1 . . .\n2 . . .\n3 . . ."])
      for (const wrap of AMONG_WORDS.slice(2)) assertReads(wrap(part), undefined, BLANK);
  });
});

describe("a board in symbols that were not given", () => {
  const SYMBOLS = [
    { x: "1", o: "2", empty: "0" },
    { x: "R", o: "Y", empty: "." },
    { x: "🔴", o: "🟡", empty: "⚪" },
    { x: "red", o: "blue", empty: "none" },
  ];
  for (const symbols of SYMBOLS) {
    const cells = BOARD.split("/").map((row) => [...row].map((cell) => symbols[cell.toLowerCase()] ?? symbols.empty));
    const drawings = ["spaces", "commas", "framed, spaced bars", ...(symbols.x === "red" ? [] : ["touching"])];
    const texts = [
      ...drawings.flatMap((print) => AMONG_WORDS.map((wrap) => wrap(PLAIN[print](cells).join("\n")))).slice(2),
      `board = ${JSON.stringify(cells)}`,
      `My board is ${JSON.stringify(cells.flat())}, I think.`,
      JSON.stringify({ id: 7, board: cells, turn: symbols.x }),
    ];

    test(`${symbols.x} is refused as that, and read with them`, () => {
      for (const text of texts) {
        assert.match(assertRefuses(text, undefined, ["unknown-symbol", "ambiguous"]), /symbols/, text);
        assertReads(text, { symbols }, BOARD);
      }
    });

    test(`${symbols.x} is a rival to a blank board`, () => {
      for (const text of texts) {
        for (const both of [`${lines(BLANK)}\nAnd then!\n${text}`, `${text}\nIt was:\n${lines(BLANK)}`])
          assertRefuses(both, undefined, ["unknown-symbol", "ambiguous"]);
      }
    });

    test(`${symbols.x} is a rival to an echo`, () => {
      for (const text of texts) {
        const { problems } = validateMove("X../.../...", `${lines("X../.../...")}\nAnd then!\n${text}`);
        assert.match(problems[0].code, /unknown-symbol|ambiguous/, text);
      }
    });
  }

  test("one unknown symbol beside a mark is a rival to a blank board and to an echo", () => {
    for (const part of ["X../.0./...", "X??/?O?/???", "X□□\n□O□\n□□□", "[['X','',''],['','0',''],['','','']]"]) {
      const after = `After:${part.includes("\n") ? "\n" : " "}${part}`;
      assertRefuses(`Before: ${BLANK}\n${after}`, undefined, ["unknown-symbol", "ambiguous"]);
      assert.equal(validateMove("X../.../...", `Before: X../.../...\n${after}`).position.rows, null, part);
    }
  });

  test("coordinates are no rival", () => {
    const free = "(0,0), (0,1), (0,2), (1,0), (1,1), (1,2), (2,0), (2,1), (2,2)";
    for (const words of [`Free: ${free}`, `Free: [${free}]`, "I take [1, 1]."])
      assertReads(`${lines(BLANK)}\n${words}`, undefined, BLANK);
  });

  test("sentences with as many words each are not one", () =>
    assertRefuses("I cannot play.\nPlease try again.\nSorry about that.", undefined, "not-a-board"));

  test("squares of several colours are empty only beside a mark", () => {
    for (const board of ["⬛➖➖/➖➖➖/➖➖➖", ["⬛⬜⬜", "⬜⬜⬜", "⬜⬜⬜"]])
      assert.match(assertRefuses(board, undefined, "ambiguous"), /symbols/);
    assertReads("⬛⬜➖/➖⬛➖/➖➖➖", { symbols: { x: "⬛", o: "⬜" } }, "XO./.X./...");
    assertReads("⬛⬜⬛/⬜❌⬜/⬛⬜⬛", undefined, ".../.X./...");
  });
});

describe("a second board is never passed over", () => {
  for (const text of [
    `You sent ${BOARD} and now:\n${lines(BOARD)}`,
    'First X...O.... then "X........"',
    "Before: `X........`, after: X...O....",
    `{"a": [\n"XO.",\n".X.",\n"O.."\n], "b": "X...O...."}`,
  ]) {
    test(JSON.stringify(text), () => assertRefuses(text, undefined, "ambiguous"));
  }

  test("nor is one with numbered or blank cells", () => {
    for (const part of ["X2O/456/789", "XX34O6789", "X,X,,,O,,,,"]) {
      for (const text of [`${lines(BOARD)}\nI meant ${part} instead.`, `You sent ${part} so:\n${lines(BOARD)}`])
        for (const options of [undefined, K]) assertRefuses(text, options, ["ambiguous", "not-a-board"]);
    }
  });

  test("but a list of moves or of free cells is none", () => {
    for (const words of ["Moves so far X5,O1,X9,O3,X2 and so on.", "Free for O: 2, 3, 4, 5, 6, 7, 8, 9"])
      assertReads(`${lines(BOARD)}\n${words}`, undefined, BOARD);
  });

  test("a row with a word for its label is not passed over either", () => {
    for (const middle of [". X .", ". . ."])
      assertRefuses(`Top: X O .\nMiddle: ${middle}\nBottom: . . .`, { k: 3, width: 3 }, UNREADABLE);
  });
});

test("a bullet is no column", () => {
  for (const rows of [
    ["XO.", ".X."],
    ["XO-", "-X-"],
    ["X O .", ". X ."],
    ["| X | . |", "| . | O |"],
    ["X  ", "  O"],
  ])
    assert.match(assertRefuses(rows.map((row) => `- ${row}`).join("\n"), K, "ambiguous"), /bullet|spaces/);
  for (const bullet of "·●○") assert.match(assertRefuses(`${bullet} XO.\n${bullet} .X.`, K, "ambiguous"), /bullet/);
  assertReads("- X O\n- - X\n- O -", K, ".XO/..X/.O.");
  assertReads("- |X |O\n- |- |X\n- |O |-", K, ".XO/..X/.O.");
  assertReads("● ○ ·\n● ○ ·\n● · ·", K, "XO./XO./X..");
});

describe("validateMove takes an echo", () => {
  const [before, after, other] = ["X../.../...", "X../.O./...", ".X./.../..."];
  const box = (rows) => `+---+\n${lines(rows).replace(/.+/g, "|$&|")}\n+---+`;
  const grid = (rows) => PLAIN["padded bars"](cellsOf(rows.split("/"), " ")).join("\n---+---+---\n");
  const PAIRS = {
    paragraphs: (one, two) => `${lines(one)}\n\n${lines(two)}`,
    "a divider": (one, two) => `${lines(one)}\n---\n${lines(two)}`,
    "a divider in a paragraph": (one, two) => `${grid(one)}\n\n---\n\n${grid(two)}`,
    fences: (one, two) => `\`\`\`\n${lines(one)}\n\`\`\`\n\`\`\`\n${lines(two)}\n\`\`\``,
    boxes: (one, two) => `${box(one)}\n\n${box(two)}`,
    "a chat": (one, two) => `You played:\n${grid(one)}\n\nI take (2, 2).\n\n${grid(two)}\nYour turn!`,
    lines: (one, two) => `${one}\n${two}`,
    "a quotation": (one, two) => `You said:\n${lines(one).replace(/^/gm, "> ")}\n\nMine:\n${lines(two)}`,
    sections: (one, two) => `Old board\n${one}\n\n---\n\nNew board\n${two}`,
    JSON: (one, two) => JSON.stringify({ before: one.split("/"), after: two.split("/") }),
  };
  for (const [name, pair] of Object.entries(PAIRS)) {
    test(name, () => {
      for (const options of [undefined, K]) {
        const codeOf = (text) => validateMove(before, text, options).problems[0]?.code;
        assert.deepEqual(validateMove(before, pair(before, after), options), validateMove(before, after, options));
        assert.equal(codeOf(pair(before, before)), "no-move");
        assert.equal(codeOf(pair(other, after)), "ambiguous");
        assert.equal(codeOf(pair(after, before)), "ambiguous");
        for (const gap of ["\n\n", "\nAnd then this!\n"])
          assert.ok(UNREADABLE.includes(codeOf(pair(before, after) + gap + lines(after))), "three boards are no echo");
        assert.equal(validate(pair(before, after), options).problems[0].code, "ambiguous");
        assert.match(validateMove(pair(before, before), after, options).problems[0].message, /more than one board/);
      }
    });
  }
});
