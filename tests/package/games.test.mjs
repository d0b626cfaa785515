// validateGame: whether a list of moves is a legal game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { validate, validateGame } from "tictactoe-validator";
import { FIRSTS, openers, opponent } from "./support/grid.mjs";
import { assertSame, placesIn, unworded } from "./support/messages.mjs";
import { referee } from "./support/referee.mjs";
import { Samples } from "./support/samples.mjs";

function outcome(moves, options) {
  const { valid, played, moves: good, problems, position, ...rest } = validateGame(moves, options);
  assert.deepEqual([valid, good.length, position.valid, rest], [problems.length === 0, played, true, {}]);
  return [played, ...unworded(problems).map(({ code }) => code)];
}

/** Alternating moves on distinct cells, which may run past a win, with now and then one spoilt. */
function seededMoves(samples, { width, height, first }) {
  const free = [...Array(width * height).keys()];
  let player = opponent(samples.pick(openers(first)));
  const moves = Array.from({ length: samples.below(free.length + 1) }, () => {
    player = opponent(player);
    return { cell: free.splice(samples.below(free.length), 1)[0], player };
  });
  if (samples.below(2) === 0) {
    const extra = { cell: samples.below(width * (height + 1)), player: samples.pick("XO") };
    moves.splice(samples.below(moves.length + 1), 0, extra);
  }
  return moves;
}

for (const [width, height, k, rounds] of [
  [3, 3, 3, 6000],
  [4, 3, 3, 2000],
  [1, 9, 2, 1000],
  [15, 15, 5, 400],
  [65, 4, 4, 300],
]) {
  test(`seeded games on ${width}×${height} agree with a referee`, () => {
    const samples = new Samples(width);
    const seen = new Set();
    for (let round = 0; round < rounds; round++) {
      const options = { k, width, height, first: samples.pick(FIRSTS) };
      const moves = seededMoves(samples, options);
      const { played, rows, problem } = referee(moves, options);
      const position = validate(rows, { ...options, first: played > 0 ? moves[0].player : options.first });
      const result = validateGame(moves, options);
      const expected = {
        valid: !problem,
        played,
        moves: moves.slice(0, played),
        problems: problem ? [problem] : [],
        position,
      };
      assertSame({ ...result, problems: unworded(result.problems) }, expected, moves, options);
      for (const { message } of result.problems) {
        assertSame(placesIn(message, width), [], message);
        for (const [, number] of message.matchAll(/Move (\d+)/g)) assertSame(Number(number), played + 1, message);
      }
      seen.add(problem?.code ?? "legal");
    }
    assert.deepEqual([...seen].sort(), ["cell-taken", "game-over", "legal", "off-board", "wrong-turn"]);
  });
}

test("cells, pairs, moves and a mix of them say the same", () => {
  const options = { k: 3, width: 5, height: 2, first: "O" };
  const cells = [7, 0, 9, 4, 8];
  const pairs = cells.map((cell) => [Math.floor(cell / 5), cell % 5]);
  const moves = cells.map((cell, index) => ({ cell, player: "OX"[index % 2] }));
  const expected = { valid: true, played: 5, moves, problems: [], position: validate(["X...X", "..OOO"], options) };
  assert.equal(expected.position.winner, "O");
  for (const list of [cells, pairs, moves, [cells[0], pairs[1], moves[2], pairs[3], cells[4]], Uint8Array.from(cells)])
    assert.deepEqual(validateGame(list, options), expected);
});

test("with either first, the first move's player starts, and X if it names none", () => {
  const after = (moves) => {
    const { rows, turn } = validateGame(moves, { first: "either" }).position;
    return [rows[0], turn];
  };
  assert.deepEqual(after([]), ["...", "either"]);
  assert.deepEqual(after([0, 1]), ["XO.", "X"]);
  assert.deepEqual(after([{ cell: 0, player: "O" }, 1]), ["OX.", "O"]);
});

test("not-a-move for what is neither a list nor a text, with the blank board as the position", () => {
  for (const moves of [undefined, null, 4, { 0: 4, length: 1 }, new Set([4])]) {
    assert.deepEqual(outcome(moves), [0, "not-a-move"]);
    assert.deepEqual(validateGame(moves).position, validate(".../.../..."));
  }
});

test("not-a-move for an entry that is no move, which is never coerced into one", () => {
  const scalars = [undefined, null, true, "", "one", 1.5, 1e-7, -0.5, Infinity, Number.NaN, 1n, Symbol("move")];
  const lists = [[], [1], [0, 1, 2], [0, 1, "O", 3], [0, 0.5], [0, null]];
  const records = [{}, { player: "O" }, { cell: "1", player: "O" }, { cell: 1, player: "Z" }, { cell: 1, player: 2 }];
  for (const entry of [...scalars, ...lists, ...records]) {
    assert.deepEqual(outcome([4, entry, 8]), [1, "not-a-move"]);
    assert.match(validateGame([4, entry]).problems[0].message, /^Move 2\b/);
  }
});

test("off-board for numbers that would wrap around onto the board", () => {
  const numbers = [-1, 9, 256, 2 ** 16, 2 ** 29, 2 ** 31, 2 ** 32, -(2 ** 32), 2 ** 53, 1e21, -1e21, 1.5e300];
  const entries = numbers.flatMap((far) => [far, { cell: far, player: "O" }, [far, 0], [0, far]]);
  for (const entry of [...entries, [0, 3], [3, 0], [1, -1], [-1, 3]])
    assertSame(outcome([4, entry]), [1, "off-board"], entry);
});

test("only the first bad move is reported, with the first code that applies", () => {
  const won = [0, 3, 1, 4, 2];
  const drawn = [0, 1, 2, 4, 3, 5, 7, 6, 8];
  assert.deepEqual(outcome([0, 0, null]), [1, "cell-taken"]);
  assert.deepEqual(outcome([0, { cell: 0, player: "X" }]), [1, "cell-taken"]);
  assert.deepEqual(outcome([...won, null]), [5, "not-a-move"]);
  assert.deepEqual(outcome([...won, 9]), [5, "off-board"]);
  assert.deepEqual(outcome([...won, 0]), [5, "cell-taken"]);
  assert.deepEqual(outcome([...won, { cell: 8, player: "X" }]), [5, "wrong-turn"]);
  assert.deepEqual(outcome([...won, 8]), [5, "game-over"]);
  assert.deepEqual(outcome(drawn), [9]);
  assert.deepEqual(outcome([...drawn, 0, 1, 2]), [9, "cell-taken"]);
});

test("the last cell of the largest board can be played", () => {
  const options = { k: 5, width: 2048, height: 2048 };
  assert.deepEqual(outcome([[2047, 2047], 2048 * 2048 - 1], options), [1, "cell-taken"]);
  assert.deepEqual(outcome([2048 * 2048 - 1, 2048 * 2048], options), [1, "off-board"]);
});
