// The changes of state that set the size and the rules.
import { fitsPreset, type Preset } from "../presets.js";
import { countMarks, hasSize, type Rules, resized, type Setup, type Size, sizeOf, withRules } from "../setup.js";
import type { Change } from "../state.js";
import { type NumberField, refusalOf, type Work } from "../work.js";
import { edit } from "./history.js";
import { leavingErase } from "./marks.js";
import { withText, withTextAt } from "./text.js";

/** A record or a refused text stays, and is read again. An empty box has nothing to keep. */
function withSetup(work: Work, setup: Setup): Work {
  const { draft } = work;
  if (draft?.text.trim() && (draft.record || draft.refusal)) return withText({ ...work, setup }, draft);
  return { ...work, setup, draft: draft?.rows && hasSize(setup, sizeOf(work.setup)) ? draft : null };
}

function cropped(work: Work, side: Partial<Size>): Work {
  const { setup } = work;
  const rows = resized(setup.rows, { ...sizeOf(setup), ...side }, setup.rule === "gravity" ? "bottom" : "top");
  const marksCut = work.marksCut + countMarks(setup.rows) - countMarks(rows);
  const at = (chosenSize: Partial<Size>): Work => withSetup({ ...work, chosenSize, marksCut }, { ...setup, rows });
  // The other side may have been chosen for another board, and must not keep a refused text from being read.
  const withBoth = at({ ...work.chosenSize, ...side });
  return refusalOf(withBoth) ? at(side) : withBoth;
}

/** The person's text may have been read at the wrong size, so it is read again before anything is cut off. */
function withSide(work: Work, side: Partial<Size>): Work {
  return withTextAt(work, { ...sizeOf(work.setup), ...side }) ?? withTextAt(work, side) ?? cropped(work, side);
}

/** Renju overrules k and who starts. They are set aside meanwhile. */
function changeRules(work: Work, rules: Partial<Rules>): Work {
  const { k, first, rule } = { ...work.setup, ...work.beforeRenju, ...rules };
  const beforeRenju = rule === "renju" ? { k, first } : null;
  return { ...work, beforeRenju, setup: withRules(work.setup, { k, first, rule }) };
}

export function setRules(rules: Partial<Rules>, step?: string): Change {
  return edit((work) => {
    const changed = changeRules(work, rules);
    return withSetup(changed, changed.setup);
  }, step);
}

export function setNumber(field: NumberField, value: number): Change {
  return field === "k" ? setRules({ k: value }, field) : edit((work) => withSide(work, { [field]: value }), field);
}

/** The board stays as it is, and undo takes back only the number. */
export function refuseNumber(field: NumberField, text: string): Change {
  return edit((work) => ({ ...work, badNumber: { field, text } }));
}

/** Keeps a board that the game allows, else reads the person's text at the game's size, else starts an empty board. */
function withPresetBoard(work: Work, preset: Preset): Work {
  const { setup } = work;
  const chosenSize = sizeOf(preset.setup);
  if (fitsPreset(setup, preset)) return withSetup({ ...work, chosenSize }, setup);
  const marksWiped = work.marksWiped + countMarks(setup.rows);
  return (
    withTextAt(work, chosenSize) ??
    withSetup({ ...work, chosenSize, marksWiped, starter: null }, { ...setup, rows: preset.setup.rows })
  );
}

export function choosePreset(preset: Preset): Change {
  const { k, rule } = preset.setup;
  // Renju brings its k by itself, and the person's own is set aside.
  const rules = rule === "renju" ? { rule } : { k, rule };
  return leavingErase(edit((work) => withPresetBoard(changeRules(work, rules), preset)));
}
