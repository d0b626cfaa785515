// Turns a person's text into rows: those of a board, or those after a record of moves. The package does the reading;
// this chooses what to tell it about size, symbols and notation.
import { type Options, type Problem, type Symbols, validate } from "tictactoe-validator";
import { isBareNumbers, isDrawing, looksLikeMoves, mayBeBoard } from "./board-or-moves.js";
import { type Notation, type Shape, shapeOf } from "./notations.js";
import { type GameRecord, guessRecord, isUnread, playRecord } from "./record.js";
import type { Rule, Setup, Size } from "./setup.js";

/** What a person has said that bears on how a text is read. */
export interface Context {
  readonly setup: Setup;
  /** The sides that the person gave, in the fields or by a preset. The board may have had another size since. */
  readonly chosenSize: Partial<Size>;
  /** What the person typed for each kind of cell. */
  readonly symbols: Readonly<Record<keyof Symbols, string>>;
  /** The last notation that the person chose. It also holds for later records of the same shape, under the same rule. */
  readonly chosenNotation: { notation: Notation; shape: Shape; rule: Rule } | null;
}

export type Refusal = Pick<Problem, "code" | "message" | "option">;

export interface Reading {
  rows: string[] | null;
  refusal: Refusal | null;
  /** Whether it took the size that the person chose. */
  isFitted: boolean;
  /** Whether the usual symbols failed. */
  needsSymbols: boolean;
  /** Whether it is no board in the usual symbols, and a notation might make it a record. */
  mayBeMoves: boolean;
  /** Set if it was taken for moves, also if they are refused. */
  record: GameRecord | null;
}

type Attempt = (options: Options) => Reading;

const NOT_READ: Reading = {
  rows: null,
  refusal: null,
  isFitted: false,
  needsSymbols: false,
  mayBeMoves: false,
  record: null,
};

const BOARD_OR_MOVES: Refusal = { code: "ambiguous", message: "This may be moves, or the start of a board." };

function askForSymbols(message: string): Refusal {
  return { code: "ambiguous", message, option: "symbols" };
}

function read(text: string, options: Options, isFitted: boolean): Reading {
  const { rows, problems } = validate(text, options);
  if (rows && !options.symbols && isBareNumbers(text, rows)) {
    return { ...NOT_READ, refusal: askForSymbols("These numbers may be cells or moves."), needsSymbols: true };
  }
  const refusal = rows ? null : (problems[0] ?? null);
  return { ...NOT_READ, rows, refusal, isFitted, needsSymbols: "symbols" in options || refusal?.option === "symbols" };
}

/** A text that reads by itself is that board. Only a refused one is tried at a size. */
function readOrFit(text: string, options: Options, size: Partial<Size>): Reading {
  const alone = read(text, options, false);
  if (!alone.refusal || !(size.width || size.height)) return alone;
  const fitted = read(text, { ...options, ...size }, true);
  if (!fitted.refusal) return fitted;
  const { code, option } = alone.refusal;
  if (option !== "width" && option !== "height") return alone;
  // A doubt about the text says more than that it is not of the chosen game.
  if (code === "ambiguous" && size.width && size.height) return alone;
  // To ask for a side that was given would not help: say why it does not fit.
  return { ...fitted, refusal: { option, ...fitted.refusal } };
}

/** The person's symbols apply only where the usual ones fail. */
function readBoard({ setup: { k }, symbols }: Context, attempt: Attempt): Reading {
  const usual = attempt({ k });
  const given = Object.entries(symbols).flatMap(([key, symbol]) => (symbol.trim() ? [[key, symbol.trim()]] : []));
  if (!usual.needsSymbols || given.length === 0) return usual;
  try {
    return attempt({ k, symbols: Object.fromEntries(given) });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { ...usual, refusal: askForSymbols("X, O and empty each need a symbol of their own.") };
  }
}

/** A record of which no move is read leaves the board alone, as a refused board does. */
function readingOf(record: GameRecord): Reading {
  const [problem] = record.problems;
  const moves = { ...NOT_READ, mayBeMoves: true, record };
  if (problem && isUnread(problem) && record.played === 0) return { ...moves, refusal: problem };
  return { ...moves, rows: record.position.rows };
}

function readRecord(text: string, { setup, chosenNotation: chosen }: Context, saidToBeMoves: boolean): GameRecord {
  const isChosen = chosen?.rule === setup.rule && (saidToBeMoves || chosen.shape === shapeOf(text));
  return isChosen ? playRecord(text, setup, chosen.notation) : guessRecord(text, setup);
}

/** For a text that may also be moves. The package's advice to check it as a game would leave a person here stuck. */
function inDoubt(board: Reading): Reading {
  const refusal = board.refusal?.code === "not-a-board" ? BOARD_OR_MOVES : board.refusal;
  return { ...board, refusal, mayBeMoves: true };
}

/** A text that may be either a board in other symbols or moves is the board, unless it is `saidToBeMoves`. */
export function readText(text: string, context: Context, saidToBeMoves: boolean): Reading {
  const board = readBoard(context, (options) => readOrFit(text, options, context.chosenSize));
  const isInUsualSymbols = board.rows !== null && !board.needsSymbols;
  if (isInUsualSymbols || isDrawing(text)) return board;

  const record = readRecord(text, context, saidToBeMoves);
  const isDoubtful = (): boolean => board.rows !== null || mayBeBoard(text, context.setup);
  // The fields for symbols stay, as the way back to a board.
  if (saidToBeMoves) return { ...readingOf(record), needsSymbols: board.needsSymbols && isDoubtful() };
  if (looksLikeMoves(text, record)) return isDoubtful() ? inDoubt(board) : readingOf(record);
  // Numbers may still be moves, in a notation that was not guessed.
  return { ...board, mayBeMoves: !board.rows && /\d/.test(text) };
}

/** Reads a board at a size, even if it has another by itself. */
export function readTextAt(text: string, context: Context, size: Partial<Size>): Reading {
  return readBoard(context, (options) => read(text, { ...options, ...size }, true));
}
