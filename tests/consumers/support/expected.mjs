// The right answers to apps/common/answers.mjs and game-answers.mjs, as the rules give them.
import assert from "node:assert/strict";

const ANSWERS = {
  classic: [true, false],
  filtered: ["XOX/.O./..."],
  won: {
    valid: true,
    status: "won",
    rows: ["XXX", "OO.", "..."],
    turn: null,
    winner: "X",
    lines: [[0, 1, 2]],
    winningMoves: [0, 1, 2],
    problems: [],
  },
  message: "X has 3 marks and O has 1, so X moved twice in a row.",
  emoji: ["XO.", ".X.", "..."],
  quotesUnknownSymbol: true,
  larger: "separate-lines",
  move: { cell: 4, player: "O" },
  game: "cell-taken",
  proof: [
    { cell: 0, player: "X" },
    { cell: 1, player: "O" },
  ],
  repairEdits: 1,
  // Of all 3×3 fillings: not valid, ongoing, drawn, won by X, won by O.
  census: [14205, 4520, 16, 626, 316],
};

/** A solution that accepts everything is wrong on every board that is not valid. */
const TESTING_ANSWERS = { valid: 5478, total: 19683, wrong: 14205 };

const GAME_ANSWERS = {
  won: ["X", [[38, 39, 40, 41]], ["...OOO.", "...XXXX"]],
  refusal: [{ code: "game-over", message: "That move comes too late: X has already won.", player: "O", cells: [35] }],
  undone: {
    options: { k: 3, width: 3, height: 3, first: "X", gravity: false, overline: "wins" },
    moves: [{ cell: 4, player: "X" }],
    rows: ["...", ".X.", "..."],
    status: "ongoing",
    turn: "O",
    winner: null,
    lines: [],
    legalMoves: [0, 1, 2, 3, 5, 6, 7, 8],
  },
};

export function assertGameAnswers(json) {
  assert.deepEqual(parse(json), GAME_ANSWERS);
}

export function assertAnswers(json) {
  assert.deepEqual(parse(json), ANSWERS);
}

export function assertAnswersWithTesting(json) {
  assert.deepEqual(parse(json), { ...ANSWERS, testing: TESTING_ANSWERS });
}

function parse(json) {
  assert.match(json, /^\{/);
  return JSON.parse(json);
}
