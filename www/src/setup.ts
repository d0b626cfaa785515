// A board with the game it belongs to: what a link holds.
import { type Edit, type Options, type Player, RENJU } from "tictactoe-validator";

export type Mark = Player | ".";
export type First = Player | "either";
/** One value, because the package throws on two of its special rules together. */
export type Rule = keyof typeof RULE_OPTIONS;

export interface Rules {
  readonly k: number;
  readonly first: First;
  readonly rule: Rule;
}

export interface Setup extends Rules {
  /** In X, O and ".". There is at least one, and all have one length. */
  readonly rows: readonly string[];
}

export type Size = { width: number; height: number };

export const DEFAULT_SETUP: Setup = { rows: ["...", "...", "..."], k: 3, first: "X", rule: "none" };

/** The package's limit for a side and for k. */
export const MAX_SIDE = 2048;
export const MAX_RENJU_SIDE = 25;
export const MAX_DRAWN_SIDE = 25;

const RULE_OPTIONS = {
  none: {},
  gravity: { gravity: true },
  exact: { overline: "ignored" },
  renju: { renju: true },
} as const;

/** Renju fixes k and who starts. */
export function withRules(setup: Setup, rules: Partial<Rules>): Setup {
  const next = { ...setup, ...rules };
  return next.rule === "renju" ? { ...next, k: RENJU.k, first: "X" } : next;
}

export function sizeOf({ rows }: Pick<Setup, "rows">): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** The size is always given, as a column of single cells would otherwise be read as a flat board. */
export function optionsOf(setup: Setup): Options {
  return { k: setup.k, ...sizeOf(setup), first: setup.first, ...RULE_OPTIONS[setup.rule] };
}

export function longestSide({ rows }: Pick<Setup, "rows">): number {
  return Math.max(rows.length, rows[0]?.length ?? 0);
}

export function isDrawn(setup: Setup): boolean {
  return longestSide(setup) <= MAX_DRAWN_SIDE;
}

export function fitsRenju(board: Pick<Setup, "rows">): boolean {
  return longestSide(board) <= MAX_RENJU_SIDE;
}

export function isBlank({ rows }: Setup): boolean {
  return !rows.some((row) => /[XO]/.test(row));
}

export function hasSize({ rows }: Setup, { width, height }: Size): boolean {
  return rows.length === height && rows[0]?.length === width;
}

export function isSameGame(a: Setup, b: Setup): boolean {
  return a.k === b.k && a.first === b.first && a.rule === b.rule && hasSize(a, sizeOf(b));
}

export function isSame(a: Setup, b: Setup): boolean {
  return isSameGame(a, b) && a.rows.every((row, index) => row === b.rows[index]);
}

export function countMarks(rows: readonly string[], players: Player[] = ["X", "O"]): number {
  const cells = rows.join("");
  return players.reduce((sum, player) => sum + cells.length - cells.replaceAll(player, "").length, 0);
}

/** Who has more marks. */
export function leaderOf({ rows }: Setup): Player | null {
  const lead = countMarks(rows, ["X"]) - countMarks(rows, ["O"]);
  if (lead === 0) return null;
  return lead > 0 ? "X" : "O";
}

/** None for setups of two sizes. */
export function editsBetween(before: Setup, after: Setup): Edit[] {
  if (!hasSize(before, sizeOf(after))) return [];
  return after.rows.flatMap((row, rowIndex) => {
    const oldRow = before.rows[rowIndex] ?? row;
    if (oldRow === row) return [];
    const cells = [...row].map((to, column) => ({ cell: rowIndex * row.length + column, from: oldRow[column], to }));
    return cells.filter(({ from, to }) => from !== to) as Edit[];
  });
}

export function withMark(setup: Setup, cell: number, mark: Mark): Setup {
  const { width } = sizeOf(setup);
  const column = cell % width;
  const rows = setup.rows.map((row, index) =>
    index === Math.floor(cell / width) ? row.slice(0, column) + mark + row.slice(column + 1) : row,
  );
  return { ...setup, rows };
}

/** Keeps the marks that fit, counted from the left and from the `anchor`. */
export function resized(rows: readonly string[], { width, height }: Size, anchor: "top" | "bottom"): string[] {
  const shift = anchor === "top" ? 0 : rows.length - height;
  return Array.from({ length: height }, (_, row) => (rows[row + shift] ?? "").slice(0, width).padEnd(width, "."));
}
