// The games that the page offers by name.
import { CONNECT_FOUR, GOMOKU, RENJU } from "tictactoe-validator";
import { DEFAULT_SETUP, MAX_RENJU_SIDE, MAX_SIDE, type Rule, resized, type Setup, type Size, sizeOf } from "./setup.js";

export interface Preset {
  readonly name: string;
  /** Its empty board. */
  readonly setup: Setup;
  /** Set if the game is also played on larger boards. */
  readonly maxSide?: number;
}

function blank(options: Size & { k: number }, rule: Rule): Setup {
  return { ...DEFAULT_SETUP, k: options.k, rule, rows: resized([], options, "top") };
}

export const PRESETS: Preset[] = [
  { name: "Tic-tac-toe", setup: DEFAULT_SETUP },
  { name: "Connect Four", setup: blank(CONNECT_FOUR, "gravity") },
  { name: "Gomoku", setup: blank(GOMOKU, "exact"), maxSide: MAX_SIDE },
  { name: "Renju", setup: blank(RENJU, "renju"), maxSide: MAX_RENJU_SIDE },
];

/** Whether the game is played on a board of this size. */
export function fitsPreset(board: Setup, { setup, maxSide }: Preset): boolean {
  const [size, usual] = [sizeOf(board), sizeOf(setup)];
  const fits = (side: keyof Size): boolean => size[side] >= usual[side] && size[side] <= (maxSide ?? usual[side]);
  return fits("width") && fits("height");
}

/** A preset leaves open who starts. */
export function followsPreset(setup: Setup, preset: Preset): boolean {
  return setup.k === preset.setup.k && setup.rule === preset.setup.rule && fitsPreset(setup, preset);
}

/** The size that a link or an example counts as choosing: its own, if it is one of these games. */
export function sizeChosenBy(setup: Setup): Partial<Size> {
  return PRESETS.some((preset) => followsPreset(setup, preset)) ? sizeOf(setup) : {};
}

/** Which pieces the style sheet draws. Five in a row is gomoku also where longer runs win. */
export function piecesOf({ rule, k }: Setup): "letters" | "discs" | "stones" {
  if (rule === "gravity") return "discs";
  return rule === "none" && k < GOMOKU.k ? "letters" : "stones";
}
