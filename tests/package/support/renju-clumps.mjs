// Seeded renju games and boards in which X's marks crowd together, as the hardest for the search do.
import { validate } from "tictactoe-validator";
import { newGame, play, RENJU, threats } from "tictactoe-validator/game";

/** @typedef {{ below: (count: number) => number }} Random */
const SIDE = 15;

/**
 * A game on 15×15 in which X keeps to a box of 4 to 7 cells a side, and O mostly stays out of it. X puts off a win
 * until the box has no other move, or with luck takes it sooner.
 * @param {Random} random
 */
export function clumpedGame(random) {
  const [width, height] = [4 + random.below(4), 4 + random.below(4)];
  const [left, top] = [random.below(SIDE + 1 - width), random.below(SIDE + 1 - height)];
  const [roaming, isHasty] = [1 + random.below(7), random.below(4) === 0];
  const distance = (/** @type {number} */ cell) => {
    const [row, column] = [Math.floor(cell / SIDE), cell % SIDE];
    return Math.max(0, left - column, column - (left + width - 1), top - row, row - (top + height - 1));
  };
  const suitsO = (/** @type {number} */ cell) =>
    distance(cell) > 0 ? distance(cell) <= roaming : random.below(6) === 0;

  let game = newGame(RENJU);
  while (game.status === "ongoing") {
    const isX = game.turn === "X";
    const wins = threats(game)[game.turn];
    const quiet = game.legalMoves.filter((cell) => !wins.includes(cell) && (isX ? distance(cell) === 0 : suitsO(cell)));
    const takesWin = isX && wins.length > 0 && (quiet.length === 0 || (isHasty && random.below(4) === 0));
    const choices = takesWin ? wins : quiet;
    if (choices.length === 0) break;
    game = play(game, choices[random.below(choices.length)]).game;
  }
  return game;
}

/**
 * A 15×15 board with a solid block of 9 to 16 X's, up to 15 more anywhere, O's to match, and no five.
 * @param {Random} random
 * @returns {string[]}
 */
export function blockBoard(random) {
  const cells = Array(SIDE * SIDE).fill(".");
  const [width, height, more] = [3 + random.below(2), 3 + random.below(2), random.below(16)];
  const [left, top] = [random.below(SIDE + 1 - width), random.below(SIDE + 1 - height)];
  for (let row = top; row < top + height; row++) cells.fill("X", row * SIDE + left, row * SIDE + left + width);
  for (const mark of "X".repeat(more) + "O".repeat(width * height + more - random.below(2))) {
    let cell = random.below(cells.length);
    while (cells[cell] !== ".") cell = random.below(cells.length);
    cells[cell] = mark;
  }
  const rows = Array.from({ length: SIDE }, (_, row) => cells.slice(row * SIDE, (row + 1) * SIDE).join(""));
  return validate(rows, { k: 5 }).lines.length === 0 ? rows : blockBoard(random);
}
