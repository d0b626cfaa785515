// The pieces that the page's own sentences share. The reasons why a board is not valid come from the package.
import { MAX_DRAWN_SIDE, type Mark, type Setup, sizeOf } from "../setup.js";

export const LARGEST_DRAWN = `${MAX_DRAWN_SIDE}×${MAX_DRAWN_SIDE}`;
const MAX_LISTED = 8;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function markName(mark: Mark): string {
  return mark === "." ? "empty" : mark;
}

export function place(cell: number, setup: Setup): string {
  const { width } = sizeOf(setup);
  return `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
}

export function sizeName(setup: Setup): string {
  const { width, height } = sizeOf(setup);
  return `${width}×${height}`;
}

/** Words the first few items, and counts the rest. */
export function list<Item>(items: readonly Item[], word: (item: Item) => string): string {
  const phrases = items.slice(0, MAX_LISTED).map(word);
  if (items.length > MAX_LISTED) phrases.push(`and ${items.length - MAX_LISTED} more`);
  return phrases.join("; ");
}

export function gameSummary(setup: Setup): string {
  const { k, first, rule } = setup;
  const goal = `${rule === "exact" ? "exactly " : ""}${k} in a row`;
  const special = rule === "gravity" || rule === "renju" ? [rule] : [];
  return [sizeName(setup), goal, ...special, `${first} starts`].join(" · ");
}
