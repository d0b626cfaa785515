// Reads a text as the record of a game. The package plays the moves; this chooses the notation to tell it.
import { type GameVerdict, type Problem, validateGame } from "tictactoe-validator";
import { fromZero, NOTATIONS, type Notation, notationsFor, shapeOf } from "./notations.js";
import { optionsOf, type Setup } from "./setup.js";

export interface GameRecord extends GameVerdict {
  readonly notation: Notation;
}

export function playRecord(text: string, setup: Setup, notation: Notation): GameRecord {
  return { notation, ...validateGame(text, { ...optionsOf(setup), ...NOTATIONS[notation] }) };
}

/** Whether a move could not be read, which is not to say that it broke a rule. */
export function isUnread({ code }: Problem): boolean {
  return code === "not-a-move" || code === "ambiguous" || code === "too-large";
}

/** Counts from 1, unless the text holds a 0 and gets further from 0. */
function playFromOneOrZero(text: string, setup: Setup, notation: Notation): GameRecord {
  const record = playRecord(text, setup, notation);
  // Among digits that touch, only the package knows whether a 0 is a move.
  const mayHoldZero = /\b0\b/.test(text) || record.problems[0]?.code === "off-board";
  if (!mayHoldZero) return record;
  const other = playRecord(text, setup, fromZero(notation));
  return other.played > record.played ? other : record;
}

/**
 * Takes the likeliest notation in which the first move can be played. To take one in which all can be would hide
 * mistakes: `1 2 1 3` plays cell 1 twice, and is a legal game as rows and columns.
 */
export function guessRecord(text: string, setup: Setup): GameRecord {
  return notationsFor(shapeOf(text), setup.rule)
    .map((notation) => playFromOneOrZero(text, setup, notation))
    .reduce((best, next) => (best.played === 0 && next.played > 0 ? next : best));
}
