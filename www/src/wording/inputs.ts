// The sentences that stand under the board, the text box and the settings.
import { verdictOn } from "../answers.js";
import { fitsPreset, followsPreset, PRESETS } from "../presets.js";
import type { Refusal } from "../reading.js";
import { isDrawn } from "../setup.js";
import type { State } from "../state.js";
import { drops, markOf } from "../tools.js";
import { recordOf, type Work } from "../work.js";
import { count, sizeName } from "./phrases.js";
import { howRead } from "./record.js";

export const FIELD_NAMES = { width: "Width", height: "Height", k: "In a row (k)" };

export function clickHint({ work, tool, evidence }: State, click: "Click" | "Tap"): string {
  const { setup } = work;
  if (!isDrawn(setup)) return "Edit this board as text.";
  if (evidence) return `${click} the board to edit it again.`;
  if (tool === "erase") return `${click} ${setup.rule === "gravity" ? "a disc to take it out" : "a mark to erase it"}.`;
  const { status } = verdictOn(work);
  if (status === "won" || status === "draw") return "The game is over. Undo, Erase or Clear to go on.";
  const mark = markOf(tool, work);
  if (drops(tool, setup)) return `${click} a column to drop an ${mark}. Erase first to change a disc.`;
  return `${click} to place an ${mark}${tool === "auto" ? ", or on a mark to erase it" : ""}.`;
}

/** The package's advice names an option, and a person here has a field for it. */
function optionAdvice({ option }: Refusal): string {
  if (option === "symbols") return "Correct the text, or say under it what its symbols are.";
  return option ? `Put the size under ${FIELD_NAMES[option]} and press Enter, or choose a game.` : "";
}

export function refusalAdvice({ draft }: Work): string | null {
  if (!draft?.refusal) return null;
  if (draft.record) return "Correct the moves, or choose another notation under them.";
  const orMoves = draft.mayBeMoves ? "If the text holds moves, choose their notation under it." : "";
  return `${optionAdvice(draft.refusal)} ${orMoves}`.trim() || null;
}

/** A board's text brings its size and no rules, so it may be judged as the wrong game. */
export function presetHint({ setup, draft }: Work): string | null {
  if (!draft?.rows || draft.record) return null;
  const presets = PRESETS.filter((preset) => fitsPreset(setup, preset));
  if (presets.length === 0 || presets.some((preset) => followsPreset(setup, preset))) return null;
  return `To judge it as ${presets.map(({ name }) => name).join(" or ")}, choose that game.`;
}

export function textHelp(work: Work): string {
  const { setup, draft } = work;
  if (!draft) return "Type or paste rows, a table, an array, a game's moves or a link to this page.";
  const record = recordOf(work);
  if (record) return howRead(record);
  return `Read as ${sizeName(setup)}${draft.isFitted ? ", by the size that you chose" : ""}.`;
}

export function lossNote({ marksCut, marksWiped }: Work): string | null {
  const lost = marksCut + marksWiped;
  if (lost === 0) return null;
  const cut = marksCut > 0 ? `Resizing cut off ${count(marksCut, "mark")}. ` : "";
  const wiped = marksWiped > 0 ? `The new game started an empty board over ${count(marksWiped, "mark")}. ` : "";
  return `${cut}${wiped}Undo brings ${lost === 1 ? "it" : "them"} back.`;
}
