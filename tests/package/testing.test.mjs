// tictactoe-validator/testing: allBoards and grade.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { validTicTacToe } from "tictactoe-validator";
import { allBoards, grade } from "tictactoe-validator/testing";
import { gameTree } from "./support/game-tree.mjs";
import { fillings, withSpaces } from "./support/grid.mjs";
import { assertSame, assertSentence, assertTrueOfBoard, placesIn } from "./support/messages.mjs";
import { referee } from "./support/referee.mjs";
import { expectedVerdict } from "./support/take-back.mjs";

const withDots = (board) => board.map((row) => row.replaceAll(" ", "."));
const marksOn = (board) => board.join("").replace(/[^XO]/g, "").length;
const reached = gameTree();
const rightSolution = (board) => reached(withDots(board)) !== undefined;

function kindOf(rows) {
  const { problems, status, winner } = expectedVerdict(rows);
  return problems[0]?.code ?? `${status} ${winner}`;
}

test("allBoards yields every filling in order, with whether a game reaches it", () => {
  const sized = [
    { k: 2, width: 2, height: 5, first: "either" },
    { k: 3, width: 4, height: 2 },
    { k: 1, width: 1, height: 1 },
  ];
  for (const options of [undefined, { first: "O" }, ...sized]) {
    const tree = gameTree(options);
    const boards = fillings(options?.width ?? 3, options?.height ?? 3);
    const yielded = [...allBoards(options)];
    assert.equal(yielded.length, boards.length);
    for (const [index, rows] of boards.entries()) assertSame(yielded[index], { rows, valid: !!tree(rows) }, options);
  }
});

test("allBoards starts on 4×4 without making its 43 million boards", () => {
  const [blank, second, third] = allBoards({ k: 4, width: 4, height: 4 });
  const lastRows = [blank, second, third].map(({ rows, valid }) => [rows[3], valid]);
  assert.deepEqual(lastRows, [
    ["....", true],
    ["...X", true],
    ["...O", false],
  ]);
});

test("allBoards refuses more than 16 cells when it is called", () => {
  assert.throws(() => allBoards({ k: 3, width: 17, height: 1 }), RangeError);
});

test("two runs of allBoards do not disturb each other", () => {
  const other = allBoards({ first: "O" });
  const counts = [0, 0];
  for (const { valid } of allBoards({ first: "either" })) {
    counts[0] += valid;
    counts[1] += other.next().value.valid;
  }
  assert.deepEqual(counts, [8533, 5478]);
});

test("grade finds nothing wrong with a right solution, and asks about each board once, with spaces", () => {
  const asked = [];
  const result = grade((board) => asked.push(board.join("/")) && rightSolution(board));
  assert.deepEqual(result, { total: 19_683, wrong: 0, examples: [] });
  assert.deepEqual(
    asked.sort(),
    fillings(3, 3)
      .map((rows) => withSpaces(rows).join("/"))
      .sort(),
  );
  assert.equal(grade(validTicTacToe).wrong, 0);
});

test("grade finds the 316 boards of a solution that lets X have a line with equal counts", () => {
  const lenient = (board) => {
    const { valid, problems } = expectedVerdict(withDots(board));
    return valid || (problems[0].code === "played-after-win" && problems[0].player === "O");
  };
  const { total, wrong, examples } = grade(lenient);
  assert.deepEqual([total, wrong, examples.length], [19_683, 316, 1]);
  const [{ board, expected, got, reason, ...rest }] = examples;
  assert.deepEqual([marksOn(board), lenient(board), rightSolution(board)], [6, true, false]);
  assert.deepEqual([expected, got, rest], [false, true, {}]);
  assertTrueOfBoard({ code: "played-after-win", message: reason }, withDots(board));
});

test("grade shows the smallest board of each kind of mistake, with a true reason", () => {
  const { wrong, examples } = grade((board) => !rightSolution(board));
  assert.equal(wrong, 19_683);
  assert.deepEqual(examples.map(({ board }) => `${marksOn(board)} ${kindOf(withDots(board))}`).sort(), [
    "0 ongoing null",
    "1 too-many-marks",
    "5 won X",
    "6 played-after-win",
    "6 two-winners",
    "6 won O",
    "9 draw null",
  ]);
  for (const { board, expected, got, reason } of examples) {
    const rows = withDots(board);
    assert.deepEqual([board, expected, got], [withSpaces(rows), rightSolution(board), !rightSolution(board)]);
    assertSentence(reason);
    const moves = placesIn(reason, 3).map((cell, index) => ({ cell, player: "XO"[index % 2] }));
    if (expected) assert.deepEqual(referee(moves), { played: marksOn(board), rows, problem: undefined });
    else assertTrueOfBoard({ code: kindOf(rows), message: reason }, rows);
  }
});

test("a throw or an answer that is no boolean is wrong, with got as null", () => {
  const fail = () => assert.fail("the solution's own error");
  for (const odd of [fail, async () => fail(), async () => true, () => 1, () => undefined, () => Object(true)]) {
    const { wrong, examples } = grade((board) => (marksOn(board) === 1 ? odd() : rightSolution(board)));
    assert.equal(wrong, 18);
    assert.deepEqual(
      examples.map(({ got }) => got),
      [null, null],
    );
  }
});

test("the reason quotes the exception, or says what came back in place of a boolean", () => {
  const throwing = (value) => () => {
    throw value;
  };
  const [{ reason: plain }] = grade((board) => !rightSolution(board)).examples;
  for (const [solution, start] of [
    [(board) => board.lenght.toFixed(), /^The solution threw "TypeError: .*toFixed/],
    [throwing("stuck"), /^The solution threw "stuck"\./],
    [throwing("long\n".repeat(1000)), /^The solution threw "long\\n.*…"\./],
    [throwing(Object.create(null)), /^The solution threw an object\./],
    [() => {}, /^The solution returned undefined, not a boolean\. A return may be missing\./],
    [() => 0, /^The solution returned 0, not/],
    [() => "true", /^The solution returned "true", not/],
    [async () => true, /^The solution returned a promise.*async/],
    [runInNewContext("async () => { throw 1; }"), /^The solution returned a promise/],
  ]) {
    const [{ got, reason }] = grade((board) => (marksOn(board) === 0 ? solution(board) : true)).examples;
    assert.equal(got, null);
    assert.match(reason, start);
    assert.ok(reason.endsWith(`. ${plain}`), reason);
    assertSentence(reason);
  }
});

test("allBoards takes the options that are for moves", () => {
  const rules = { k: 2, width: 2, height: 2, gravity: true };
  assert.deepEqual([...allBoards({ ...rules, notation: "column", base: 1 })], [...allBoards(rules)]);
});

test("a solution that changes its argument does not change the examples", () => {
  const { wrong, examples } = grade((board) => board.fill("???") && true);
  assert.equal(wrong, 14_205);
  assert.deepEqual(
    examples.map(({ board }) => marksOn(board)),
    [1, 6, 6],
  );
});

test("an exception is shown even where a smaller board of its kind is answered wrongly", () => {
  const { examples } = grade((rows) => rows.join("") !== "OOOOOOOOO" || assert.fail("nine noughts"));
  assert.equal(examples.filter(({ got, reason }) => got === null && reason.includes("nine noughts")).length, 1);
});
