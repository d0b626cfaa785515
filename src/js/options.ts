// Checks the caller's options, and packs them for src/wasm/settings.rs.
import { CHOICES, CHOICES_AT, HEIGHT_AT, K_AT, SYMBOLS_AT, TURNS, WIDTH_AT } from "#boundary";
import { call } from "./engine.js";
import { writeSymbols } from "./pack-symbols.js";
import {
  type Choice,
  choice,
  mayBeThree,
  type RuleOptions,
  readRules,
  type ValueOf,
  withKeys,
} from "./rule-options.js";
import type { Options } from "./types.js";
import { Writer } from "./writer.js";

type Choices = { [Name in Choice]: ValueOf<Name> | undefined };

/** Compiles only while the public `Options` has the same choices as Rust, with the same values. */
export type Agreement = [Fits<Choices, PublicChoices>, Fits<PublicChoices, Choices>];
type PublicChoices = Required<Omit<Options, "k" | "width" | "height" | "symbols">>;
type Fits<Narrow extends Wide, Wide> = Narrow;

export interface Settings {
  rules: RuleOptions;
  /** Whether the 3×3 fast path applies. */
  isClassic: boolean;
  /** Who starts, as the fast path takes it. */
  first: number;
  /** The most UTF-16 units that one cell of a row string can take. */
  longestCell: number;
  /** How many cells a board must have, or 0 if that is left open. */
  cells: number;
  /** All the options, for wasm. */
  packed: Uint8Array;
}

/** The longest default cell is a cell's own number, or an emoji with its variation selector. */
const LONGEST_DEFAULT_CELL = 7;

// These marks let a bundler drop the constants, and with them the main module, from an app that takes no options.
const CHOICE_NAMES = /* @__PURE__ */ Object.keys(CHOICES) as Choice[];
const KEYS = /* @__PURE__ */ ["k", "width", "height"].concat(CHOICE_NAMES, "symbols");
const DEFAULTS = /* @__PURE__ */ check({});

export function readOptions(options: unknown): Settings {
  // Array methods pass an index where the options go.
  return options === undefined || typeof options === "number" ? DEFAULTS : check(options);
}

function check(options: unknown): Settings {
  const given = withKeys(options, "options", KEYS);
  const rules = readRules(given);
  const { k, width, height, first, gravity, overline } = rules;
  const notation = choice(given.notation, "notation");
  if (notation === "column" && !gravity) {
    throw new RangeError('options.notation "column" needs options.gravity: without it, a column names no cell.');
  }
  const settings: Settings = {
    rules,
    isClassic: mayBeThree(k) && mayBeThree(width) && mayBeThree(height) && !gravity && overline === "wins",
    first: TURNS[first],
    longestCell: LONGEST_DEFAULT_CELL,
    cells: k === 0 ? 9 : width * height,
    packed: pack(rules, { first, gravity, overline, notation, base: choice(given.base, "base") }),
  };
  const { symbols } = given;
  if (symbols !== undefined) addSymbols(settings, symbols);
  return settings;
}

function pack({ k, width, height }: RuleOptions, choices: Choices): Uint8Array {
  const packed = new Uint8Array(SYMBOLS_AT);
  writeSide(packed, K_AT, k);
  writeSide(packed, WIDTH_AT, width);
  writeSide(packed, HEIGHT_AT, height);
  CHOICE_NAMES.forEach((name, index) => {
    const values: readonly unknown[] = CHOICES[name];
    packed[CHOICES_AT + index] = values.indexOf(choices[name]) + 1;
  });
  return packed;
}

function writeSide(packed: Uint8Array, at: number, side: number): void {
  packed[at] = side;
  packed[at + 1] = side >> 8;
}

function addSymbols(settings: Settings, symbols: unknown): void {
  const writer = new Writer();
  for (const byte of settings.packed) writer.byte(byte);
  settings.longestCell = Math.max(settings.longestCell, writeSymbols(writer, symbols) + 1);
  settings.packed = writer.finish();
  settings.isClassic = false;
  const twice = call((wasm) => wasm.symbol_with_two_meanings(settings.packed));
  if (twice !== undefined) throw new RangeError(`options.symbols gives "${twice}" two meanings.`);
}
