// Seeded games, written with more than their moves and with nothing else: the first are refused, and the others read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CONNECT_FOUR, GOMOKU, validateGame } from "tictactoe-validator";
import { newGame, play } from "tictactoe-validator/game";
import { effort } from "./support/effort.mjs";
import { assertSame, assertSentence } from "./support/messages.mjs";
import { Random } from "./support/random.mjs";

const GAMES = [
  [{}, "cell"],
  [CONNECT_FOUR, "column"],
  [GOMOKU, "cell"],
];

/** Each writes groups of numbers as a text. */
const LAYOUTS = [
  ...[" ", "\t", ",", ", ", ";"].map((joint) => (groups) => groups.map((group) => group.join(joint)).join("\n")),
  ...[", ", "; ", "\t", "\r\n\r\n"].map((gap) => (groups) => groups.map((group) => group.join(" ")).join(gap)),
  (groups) => groups.map((group) => group.join("_")).join(" "),
  (groups) => groups.map((group) => group.map((number) => String(number).padStart(4)).join("")).join("\n"),
  (groups) => `[${groups.map((group) => `(${group.join(", ")})`).join(", ")}]`,
  (groups) => JSON.stringify(groups),
  (groups) => JSON.stringify(groups, null, 2),
];

/** Each gives the number that stands beside the move or round with this index. */
const LABELS = [0, 1].flatMap((first) => [
  (index) => first + index,
  (index) => first + (index % 2),
  (index) => first + 1 - (index % 2),
]);

const inGroupsOf = (size, list) =>
  Array.from({ length: Math.ceil(list.length / size) }, (_, index) => list.slice(index * size, (index + 1) * size));

/** Games of three moves or more, as the numbers that a text would have. */
function* seededGames(seed, games = GAMES) {
  const random = new Random(seed);
  for (let round = 0; round < effort(600, 20_000); round++) {
    const [[rules, notation], base] = [random.pick(games), random.below(2)];
    const [numbers, length] = [[], 3 + random.below(30)];
    let game = newGame(rules);
    while (game.status === "ongoing" && numbers.length < length) {
      const move = random.pick(game.legalMoves);
      numbers.push(move + base);
      game = play(game, move).game;
    }
    yield { random, numbers, moves: game.moves, options: { ...rules, notation, base } };
  }
}

function assertDoubted(text, options, says) {
  const { played, problems } = validateGame(text, options);
  assertSame([played, problems[0]?.code, says.test(problems[0]?.message)], [0, "ambiguous", true], text, options);
  assertSentence(problems[0].message);
}

function assertRead(text, { options, moves }) {
  const result = validateGame(text, options);
  assertSame([result.problems, result.moves], [[], moves], text, options);
}

test("an index or a player beside each move or round is never played", () => {
  for (const { random, numbers, options } of seededGames(1)) {
    const [label, isFirst] = [random.pick(LABELS), random.oneIn(2)];
    const groups = inGroupsOf(random.pick([1, 2]), numbers);
    const labelled = groups.map((group, index) => (isFirst ? [label(index), ...group] : [...group, label(index)]));
    assertDoubted(random.pick(LAYOUTS)(labelled), options, /(move|player)'s number/);
  }
});

test("an index or a player is not played when the result follows the game", () => {
  for (const { random, numbers, options } of seededGames(7)) {
    if (numbers.length < 5) continue;
    const [label, isFirst] = [random.pick(LABELS), random.oneIn(2)];
    const labelled = numbers.map((number, index) => (isFirst ? [label(index), number] : [number, label(index)]));
    assertDoubted(random.pick(LAYOUTS)([...labelled, [random.below(3)]]), options, /(move|player)'s number/);
  }
});

test("a count above the moves is never played", () => {
  for (const { random, numbers, options } of seededGames(2)) {
    assertDoubted(`${numbers.length}\n${numbers.join(random.pick([" ", ",", ", "]))}`, options, /count/);
  }
});

test("a score after a run of columns is never played", () => {
  for (const { random, numbers, options } of seededGames(3, [[CONNECT_FOUR, "column"]])) {
    assertDoubted(`${numbers.join("")}${random.pick([" ", "\t", ",", "\n"])}${random.below(19)}`, options, /score/);
  }
});

test("moves with one kind of separator are always read, as the advice of each doubt promises", () => {
  for (const game of seededGames(4)) {
    for (const gap of [" ", "\n", ",", ", ", ";"]) assertRead(game.numbers.join(gap), game);
    assertRead(game.numbers.map((number) => `${number} `).join(""), game);
    assertRead(JSON.stringify(game.numbers, null, 2), game);
  }
});

test("columns are read in one run, in rounds, and in several runs of one length", () => {
  for (const game of seededGames(5, [[CONNECT_FOUR, "column"]])) {
    const sizes = [2, game.numbers.length, ...[3, 4, 5].filter((size) => game.numbers.length >= 2 * size)];
    const runs = inGroupsOf(game.random.pick(sizes), game.numbers).map((run) => run.join(""));
    assertRead(runs.join(game.random.pick([" ", ", ", "\n"])), game);
  }
});

test("rounds are read, unless one player's first two moves could be an index or the players", () => {
  let doubted = 0;
  for (const game of seededGames(6)) {
    const rounds = inGroupsOf(2, game.numbers);
    const text = game.random.pick(LAYOUTS)(rounds);
    if (validateGame(text, game.options).valid) {
      assertRead(text, game);
      continue;
    }
    doubted++;
    assertDoubted(text, game.options, /(move|player)'s number/);
    const starts = [0, 1].map((place) => `${rounds[0][place]} ${rounds[1][place]}`);
    assert.ok(
      starts.some((start) => ["0 1", "1 0", "1 2", "2 1"].includes(start)),
      text,
    );
  }
  assert.ok(doubted > 0);
});

test("an index is found in a list that is longer than the part that is looked at", () => {
  const text = Array.from({ length: 40_000 }, (_, index) => `${2 * index + 7} 350 ${index + 1}`).join(", ");
  assertDoubted(text, { k: 5, width: 300, height: 300, notation: "cell", base: 0 }, /move's number/);
});
