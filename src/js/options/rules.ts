// Checks the options that say which game is played. It needs no wasm, so every entry can share it.
import { MAX_RENJU_SIDE, MAX_SIDE, TURNS } from "#boundary";
import { describe, isRecord, oneOf } from "../values.js";
import { VARIANT_KEYS, type Variant } from "./variant.js";

export interface RuleOptions {
  /** 0 where the caller gave none. */
  k: number;
  width: number;
  height: number;
  first: keyof typeof TURNS;
  variant: Variant;
}

const FIRSTS = /* @__PURE__ */ Object.keys(TURNS) as RuleOptions["first"][];
export const RULE_KEYS = /* @__PURE__ */ ["k", "width", "height", "first"].concat(VARIANT_KEYS);

/** `value`, if it is a plain object that has no keys but these. `unlisted` keys are left for the caller to refuse. */
export function withKeys(
  value: unknown,
  name: string,
  keys: readonly string[],
  unlisted?: readonly string[],
): Record<string, unknown> {
  // A Map, a Date or a promise has no keys to refuse, and would pass for the defaults.
  if (!isRecord(value) || Object.prototype.toString.call(value) !== "[object Object]") {
    throw new TypeError(`${name} must be a plain object, but is ${describe(value)}.`);
  }
  for (const key in value) {
    // The engine inlines `some`, and so takes half the time of `includes`.
    if (!keys.some((known) => known === key) && !unlisted?.includes(key))
      throw new TypeError(`${name} has an unknown key ${describe(key)}. It takes ${keys.join(", ")}.`);
  }
  return value;
}

/** Reads each of the options once, since a getter may answer differently each time. */
export function readRules(given: Record<string, unknown>, variant: Variant): RuleOptions {
  const rules = {
    k: side(given.k, "k"),
    width: side(given.width, "width"),
    height: side(given.height, "height"),
    first: oneOf(given.first, "first", FIRSTS) ?? "X",
    variant,
  };
  if (variant === "Renju") checkRenju(rules);
  if (rules.k === 0 && !(mayBeThree(rules.width) && mayBeThree(rules.height))) {
    const name = mayBeThree(rules.width) ? "height" : "width";
    throw new RangeError(`options.${name} is ${rules[name]}, so options.k is needed too: how many in a row win?`);
  }
  return rules;
}

function checkRenju({ k, first, width, height }: RuleOptions): void {
  const refuse = (key: string, wanted: string, value: unknown): never => {
    throw new RangeError(`options.${key} must be ${wanted} in renju, but is ${describe(value)}.`);
  };
  if (k !== 5) refuse("k", "5", k || undefined);
  if (first !== "X") refuse("first", '"X"', first);
  if (width > MAX_RENJU_SIDE) refuse("width", `at most ${MAX_RENJU_SIDE}`, width);
  if (height > MAX_RENJU_SIDE) refuse("height", `at most ${MAX_RENJU_SIDE}`, height);
}

/** The size for a function that has no board to take it from. */
export function sizeOf({ k, width, height }: RuleOptions): { width: number; height: number } {
  if (width !== 0 && height !== 0) return { width, height };
  if (!mayBeThree(width) || !mayBeThree(height)) {
    const [given, missing] = width === 0 ? ["height", "width"] : ["width", "height"];
    throw new TypeError(`options.${given} needs options.${missing} too: there is no board to take it from.`);
  }
  // Nobody could win on the default board.
  if (k > 3) throw new TypeError(`options.k is ${k}, so options.width and options.height are needed too.`);
  return { width: 3, height: 3 };
}

export function mayBeThree(side: number): boolean {
  return side === 0 || side === 3;
}

function side(value: unknown, name: string): number {
  if (value === undefined) return 0;
  if (typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= MAX_SIDE) return value;
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`options.${name} must be a whole number from 1 to ${MAX_SIDE}, but is ${describe(value)}.`);
}
