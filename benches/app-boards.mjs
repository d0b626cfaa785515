// The races on boards as apps hold them, `board[row][column]`, against the check that an app would write for itself.
import { CONNECT_FOUR, isValid } from "tictactoe-validator";
import { plainGrid } from "./baselines.mjs";
import { gridOf, positions } from "./positions.mjs";
import { race } from "./race.mjs";

/** @typedef {import("./race.mjs").Suite} Suite */
/** @typedef {{ name: string, values: import("./positions.mjs").Form, needsSymbols: boolean }} Form */

/** @type {Form} */
const NUMBERS = { name: "numbers", values: { x: 1, o: 2, empty: 0 }, needsSymbols: true };
/** @type {Form} */
const WORDS = { name: "words", values: { x: "red", o: "yellow", empty: "empty" }, needsSymbols: true };
/** @type {Form} */
const LETTERS = { name: "X, O, null", values: { x: "X", o: "O", empty: null }, needsSymbols: false };

/** The boards are too many for the processor to learn their branches. `most` is the target. */
const SIZES = [
  { name: "3×3", rules: { k: 3, width: 3, height: 3 }, boards: 4000, most: 3 },
  { name: "7×6", rules: { k: 4, width: 7, height: 6 }, boards: 2000, most: 1.5 },
  { name: "15×15", rules: { k: 5, width: 15, height: 15 }, boards: 500, most: 1.5 },
  // Here `isValid` also finds an order in which the marks can have fallen, which `plainGrid` does not look for.
  { name: "Connect Four", rules: CONNECT_FOUR, boards: 2000, most: 3 },
];

/** @typedef {(typeof SIZES)[number]} Size */

/** @type {(size: Size, form: Form) => [ours: string, theirs: string]} */
const namesOf = (size, form) => [`${size.name}, ${form.name}`, `plainGrid (${size.name}, ${form.name})`];

/** @type {(size: Size, forms: Form[]) => import("./race.mjs").Times} */
function raceAt(size, forms) {
  const { rules, boards } = size;
  const games = positions(rules, boards);
  /** @type {Record<string, import("./race.mjs").Contestant>} */
  const contestants = {};
  for (const form of forms) {
    const [ours, theirs] = namesOf(size, form);
    const { x, o } = form.values;
    const options = form.needsSymbols ? { ...rules, symbols: form.values } : rules;
    const all = { inputs: games.map(({ rows }) => gridOf(rows, form.values)), total: boards };
    contestants[ours] = { ...all, run: (board) => isValid(board, options) };
    contestants[theirs] = { ...all, run: (board) => plainGrid(board, rules.k, x, o) };
  }
  return race(contestants, 21);
}

/** @type {(heading: string, forms: Form[], processes: number) => Suite} */
function suiteOf(heading, forms, processes) {
  const measure = () => Object.assign({}, ...SIZES.map((size) => raceAt(size, forms)));
  /** @type {(form: Form) => Suite["ratios"]} */
  const ratiosOf = (form) => SIZES.map((size) => [...namesOf(size, form), { most: size.most }]);
  return { heading, measure, ratios: forms.flatMap(ratiosOf), processes };
}

// Most apps hold one form, and the engine compiles code for the types that it has seen. So each has its own processes.
export const numbers = suiteOf("Boards that apps hold", [NUMBERS], 5);
export const words = suiteOf("Boards that apps hold", [WORDS], 5);
export const letters = suiteOf("Boards that apps hold", [LETTERS], 5);
export const allForms = suiteOf("Several forms in one process", [NUMBERS, WORDS, LETTERS], 3);
