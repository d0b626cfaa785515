// The tools of the palette, and what a click does with each.
import type { Player } from "tictactoe-validator";
import { verdictOn } from "./answers.js";
import { leaderOf, type Mark, type Setup, sizeOf } from "./setup.js";
import type { Work } from "./work.js";

export type Tool = "auto" | Player | "erase";

/** Whoever the package says is next. Where it names nobody, whoever is short of marks, or else who started. */
function nextPlayer(work: Work): Player {
  const { turn } = verdictOn(work);
  if (turn === "X" || turn === "O") return turn;
  const leader = leaderOf(work.setup);
  if (leader) return leader === "X" ? "O" : "X";
  const { first } = work.setup;
  return first === "either" ? (work.starter ?? "X") : first;
}

export function markOf(tool: Tool, work: Work): Mark {
  if (tool === "erase") return ".";
  return tool === "auto" ? nextPlayer(work) : tool;
}

export function drops(tool: Tool, { rule }: Setup): boolean {
  return rule === "gravity" && tool !== "erase";
}

/** The cell that a click on `cell` sets, and to what. Null in a full column. */
export function landingOf(tool: Tool, work: Work, cell: number): { cell: number; mark: Mark } | null {
  const { setup } = work;
  const { width } = sizeOf(setup);
  const mark = markOf(tool, work);
  const column = cell % width;
  if (drops(tool, setup)) {
    const row = setup.rows.findLastIndex((cells) => cells[column] === ".");
    return row < 0 ? null : { cell: row * width + column, mark };
  }
  const isTaken = setup.rows[Math.floor(cell / width)]?.[column] !== ".";
  return { cell, mark: tool === "auto" && isTaken ? "." : mark };
}
