// What each cell shows in a state: the setup itself, a moment of its proof game, or its fix.
import { fixOf, proofOf, verdictOf } from "./answers.js";
import { type Mark, marksOf, type Setup } from "./setup.js";
import type { State } from "./state.js";
import { refusalOf } from "./work.js";

export interface CellScene {
  mark: Mark;
  /** The setup's own mark, drawn faintly, where the evidence shows an empty cell in its place. */
  ghost: Mark;
  /** Its number in the proof game. */
  move: number | null;
  /** The numbers of the problems that name it, from 1. */
  problems: number[];
  accent: "none" | "line" | "win" | "latest" | "fixed";
}

export interface Scene {
  cells: CellScene[];
  lines: number[][];
}

function plainCell(mark: Mark): CellScene {
  return { mark, ghost: ".", move: null, problems: [], accent: "none" };
}

function amend(cells: CellScene[], cell: number, changes: Partial<CellScene>): void {
  const scene = cells[cell];
  if (scene) Object.assign(scene, changes);
}

function verdictScene(setup: Setup): Scene {
  const { valid, lines, problems } = verdictOf(setup);
  const cells = marksOf(setup).map(plainCell);
  for (const cell of lines.flat()) amend(cells, cell, { accent: valid ? "win" : "line" });
  for (const [index, problem] of problems.entries()) {
    for (const cell of problem.cells) cells[cell]?.problems.push(index + 1);
  }
  return { cells, lines };
}

function proofScene(setup: Setup, played: number): Scene {
  const moves = proofOf(setup);
  const lines = played === moves.length ? verdictOf(setup).lines : [];
  const cells = marksOf(setup).map(plainCell);
  for (const cell of lines.flat()) amend(cells, cell, { accent: "win" });
  for (const [index, { cell, player }] of moves.entries()) {
    const move = index + 1;
    if (move > played) amend(cells, cell, { mark: ".", ghost: player });
    else amend(cells, cell, move === played && lines.length === 0 ? { move, accent: "latest" } : { move });
  }
  return { cells, lines };
}

function fixScene(setup: Setup): Scene {
  const cells = marksOf(setup).map(plainCell);
  for (const { cell, from, to } of fixOf(setup)?.edits ?? []) {
    amend(cells, cell, { mark: to, ghost: to === "." ? from : ".", accent: "fixed" });
  }
  return { cells, lines: [] };
}

export function sceneOf({ work, evidence }: State): Scene {
  const { setup } = work;
  // Lines and flags would pass for the verdict on the refused text.
  if (refusalOf(work)) return { cells: marksOf(setup).map(plainCell), lines: [] };
  if (!evidence) return verdictScene(setup);
  return evidence.kind === "proof" ? proofScene(setup, evidence.played) : fixScene(setup);
}
