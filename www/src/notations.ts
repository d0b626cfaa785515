// The ways to write moves that the page offers, and which of them the shape of a text suggests.
import type { Options } from "tictactoe-validator";
import type { Rule } from "./setup.js";

export const NOTATIONS = {
  "columns from 1": { notation: "column", base: 1 },
  "columns from 0": { notation: "column", base: 0 },
  "cells from 1": { notation: "cell", base: 1 },
  "cells from 0": { notation: "cell", base: 0 },
  "row, column from 1": { notation: "row-column", base: 1 },
  "row, column from 0": { notation: "row-column", base: 0 },
  "column, row from 1": { notation: "column-row", base: 1 },
  "column, row from 0": { notation: "column-row", base: 0 },
  "a1 at the bottom left": { notation: "algebraic" },
} as const satisfies Record<string, Options>;

/** The name that a person sees. */
export type Notation = keyof typeof NOTATIONS;

/** The package takes a column for a move only with gravity. */
export function goesWith(notation: Notation, rule: Rule): boolean {
  return rule === "gravity" || NOTATIONS[notation].notation !== "column";
}

/** How moves look: `h8 i9`, `ddec`, `8,8 9,9` or `5 1 9`. */
export type Shape = "letter and number" | "letters" | "pairs" | "numbers";

/** Whether the first numbers stand two by two: one separator joins them, and another parts the pairs. */
function startsInPairs(text: string): boolean {
  const withoutMoveNumbers = text.replace(/\b\d+[.:]/g, "");
  const gaps = withoutMoveNumbers.split(/-?\d+/).slice(1, -1);
  const [joint, between, nextJoint = joint] = gaps.slice(0, 3).map((gap) => gap.replaceAll(" ", ""));
  if (between === undefined) return joint === ",";
  return between !== joint && nextJoint === joint;
}

export function shapeOf(text: string): Shape {
  if (/[a-z]\d/i.test(text)) return "letter and number";
  if (!/\d/.test(text)) return "letters";
  return startsInPairs(text) ? "pairs" : "numbers";
}

/** The likeliest first, all counted from 1. */
export function notationsFor(shape: Shape, rule: Rule): Notation[] {
  const single = rule === "gravity" ? "columns from 1" : "cells from 1";
  switch (shape) {
    case "letter and number":
      return ["a1 at the bottom left"];
    case "letters":
      return [single, "column, row from 1"];
    case "pairs":
      return ["row, column from 1", single];
    case "numbers":
      return [single];
  }
}

export function fromZero(notation: Notation): Notation {
  return notation.replace("from 1", "from 0") as Notation;
}
