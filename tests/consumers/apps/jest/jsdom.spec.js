/** @jest-environment jsdom */
const { readFileSync } = require("node:fs");
const { BatchStatus, proofGame, validate, validateBatch } = require("tictactoe-validator");
const { newGame, play } = require("tictactoe-validator/game");
const slim = require("tictactoe-validator/slim");
const { grade } = require("tictactoe-validator/testing");

test("this is a DOM with no TextDecoder or TextEncoder", () => {
  expect([typeof document, typeof TextDecoder, typeof TextEncoder]).toEqual(["object", "undefined", "undefined"]);
});

test("long text goes in and comes out", () => {
  const { rows, problems } = validate("The board after four moves:\n❌❌❌\n⬜⭕⬜\n⬜⬜⬜");
  expect(rows).toStrictEqual(["XXX", ".O.", "..."]);
  expect(problems[0].message).toBe("X has 3 marks and O has 1, so X moved twice in a row.");
  expect(validate(["X🐈.", "...", "..."]).problems[0].message).toContain("🐈");
});

test("results are plain data of the test's own realm", () => {
  expect(proofGame("X../.../...")).toStrictEqual([{ cell: 0, player: "X" }]);
  expect(() => validate("", { k: 0 })).toThrow(RangeError);
});

test("a batch may come from Node's realm", () => {
  expect([...validateBatch(Buffer.from([1, 1, 1, 2, 2, 0, 0, 0, 0]))]).toEqual([BatchStatus.XWon]);
});

test("slim takes the wasm from Node's realm", () => {
  slim.init(readFileSync(require.resolve("tictactoe-validator/wasm")));
  expect(slim.validate("XXX/OO./...").winner).toBe("X");
});

test("testing grades a solution", () => {
  expect(grade(() => false).wrong).toBe(5478);
});

test("a game is played", () => {
  const { game } = play(newGame({ k: 4, width: 7, height: 6, gravity: true }), 3);
  expect([game.moves, game.rows[5]]).toStrictEqual([[{ cell: 38, player: "X" }], "...X..."]);
  expect(play(game, 7).problems[0].message).toBe("That move is off the board, which is 7 wide and 6 high.");
});
