// The sentences about cells: their names, the moves of a replay, a fix, and what an edit changed.
import type { Edit, Move, Repair } from "tictactoe-validator";
import type { CellScene } from "../scene.js";
import { countMarks, editsBetween, isSameGame, type Setup } from "../setup.js";
import { refusalOf, type Work } from "../work.js";
import { count, gameSummary, list, markName, place } from "./phrases.js";

export function cellName(cell: number, { mark, move, problems, accent, ring, foul }: CellScene, setup: Setup): string {
  const facts = [markName(mark), ...problems.map((problem) => `problem ${problem}`)];
  if (foul) facts.push(`${foul}, a foul for X`);
  if (move) facts.push(`move ${move}`);
  if (accent === "win") facts.push("in a winning line");
  if (accent === "line") facts.push("in a line");
  if (ring === "fixed") facts.push("changed by the fix");
  return `${place(cell, setup).replace("row", "Row")}: ${facts.join(", ")}`;
}

export function moveCaption(moves: Move[], played: number, setup: Setup): string {
  const move = moves[played - 1];
  if (!move) return `The start: ${count(moves.length, "move")} to go.`;
  return `Move ${played} of ${moves.length}: ${move.player} at ${place(move.cell, setup)}.`;
}

function instruction({ cell, from, to }: Edit, setup: Setup): string {
  if (to === ".") return `erase the ${from} at ${place(cell, setup)}`;
  if (from === ".") return `put an ${to} at ${place(cell, setup)}`;
  return `turn the ${from} at ${place(cell, setup)} into an ${to}`;
}

function tally(edits: Edit[], { rows }: Setup): string {
  const erased = edits.filter(({ to }) => to === ".").length;
  const added = edits.filter(({ from }) => from === ".").length;
  if (erased === edits.length && erased === countMarks(rows)) return `erase all ${erased} marks`;
  const kinds = Object.entries({ erase: erased, switch: edits.length - erased - added, add: added });
  return kinds.flatMap(([verb, marks]) => (marks > 0 ? [`${verb} ${count(marks, "mark")}`] : [])).join(", ");
}

/** Several edits are named only in the preview, where they can be seen. */
export function fixCaption({ edits, minimal }: Repair, setup: Setup, inPreview: boolean): string {
  const named = inPreview || edits.length === 1;
  const what = named ? list(edits, (edit) => instruction(edit, setup)) : tally(edits, setup);
  return minimal ? `Smallest fix: ${what}.` : `A fix: ${what}. There may be a smaller one.`;
}

export function whatChanged(before: Work, after: Work): string {
  const { setup } = after;
  const facts = isSameGame(before.setup, setup) ? [] : [`the game is ${gameSummary(setup)}`];
  const edits = editsBetween(before.setup, setup);
  if (edits.length > 0) {
    facts.push(list(edits, ({ cell, from, to }) => `${place(cell, setup)} from ${markName(from)} to ${markName(to)}`));
  }
  if (refusalOf(after)) facts.push("the box holds text that is not read");
  return facts.join("; ") || "the text of a field changed";
}
