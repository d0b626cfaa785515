// What each cell shows in a state: the setup itself, a moment of its replay, or its fix.
import type { FoulCode } from "tictactoe-validator";
import { fixOf, foulsOf, movesOf, verdictOn } from "./answers.js";
import type { Mark, Setup } from "./setup.js";
import type { State } from "./state.js";
import { recordOf, refusalOf, type Work } from "./work.js";

export interface CellScene {
  mark: Mark;
  /** The setup's own mark, drawn faintly, where the evidence shows an empty cell in its place. */
  ghost?: Mark;
  /** Its number in the replay. */
  move?: number;
  /** The numbers of the problems that name it, from 1. */
  problems: number[];
  accent?: "line" | "win";
  /** Around the latest move of a replay, a cell that the fix changes, or the bad move of a record. */
  ring?: "latest" | "fixed" | "refused";
  foul?: FoulCode;
}

export type Scene = { cells: CellScene[]; lines: number[][] };

function amend({ cells }: Scene, cell: number, changes: Partial<CellScene>): void {
  Object.assign(cells[cell] ?? {}, changes);
}

function showLines(scene: Scene, work: Work): void {
  const { valid, lines } = verdictOn(work);
  scene.lines = lines;
  for (const cell of lines.flat()) amend(scene, cell, { accent: valid ? "win" : "line" });
}

function showVerdict(scene: Scene, work: Work): void {
  showLines(scene, work);
  for (const { cell, code } of foulsOf(work.setup)) amend(scene, cell, { foul: code });
  const { problems } = recordOf(work) ?? verdictOn(work);
  for (const [index, { cells }] of problems.entries()) {
    for (const cell of cells) scene.cells[cell]?.problems.push(index + 1);
  }
  // One small flag is easy to miss on a large board.
  for (const cell of recordOf(work)?.problems[0]?.cells ?? []) amend(scene, cell, { ring: "refused" });
}

function showReplay(scene: Scene, work: Work, played: number): void {
  const moves = movesOf(work);
  for (const [index, { cell, player }] of moves.entries()) {
    const move = index + 1;
    if (move > played) amend(scene, cell, { mark: ".", ghost: player });
    else amend(scene, cell, move === played ? { move, ring: "latest" } : { move });
  }
  if (played === moves.length) showLines(scene, work);
}

function showFix(scene: Scene, setup: Setup): void {
  for (const { cell, from, to } of fixOf(setup)?.edits ?? []) {
    amend(scene, cell, { mark: to, ring: "fixed", ...(to === "." && { ghost: from }) });
  }
}

export function sceneOf({ work, evidence }: State): Scene {
  const marks = [...work.setup.rows.join("")] as Mark[];
  const scene = { cells: marks.map((mark) => ({ mark, problems: [] })), lines: [] };
  if (evidence?.kind === "replay") showReplay(scene, work, evidence.played);
  else if (evidence?.kind === "fix") showFix(scene, work.setup);
  // Lines and flags would pass for the verdict on a refused text.
  else if (!refusalOf(work)) showVerdict(scene, work);
  return scene;
}
