// tictactoe-validator/game against a referee that shares no code with it, and against validateGame.
import assert from "node:assert/strict";
import { test } from "node:test";
import { proofGame, validateGame } from "tictactoe-validator";
import { CONNECT_FOUR, loadGame, newGame, play, threats, undo } from "tictactoe-validator/game";
import { Grid, opponent, PLAYERS } from "./support/grid.mjs";
import { assertSame, unworded } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";
import { overlineFor, referee } from "./support/referee.mjs";
import { foulAt } from "./support/renju.mjs";

const RULES = [
  { gravity: false, overline: "wins" },
  { gravity: true, overline: "wins" },
  { gravity: false, overline: "ignored" },
];
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** The game that legal `moves` make, and for each of its legal numbers the move that it stands for. */
function expectedGame(moves, options) {
  const { k, width, first, gravity, renju } = options;
  const { rows, problem } = referee(moves, options);
  assert.equal(problem, undefined);
  const grid = new Grid(rows);
  const last = moves.at(-1)?.player ?? opponent(first);
  const lines = grid.runs(last, k).filter((run) => overlineFor(last, options) === "wins" || run.length === k);
  lines.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const free = lines.length > 0 ? [] : grid.holding(".").filter((cell) => !(gravity && grid.isInTheAir(cell)));
  const numberOf = (cell) => (gravity ? cell % width : cell);
  const legal = free.filter((cell) => !(renju && last === "O" && foulAt(grid, cell)));
  const steps = new Map(legal.map((cell) => [numberOf(cell), { cell, player: opponent(last) }]));
  const status = lines.length > 0 ? "won" : legal.length > 0 ? "ongoing" : "draw";
  const [turn, winner] = [status === "ongoing" ? opponent(last) : null, status === "won" ? last : null];
  const legalMoves = [...steps.keys()].sort((a, b) => a - b);
  const winning = (player) =>
    (status === "ongoing" ? free : [])
      .filter((cell) => grid.completes(cell, player, k, overlineFor(player, options)))
      .map(numberOf)
      .sort((a, b) => a - b);
  const expectedThreats = { X: winning("X"), O: winning("O") };
  return { game: { options, moves, rows, status, turn, winner, lines, legalMoves }, steps, expectedThreats };
}

/** Each number and each object, with and without a player, from just off one end of the board to just off the other. */
function everyMove({ width, height }) {
  const numbers = upTo(width * height + 2).map((number) => number - 1);
  const [rows, columns] = [height, width].map((count) => numbers.slice(0, count + 2));
  const places = columns.flatMap((column) => [
    { column },
    { col: column },
    { column, col: 0 },
    ...rows.flatMap((row) => [
      { row, column },
      { row, col: column },
    ]),
  ]);
  const objects = [...numbers.map((cell) => ({ cell })), ...places];
  return [...numbers, ...objects, ...objects.flatMap((move) => PLAYERS.map((player) => ({ ...move, player })))];
}

/** Whatever `move` is, the answer is validateGame's. Returns its code. */
function assertAsValidateGame(game, move) {
  const { valid, problems, moves, position } = validateGame([...game.moves, move], game.options);
  const { rows, status, turn, winner, lines } = position;
  const result = play(game, move);
  const after = valid ? { ...result.game, moves, rows, status, turn, winner, lines } : game;
  const expected = { valid, problems: unworded(problems), game: after };
  assertSame({ ...result, problems: unworded(result.problems) }, expected, game, move);
  if (typeof move === "number") assertSame(valid, game.legalMoves.includes(move), game, move);
  return problems[0]?.code ?? "legal";
}

const underEachRule = (board) => RULES.flatMap((rule) => PLAYERS.map((first) => ({ ...board, first, ...rule })));

/** Checks each game that `options` allow, and goes on from those that `isWanted`. Returns how many it checked. */
function walk(options, isWanted, game = newGame(options), moves = []) {
  const { game: expected, steps, expectedThreats } = expectedGame(moves, options);
  assertSame([game, threats(game)], [expected, expectedThreats], moves, options);
  let checked = 1;
  for (const [number, step] of isWanted(game) ? steps : []) {
    const after = play(game, number).game;
    assertSame(undo(after), game, after);
    checked += walk(options, isWanted, after, [...moves, step]);
  }
  return checked;
}

/** Whether a game is the first with its board. */
function firstOfEachBoard() {
  const seen = new Set();
  return ({ rows }) => seen.size < seen.add(rows.join()).size;
}

for (const [width, height, k] of [
  [3, 3, 2],
  [3, 2, 3],
  [2, 4, 2],
  [1, 7, 2],
  [6, 1, 3],
  [2, 2, 1],
]) {
  test(`the whole game tree of ${width}×${height} with k = ${k}, under each rule and starter`, () => {
    for (const options of underEachRule({ k, width, height })) assert.ok(walk(options, () => true) > 2);
  });
}

test("every move from every 3×3 position, under each rule and starter", () => {
  for (const options of underEachRule({ k: 3, width: 3, height: 3 })) {
    const checked = walk(options, firstOfEachBoard());
    // The empty board, and the 16,167 moves between the classic game's positions.
    if (!options.gravity) assert.equal(checked, 1 + 16_167);
  }
});

