// Moves of every form: each names the place that the manual says, and loadGame and validateGame agree on all of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CONNECT_FOUR, GOMOKU, RENJU, validateGame } from "tictactoe-validator";
import { loadGame, newGame, play } from "tictactoe-validator/game";
import { effort } from "./support/effort.mjs";
import { assertSame, unworded } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";

const GAMES = { "3×3": {}, "Connect Four": CONNECT_FOUR, gomoku: GOMOKU, renju: RENJU };
const KEYS = ["cell", "row", "column", "col", "x", "y"];
const ODD_VALUES = [-1, -7, -0, 0.5, 99, 2 ** 32, 1e21, -1e300, 1e-7, Number.NaN, Infinity, null, undefined, true, {}];
const PIXELS = { x: 412, y: 96.5 };

/** Each way to write a move. */
function formsOf({ cell, player }, { width, gravity }) {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const named = [{ cell }, { row, column }, { row, col: column }, ...(gravity ? [{ column }, { col: column }] : [])];
  const objects = [...named, ...named.map((form) => ({ ...form, ...PIXELS })), { x: column, y: row }];
  const lists = [[row, column], [row, column, player], Int16Array.of(row, column)];
  return [gravity ? column : cell, ...lists, ...objects, ...objects.map((form) => ({ ...form, player }))];
}

/** A number, a list or an object, of parts that are mostly on the board. */
function anyMove(random, { width }) {
  const part = () => (random.oneIn(6) ? random.pick(ODD_VALUES) : random.below(width));
  const player = () => random.pick(["X", "O", undefined, undefined, null, 1]);
  const keys = KEYS.filter(() => random.oneIn(3));
  return random.pick([
    part,
    () => Array.from({ length: random.below(5) }, part),
    () => [part(), part(), player()],
    () => ({ ...Object.fromEntries(keys.map((key) => [key, part()])), player: player() }),
  ])();
}

for (const [name, rules] of Object.entries(GAMES)) {
  test(`${name}: loadGame and validateGame agree on a game in mixed forms, and on any move after it`, () => {
    const random = new Random(name.length);
    const codes = new Set();
    for (let round = 0; round < effort(3000, 100_000); round++) {
      let game = newGame(rules);
      for (let left = random.below(12); left > 0 && game.status === "ongoing"; left--) {
        game = play(game, random.pick(game.legalMoves)).game;
      }
      const written = game.moves.map((move) => random.pick(formsOf(move, game.options)));
      assertSame(loadGame(written, rules).game, game, written);

      const last = anyMove(random, game.options);
      const { problems, moves } = validateGame([...written, last], rules);
      for (const result of [loadGame([...written, last], rules), play(game, last)]) {
        assertSame([unworded(result.problems), result.game.moves], [unworded(problems), moves], written, last);
      }
      codes.add(problems[0]?.code ?? "legal");
    }
    for (const code of ["legal", "not-a-move", "ambiguous", "off-board", "wrong-turn", "cell-taken"]) {
      assert.ok(codes.has(code), code);
    }
  });
}
