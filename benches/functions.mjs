// Times each public function that takes a board, moves or a game, on each of the four games.
import {
  CONNECT_FOUR,
  fouls,
  GOMOKU,
  isValid,
  proofGame,
  RENJU,
  repair,
  validate,
  validateBatch,
  validateGame,
  validateMove,
} from "tictactoe-validator";
import { loadGame, newGame, play, threats, undo } from "tictactoe-validator/game";
import { allBoards, grade } from "tictactoe-validator/testing";
import { foulsOn } from "../tests/package/support/renju.mjs";
import { plain } from "./baselines.mjs";
import { gridOf, positions } from "./positions.mjs";
import { race } from "./race.mjs";

/** @typedef {import("./race.mjs").Contestant} Contestant */
/** @typedef {import("./positions.mjs").Rules} Rules */
/** @typedef {import("tictactoe-validator/game").Game} Game */

/** @type {Record<string, { rules: Rules, count: number }>} */
const GAMES = {
  "Tic-tac-toe": { rules: { k: 3, width: 3, height: 3 }, count: 500 },
  "Connect Four": { rules: CONNECT_FOUR, count: 200 },
  Gomoku: { rules: GOMOKU, count: 60 },
  Renju: { rules: RENJU, count: 60 },
};
const LETTERS = { x: "X", o: "O", empty: null };

/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);

/**
 * A game in each of the forms that the functions take.
 * @param {Game} game
 */
function sampleOf(game) {
  const before = undo(game);
  const { cell, player } = /** @type {Game["moves"][number]} */ (game.moves.at(-1));
  const { width, gravity } = game.options;
  const [board, wrong] = [gridOf(game.rows, LETTERS), gridOf(game.rows, LETTERS)];
  // The wrong player made the last move.
  wrong[Math.floor(cell / width)]?.splice(cell % width, 1, player === "X" ? "O" : "X");
  const moves = game.moves.map((move) => (gravity ? move.cell % width : move.cell));
  return { game, before, moves, board, boardBefore: gridOf(before.rows, LETTERS), wrong };
}

/** @typedef {ReturnType<typeof sampleOf>} Sample */

/** @type {(game: Game) => number} how many moves win at once for the player who is next */
const winsIn = (game) => game.legalMoves.filter((move) => play(game, move).game.winner).length;

/** @type {(rules: Rules, count: number) => Record<string, Contestant>} */
function contestantsFor(rules, count) {
  const games = positions(rules, count);
  const inputs = games.map(sampleOf);
  const played = sum(games.map(({ moves }) => moves.length));
  /** @type {(total: number, run: (sample: Sample) => unknown) => Contestant} */
  const each = (total, run) => ({ run, inputs, total });
  const batch = Uint8Array.from(
    games.flatMap(({ rows }) => [...rows.join("")]),
    (mark) => ".XO".indexOf(mark),
  );
  const cells = rules.width * rules.height;
  /** @type {Record<string, Contestant>} */
  const contestants = {
    isValid: each(count, ({ board }) => isValid(board, rules)),
    validate: each(count, ({ board }) => validate(board, rules).valid),
    "validate, invalid": each(0, ({ wrong }) => validate(wrong, rules).valid),
    validateMove: each(count, ({ boardBefore, board }) => validateMove(boardBefore, board, rules).valid),
    validateGame: each(played, ({ moves }) => validateGame(moves, rules).played),
    validateBatch: { run: (all) => validateBatch(all, rules).includes(0), inputs: [batch], total: 0, items: count },
    proofGame: each(played, ({ board }) => proofGame(board, rules)?.length),
    repair: each(count, ({ wrong }) => Boolean(repair(wrong, rules)?.edits.length)),
    newGame: each(count * cells, () => newGame(rules).rows.length * rules.width),
    play: each(played, ({ before, moves }) => play(before, moves.at(-1)).game.moves.length),
    undo: each(played - count, ({ game }) => undo(game).moves.length),
    loadGame: each(played, ({ moves }) => loadGame(moves, rules).game.moves.length),
    threats: each(sum(games.map(winsIn)), ({ game }) => threats(game)[game.turn ?? "X"].length),
  };
  if (rules.renju) {
    const total = sum(games.map(({ rows }) => foulsOn({ ...rules, cells: [...rows.join("")] }).length));
    contestants.fouls = each(total, ({ board }) => fouls(board, rules)?.length);
  }
  if (cells === 9) {
    const all = { inputs: [rules], items: 3 ** cells };
    contestants.allBoards = { ...all, run: () => [...allBoards()].filter(({ valid }) => valid).length, total: 5478 };
    contestants.grade = { ...all, run: () => grade(plain).wrong, total: 0 };
  }
  return contestants;
}

/** @returns {import("./race.mjs").Times} named as "validate: Renju" */
function measure() {
  const times = Object.entries(GAMES).flatMap(([game, { rules, count }]) =>
    Object.entries(race(contestantsFor(rules, count), 11)).map(([name, time]) => [`${name}: ${game}`, time]),
  );
  return Object.fromEntries(times);
}

/** @type {import("./race.mjs").Suite} */
export const functions = { heading: "Every function", measure, ratios: [], isGrid: true };
