// Checks the caller's options, and packs them for src/wasm/settings.rs.
import { CHOICES, CHOICES_AT, CLOSE, HEIGHT_AT, K_AT, OPEN, SYMBOLS_AT, TURNS, WIDTH_AT } from "#boundary";
import { call } from "./engine.js";
import { MAX_SIDE, MAX_SYMBOL_LENGTH, MAX_SYMBOLS, textLimit } from "./limits.js";
import type { Options } from "./types.js";
import { describe, isArray, isRecord, lengthOf } from "./values.js";
import { Writer } from "./writer.js";

/** The options that take one of a few values, as src/wasm/choices.rs lists them. */
type Choice = keyof typeof CHOICES;
type Choices = { [Name in Choice]?: (typeof CHOICES)[Name][number] | undefined };

/** Compiles only while the public `Options` has the same choices as Rust, with the same values. */
export type Agreement = [Fits<Required<Choices>, PublicChoices>, Fits<PublicChoices, Required<Choices>>];
type PublicChoices = Required<Omit<Options, "k" | "width" | "height" | "symbols">>;
type Fits<Narrow extends Wide, Wide> = Narrow;

export interface Settings {
  /** 0 where the caller gave none. */
  width: number;
  height: number;
  /** Those that the caller gave. */
  choices: Choices;
  /** Whether the 3×3 fast path applies. */
  isClassic: boolean;
  /** Who starts, as the fast path takes it. */
  first: number;
  /** The most UTF-16 units that one cell of a row string can take. */
  longestCell: number;
  /** The most UTF-16 units of a board's text. */
  longestText: number;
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
  const k = side(given.k, "k");
  const width = side(given.width, "width");
  const height = side(given.height, "height");
  const settings: Settings = {
    width,
    height,
    choices: {},
    isClassic: mayBeThree(k) && mayBeThree(width) && mayBeThree(height),
    first: TURNS.X,
    longestCell: LONGEST_DEFAULT_CELL,
    longestText: textLimit(k === 0 ? 9 : width * height),
    packed: new Uint8Array(SYMBOLS_AT),
  };
  writeSide(settings.packed, K_AT, k);
  writeSide(settings.packed, WIDTH_AT, width);
  writeSide(settings.packed, HEIGHT_AT, height);
  addChoices(settings, given);
  if (settings.choices.gravity && settings.choices.overline === "ignored") {
    throw new RangeError('options.gravity and options.overline "ignored" cannot be used together.');
  }
  if (settings.choices.notation === "column" && !settings.choices.gravity) {
    throw new RangeError('options.notation "column" needs options.gravity: without it, a column names no cell.');
  }
  if (k === 0 && !(mayBeThree(width) && mayBeThree(height))) {
    const name = mayBeThree(width) ? "height" : "width";
    throw new RangeError(`options.${name} is ${settings[name]}, so options.k is needed too: how many in a row win?`);
  }
  const { symbols } = given;
  if (symbols !== undefined) addSymbols(settings, symbols);
  return settings;
}

function withKeys(value: unknown, name: string, keys: string[]): Record<string, unknown> {
  // A Map, a Date or a promise has no keys to refuse, and would pass for the defaults.
  if (!isRecord(value) || Object.prototype.toString.call(value) !== "[object Object]") {
    throw new TypeError(`${name} must be a plain object, but is ${describe(value)}.`);
  }
  for (const key in value) {
    if (!keys.includes(key))
      throw new TypeError(`${name} has an unknown key ${describe(key)}. It takes ${keys.join(", ")}.`);
  }
  return value;
}

function side(value: unknown, name: string): number {
  if (value === undefined) return 0;
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= MAX_SIDE) return value;
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`options.${name} must be a whole number from 1 to ${MAX_SIDE}, but is ${describe(value)}.`);
}

function mayBeThree(side: number): boolean {
  return side === 0 || side === 3;
}

function writeSide(packed: Uint8Array, at: number, side: number): void {
  packed[at] = side;
  packed[at + 1] = side >> 8;
}

function addChoices(settings: Settings, given: Record<string, unknown>): void {
  for (let index = 0; index < CHOICE_NAMES.length; index++) {
    const name = CHOICE_NAMES[index] as Choice;
    const value = given[name];
    if (value === undefined) continue;
    settings.packed[CHOICES_AT + index] = placeOf(value, name) + 1;
    (settings.choices as Record<Choice, unknown>)[name] = value;
    // The fast path knows no other choice that bears on boards, so a new one cannot be passed over by mistake.
    if (name === "first") settings.first = TURNS[value as keyof typeof TURNS];
    else if (name !== "notation" && name !== "base") settings.isClassic = false;
  }
}

function placeOf(value: unknown, name: Choice): number {
  const values: readonly unknown[] = CHOICES[name];
  const place = values.indexOf(value);
  if (place >= 0) return place;
  const Kind = typeof value === typeof values[0] ? RangeError : TypeError;
  const allowed = `${values.slice(0, -1).map(describe).join(", ")} or ${describe(values[values.length - 1])}`;
  throw new Kind(`options.${name} must be ${allowed}, but is ${describe(value)}.`);
}

function addSymbols(settings: Settings, symbols: unknown): void {
  const keys = ["x", "o", "empty"];
  const lists = withKeys(symbols, "options.symbols", keys);
  const writer = new Writer();
  for (const byte of settings.packed) writer.byte(byte);
  for (const key of keys) {
    const given = lists[key];
    // Rust keeps the defaults of a key that is left out.
    if (given === undefined) writer.byte(OPEN);
    else writeSymbols(writer, settings, key, isArray(given) ? given : [given]);
    writer.byte(CLOSE);
  }
  settings.packed = writer.finish();
  settings.isClassic = false;
  const twice = call((wasm) => wasm.symbol_with_two_meanings(settings.packed));
  if (twice !== undefined) throw new RangeError(`options.symbols gives "${twice}" two meanings.`);
}

function writeSymbols(writer: Writer, settings: Settings, key: string, list: readonly unknown[]): void {
  const name = `options.symbols.${key}`;
  const count = lengthOf(list);
  // A data set of full boards needs no empty symbol.
  const fewest = key === "empty" ? 0 : 1;
  if (count < fewest || count > MAX_SYMBOLS)
    throw new RangeError(`${name} must hold ${fewest} to ${MAX_SYMBOLS} symbols.`);
  for (let index = 0; index < count; index++) {
    const symbol = checkSymbol(list[index], name);
    settings.longestCell = Math.max(settings.longestCell, String(symbol).length + 1);
    writer.cell(symbol);
  }
}

function checkSymbol(symbol: unknown, name: string): unknown {
  if (typeof symbol === "string" && symbol.length > MAX_SYMBOL_LENGTH) {
    throw new RangeError(`${name} has a symbol of more than ${MAX_SYMBOL_LENGTH} characters.`);
  }
  if (symbol === null || ["string", "number", "boolean"].includes(typeof symbol)) return symbol;
  throw new TypeError(`${name} takes strings, numbers, booleans and null, but got ${describe(symbol)}.`);
}

/** The options of a function that has no board to take a size from. */
export function readSizedOptions(options: unknown): Settings {
  const settings = readOptions(options);
  const { width, height } = settings;
  if (width !== 0 && height !== 0) return settings;
  if (width + height !== 0 && width + height !== 3) {
    const [given, missing] = width === 0 ? ["height", "width"] : ["width", "height"];
    throw new TypeError(`options.${given} needs options.${missing} too: there is no board to take it from.`);
  }
  return { ...settings, width: 3, height: 3 };
}
