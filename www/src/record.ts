// Reads a text as the record of a game. The package plays the moves; this chooses the notation to tell it.
import { type GameVerdict, type Problem, validateGame } from "tictactoe-validator";
import { NOTATIONS, type Notation, notationsFor, shapeOf } from "./notations.js";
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

/** Of two that get equally far, the first. */
function furthest(records: GameRecord[]): GameRecord {
  return records.reduce((best, record) => (record.played > best.played ? record : best));
}

/**
 * Takes the likeliest notation in which the first move can be played. To take one in which all can be would hide
 * mistakes: `1 2 1 3` plays cell 1 twice, and is a legal game as rows and columns.
 */
export function guessRecord(text: string, setup: Setup): GameRecord {
  const tries = notationsFor(shapeOf(text), setup.rule).map((group) =>
    furthest(group.map((notation) => playRecord(text, setup, notation))),
  );
  return tries.find(({ played }) => played > 0) ?? furthest(tries);
}
