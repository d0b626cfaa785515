// Checks the caller's options, and hands them to src/wasm/settings.rs.
import { NOTATIONS, TURNS, VARIANTS } from "#boundary";
import type { Functions } from "#glue";
import { call } from "../instance/main-module.js";
import type { Memory } from "../instance/memory.js";
import { DEFAULT_SYMBOLS, readSymbols, type SymbolLists } from "../pack/symbol-lists.js";
import type { Options } from "../types.js";
import { oneOf } from "../values.js";
import { mayBeThree, RULE_KEYS, type RuleOptions, readRules, withKeys } from "./rules.js";
import { readVariant, type Variant } from "./variant.js";

export interface Settings {
  readonly rules: Readonly<RuleOptions>;
  readonly notation: Options["notation"];
  readonly base: Options["base"];
  readonly symbols: SymbolLists;
  /** Whether the 3×3 fast path applies. */
  readonly isClassic: boolean;
  /** Who starts, as the fast path takes it. */
  readonly first: number;
}

/** The options, each read once. Those that are `unknown` have yet to be checked. */
type Values = Partial<Record<"k" | "width" | "height" | "first" | "notation" | "base", unknown>> & {
  variant: Variant;
  symbols: SymbolLists;
};

// These marks let a bundler drop the constants, and with them the main module, from an app that takes no options.
const NOTATION_NAMES = /* @__PURE__ */ Object.keys(NOTATIONS) as (keyof typeof NOTATIONS)[];
const KEYS = /* @__PURE__ */ RULE_KEYS.concat("notation", "base", "symbols");
const NONE_GIVEN: Values = { variant: "Plain", symbols: DEFAULT_SYMBOLS };
const DEFAULTS = /* @__PURE__ */ check(NONE_GIVEN);

/** The values of the latest options, and what they came to. Most programs pass the same ones every time. */
let latest = { values: NONE_GIVEN, settings: DEFAULTS };

/** The settings that each instance holds. */
const held = new WeakMap<Functions, Settings>();

export function readOptions(options: unknown): Settings {
  // Array methods pass an index where the options go.
  if (options === undefined || typeof options === "number") return DEFAULTS;
  const given = withKeys(options, "options", KEYS);
  const { k, width, height, first, notation, base } = given;
  const variant = readVariant(given);
  const symbols = readSymbols(given.symbols, latest.values.symbols);
  const values = { k, width, height, first, notation, base, variant, symbols };
  // The caller may have changed the object, or written it anew, so it is the values that are compared.
  if (!areSame(values, latest.values)) latest = { values, settings: check(values) };
  return latest.settings;
}

function areSame(a: Values, b: Values): boolean {
  return (
    a.k === b.k &&
    a.width === b.width &&
    a.height === b.height &&
    a.first === b.first &&
    a.notation === b.notation &&
    a.base === b.base &&
    a.variant === b.variant &&
    a.symbols === b.symbols
  );
}

/** `call`, with an instance that holds `settings`. */
export function callWith<Answer>(settings: Settings, work: (wasm: Functions, memory: Memory) => Answer): Answer {
  return call((wasm, memory) => {
    if (held.get(wasm) !== settings) handOver(settings, wasm);
    return work(wasm, memory);
  });
}

/** Returns a symbol that has two meanings, if there is one. */
function handOver(settings: Settings, wasm: Functions): string | undefined {
  const { k, width, height, variant } = settings.rules;
  const { first, notation, base = -1, symbols } = settings;
  held.set(wasm, settings);
  return wasm.hold_settings(
    k,
    width,
    height,
    VARIANTS[variant],
    first,
    notation ? NOTATIONS[notation] : -1,
    base,
    symbols.items,
  );
}

function check(values: Values): Settings {
  const { notation, base, variant, symbols } = values;
  const rules = readRules(values, variant);
  const forMoves = {
    notation: oneOf(notation, "notation", NOTATION_NAMES),
    base: oneOf(base, "base", [0, 1] as const),
  };
  if (notation === "column" && variant !== "Gravity") {
    throw new RangeError('options.notation "column" needs options.gravity: without it, a column names no cell.');
  }
  const isThreeByThree = mayBeThree(rules.k) && mayBeThree(rules.width) && mayBeThree(rules.height);
  const isClassic = isThreeByThree && variant === "Plain" && symbols === DEFAULT_SYMBOLS;
  const settings = { rules, ...forMoves, symbols, isClassic, first: TURNS[rules.first] };
  if (symbols !== DEFAULT_SYMBOLS) checkMeanings(settings);
  return settings;
}

/** Only Rust knows which symbols are the same. */
function checkMeanings(settings: Settings): void {
  const twice = call((wasm) => handOver(settings, wasm));
  if (twice !== undefined) throw new RangeError(`options.symbols gives "${twice}" two meanings.`);
}