test("from every 3×2 position, each move gets what validateGame gives it", () => {
  const codes = new Set();
  for (const options of [2, 3].flatMap((k) => underEachRule({ k, width: 3, height: 2 }))) {
    const isNew = firstOfEachBoard();
    walk(options, (game) => {
      if (!isNew(game)) return false;
      for (const move of everyMove(options)) codes.add(assertAsValidateGame(game, move));
      return true;
    });
  }
  const all = "ambiguous cell-taken column-full floating-mark game-over legal not-a-move off-board wrong-turn";
  assert.equal([...codes].sort().join(" "), all);
});

for (const [name, rules, rounds] of [
  ["7×6", { ...CONNECT_FOUR, overline: "wins" }, 300],
  ["15×15", { k: 5, width: 15, height: 15, gravity: false, overline: "wins" }, 12],
  ["15×15 with overlines ignored", { k: 5, width: 15, height: 15, gravity: false, overline: "ignored" }, 12],
  ["9×9 with renju", { k: 5, width: 9, height: 9, gravity: false, overline: "wins", renju: true }, 40],
]) {
  test(`seeded games on ${name}, with a move of any kind tried at each step`, () => {
    const random = new Random(rounds);
    const tries = everyMove(rules);
    for (let round = 0; round < rounds; round++) {
      const options = { ...rules, first: rules.renju ? "X" : random.pick(PLAYERS) };
      for (let game = newGame(options), moves = []; ; ) {
        const { game: expected, steps, expectedThreats } = expectedGame(moves, options);
        assertSame([game, threats(game)], [expected, expectedThreats], moves, options);
        assertSame(loadGame(moves, options), { valid: true, problems: [], game }, moves, options);
        assertAsValidateGame(game, random.pick(tries));
        if (steps.size === 0) break;
        const [number, step] = random.pick([...steps]);
        [game, moves] = [play(game, number).game, [...moves, step]];
      }
    }
  });
}

test("one move can make four lines, and they are sorted", () => {
  const rows = ["XOXOX", "OXXXO", "XX.XX", "OXXXO", "XOXOX", "OOOO.", "OO.OO"];
  const options = { k: 5, width: 5, height: 7 };
  const { game } = play(loadGame(proofGame(rows, options), options).game, 12);
  assert.deepEqual(game, expectedGame(game.moves, game.options).game);
  assert.equal(game.lines.length, 4);
});

test("a refused move has a sentence for the player, and in a list its number", () => {
  const full = loadGame([0, 0, 0, 0, 0, 0], CONNECT_FOUR).game;
  const won = loadGame([0, 3, 1, 4, 2]).game;
  for (const [game, move, predicate] of [
    [full, 0, "is in a column that is full."],
    [full, 7, "is off the board, which is 7 wide and 6 high."],
    [full, { cell: 1 }, "is above an empty cell, but a mark falls as far as it can."],
    [full, { cell: 36, player: "O" }, "is out of turn: X is next."],
    [won, 3, "is on a cell that already holds an O."],
    [won, 8, "comes too late: X has already won."],
    [won, { cell: 8, player: "X" }, "is out of turn: X has just made the winning move."],
  ]) {
    assert.equal(play(game, move).problems[0].message, `That move ${predicate}`);
    const loaded = loadGame([...game.moves, move, 5], game.options);
    assert.equal(loaded.problems[0].message, `Move ${game.moves.length + 1} ${predicate}`);
    assert.deepEqual([loaded.valid, loaded.problems.length, loaded.game], [false, 1, game]);
  }
});

test("what is no move gets advice that fits the game, and can be followed", () => {
  const [classic, four] = [newGame(), newGame(CONNECT_FOUR)];
  const asString = " A number came as a string: convert it first.";
  const forCells = "That is no move. Give a cell's number, or an object such as { row: 1, column: 2 }.";
  const forColumns = "That is no move. Give a column's number, or an object such as { column: 3 }.";
  for (const [game, move, message] of [
    [classic, "b2", forCells],
    [classic, ["1", "1"], forCells + asString],
    [four, null, forColumns],
    [four, "3", forColumns + asString],
    [four, { column: "3" }, forColumns + asString],
    [four, { column: 3, player: "1" }, 'That is no move. Give its player as "X" or "O".'],
    [four, { column: 1, col: 2 }, "That names two places. Keep one."],
  ]) {
    assert.equal(play(game, move).problems[0].message, message);
  }
  assert.ok(play(classic, { row: 1, column: 2 }).valid);
  assert.ok(play(four, { column: 3 }).valid);
});

test("undo at the start takes nothing back", () => {
  assert.deepEqual(undo(newGame({ first: "O" })), newGame({ first: "O" }));
});

test("a record leads into a game by validateGame's moves", () => {
  const { moves, position } = validateGame("4455667", { ...CONNECT_FOUR, notation: "column", base: 1 });
  assert.deepEqual(loadGame(moves, CONNECT_FOUR).game.rows, position.rows);
});

test("the largest board can be played on", () => {
  const { game } = loadGame([2048 ** 2 - 1], { k: 2048, width: 2048, height: 2048 });
  assert.deepEqual([game.rows[2047].slice(-2), game.legalMoves.length], [".X", 2048 ** 2 - 1]);
});
