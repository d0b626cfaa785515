// What tictactoe-validator/game makes of stored, edited and frozen games, of junk, and of bad options.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { validateGame } from "tictactoe-validator";
import { loadGame, newGame, play, threats, undo } from "tictactoe-validator/game";
import { unworded } from "./support/messages.mjs";

const SAVED = JSON.parse(readFileSync(new URL("../cases/saved-games.json", import.meta.url), "utf8"));
const started = () => loadGame([4, 0]).game;
const AFTER = loadGame([4, 0, 8]);
const NO_GAME = { name: "TypeError", message: /^This is no legal game\. .* loadGame\.$/ };
const mustNotRun = () => assert.fail("the caller's code was run");

function revoked(target) {
  const { proxy, revoke } = Proxy.revocable(target, {});
  revoke();
  return proxy;
}

function objectsIn(value) {
  return typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

/** As Vue wraps its state, but it refuses every change. */
function reactive(value) {
  if (typeof value !== "object" || value === null) return value;
  return new Proxy(value, { get: (target, key) => reactive(target[key]), set: mustNotRun });
}

// People keep these in databases. Add cases, and never change one.
for (const { name, saved, move, rows, status } of SAVED) {
  test(`a stored game plays on, and is stored the same way today: ${name}`, () => {
    const { game } = play(JSON.parse(saved), move);
    assert.deepEqual([game.rows, game.status], [rows, status]);
    const { options, moves } = undo(game);
    assert.deepEqual({ options, moves }, JSON.parse(saved));
  });
}

describe("a game", () => {
  for (const [name, copy] of Object.entries({
    frozen: (game) => objectsIn(game).map(Object.freeze)[0],
    "behind proxies": reactive,
    cloned: structuredClone,
    "sent as JSON": (game) => JSON.parse(JSON.stringify(game)),
    "with its other fields edited": (game) => ({ ...game, rows: ["XXX"], turn: "O", status: "won", legalMoves: [] }),
  })) {
    test(`plays on when ${name}`, () => {
      assert.deepEqual(play(copy(started()), 8), AFTER);
      assert.deepEqual(play(copy(started()), 4).game, started());
      assert.deepEqual(undo(copy(loadGame([4, 0, 8]).game)), started());
    });
  }

  test("is plain JSON, and shares nothing with the game before it", () => {
    const before = started();
    const results = [before, play(before, 8), play(before, 4), undo(before), loadGame(before.moves, before.options)];
    assert.deepEqual(JSON.parse(JSON.stringify(results)), results);
    assert.equal(new Set(objectsIn(results)).size, objectsIn(results).length);
    assert.deepEqual(before, started());
  });

  test("that is not legal throws, and says why", () => {
    const { options, moves } = started();
    for (const [game, reason] of [
      [{ options, moves: [...moves, moves[0]] }, /Move 3 is on a cell/],
      [{ options, moves: [moves[1]] }, /Move 1 is out of turn/],
      [{ options, moves: [null, ...moves] }, /Move 1 is no move/],
      [{ options: { ...options, k: 1 }, moves }, /Move 2 comes too late/],
      [{ options: { ...options, gravity: true }, moves }, /Move 1 is above/],
      [{ options: { ...options, k: 0 }, moves }, /options\.k must/],
      [{ options: { ...options, base: 1 }, moves }, /options\.base/],
      [{ options, moves: "40" }, /must be an array/],
      [{ options }, /must be an array/],
      [{ options: 3, moves }, /no options/],
      [{ moves }, /no options/],
      ...[AFTER, undefined, null, "game", moves, revoked({})].map((game) => [game, /no options/]),
    ]) {
      for (const call of [() => play(game, 8), () => undo(game), () => threats(game)]) {
        assert.throws(call, NO_GAME);
        assert.throws(call, reason);
      }
    }
  });
});

describe("junk", () => {
  const JUNK = [
    ...[undefined, null, true, "", "8", 8n, Symbol("8"), mustNotRun, Object(8), new Set([8]), Object.create(null)],
    ...[1.5, -0.5, Number.NaN, Infinity, -Infinity, Number.MIN_VALUE],
    ...[revoked([]), revoked({}), { valueOf: mustNotRun, toString: mustNotRun }, { length: 1, 0: 8 }],
  ];
  const refusal = (code, game) => ({ valid: false, problems: [{ code, player: null, cells: [] }], game });
  const assertRefused = (result, code, game) =>
    assert.deepEqual({ ...result, problems: unworded(result.problems) }, refusal(code, game));

  test("is no move, no cell and no player", () => {
    const players = [...JUNK.slice(1), "x", 1, "either"].map((player) => ({ cell: 8, player }));
    const places = JUNK.flatMap((part) => [
      { row: part, column: 2 },
      { row: 2, col: part },
      { x: part, y: 2 },
      [2, part],
    ]);
    const others = [[8], [2, 2, 2], Object.assign([], { cell: 8 }), { column: 2 }, { x: 2 }, ...places];
    for (const move of [...JUNK, ...JUNK.map((cell) => ({ cell })), ...players, ...others]) {
      assertRefused(play(started(), move), "not-a-move", started());
    }
  });

  test("is no list of moves", () => {
    for (const moves of [...JUNK, "408", Array(2 ** 32 - 1)]) assertRefused(loadGame(moves), "not-a-move", newGame());
  });

  test("a whole number never wraps onto the board", () => {
    const gravity = newGame({ gravity: true });
    for (const number of [-1, -(2 ** 32), 2 ** 31, 2 ** 32, 2 ** 32 + 1, 2 ** 53, 1e300, -1e300]) {
      assert.equal(validateGame([number]).problems[0].code, "off-board");
      for (const game of [started(), gravity]) {
        for (const move of [number, { cell: number }]) assertRefused(play(game, move), "off-board", game);
      }
    }
  });

  test("a typed array, minus zero and other keys are none", () => {
    assert.deepEqual(loadGame(Uint8Array.of(4, 0, 8)), AFTER);
    assert.deepEqual(loadGame([{ cell: 4, row: 0, time: 1 }, -0, { cell: 8, player: undefined }]), AFTER);
  });

  test("an endless list ends at its first bad move", () => {
    const endless = new Proxy([], { get: (_, key) => (key === "length" ? Infinity : Number(key)) });
    assert.equal(loadGame(endless).problems[0].code, "game-over");
  });
});

describe("options", () => {
  test("are filled in", () => {
    const classic = { k: 3, width: 3, height: 3, first: "X", gravity: false, overline: "wins" };
    for (const options of [undefined, {}, { width: 3 }, { k: undefined, base: undefined }]) {
      assert.deepEqual(newGame(options).options, classic);
    }
    assert.deepEqual([[4, 0, 8]].map(loadGame), [AFTER]);
    assert.deepEqual(newGame({ k: 4, width: 3, height: 3 }).options, { ...classic, k: 4 });
  });

  test("get the errors that validateGame gives", () => {
    const sides = [{ k: 0 }, { k: "3" }, { k: 3, width: 2049, height: 1 }, { k: 3, width: 7 }, { width: 7, height: 6 }];
    const choices = [{ first: "x" }, { gravity: 1 }, { overline: "loses" }, { gravity: true, overline: "ignored" }];
    for (const options of [null, "3", [], new Map(), ...sides, ...choices]) {
      assert.throws(
        () => validateGame([], options),
        ({ name, message }) => assert.throws(() => newGame(options), { name, message }) ?? true,
      );
    }
  });

  test("that a game cannot honour are refused by name", () => {
    for (const [options, name, message] of [
      [{ first: "either" }, "RangeError", /options\.first .* "either"/],
      [{ symbols: { x: 1 } }, "TypeError", /options\.symbols/],
      [{ notation: "cell" }, "TypeError", /options\.notation/],
      [{ base: 1 }, "TypeError", /options\.base/],
      [{ size: 4 }, "TypeError", /"size"/],
      [{ k: 4 }, "TypeError", /options\.k is 4, so options\.width and options\.height/],
      [{ k: 4, width: 3 }, "TypeError", /options\.k is 4/],
    ]) {
      assert.throws(() => newGame(options), { name, message });
      assert.throws(() => loadGame([4], options), { name, message });
    }
  });
});

describe("no call harms another", () => {
  const withGetter = (get) => Object.defineProperty([4, 0, 8], 1, { get });

  test("when a getter throws", () => {
    assert.throws(() => loadGame(withGetter(mustNotRun)), /caller's code/);
    const options = Object.defineProperty({}, "k", { get: mustNotRun });
    assert.throws(() => play({ options, moves: [] }, 4), { name: "AssertionError" });
    assert.deepEqual(play(started(), 8), AFTER);
  });

  test("when a getter plays a game of its own", () => {
    assert.deepEqual(loadGame(withGetter(() => loadGame([2, 0, 1], { k: 2 }).game.moves[1])), AFTER);
  });

  test("when memory runs out", () => {
    const script = `import { loadGame, newGame } from "tictactoe-validator/game";
      for (let round = 0; round < 2; round++) {
        try { newGame({ k: 5, width: 2048, height: 2048 }); } catch (error) { console.log(String(error).split(".")[0]); }
        console.log(loadGame([0, 3, 1, 4, 2]).game.status);
      }`;
    const args = ["--wasm-max-mem-pages=128", "--input-type=module", "--eval", script];
    const printed = execFileSync(process.execPath, args, { cwd: new URL(".", import.meta.url), encoding: "utf8" });
    assert.equal(printed, "RangeError: tictactoe-validator ran out of memory\nwon\n".repeat(2));
  });
});
