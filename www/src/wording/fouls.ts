// The sentences that explain renju's fouls.
import type { Foul, FoulCode } from "tictactoe-validator";

/** `label` is what board.css draws on the point. */
const FOULS: Record<FoulCode, { label: string; name: string; meaning: string }> = {
  "double-three": { label: "3-3", name: "a double-three", meaning: "two open threes at once" },
  "double-four": { label: "4-4", name: "a double-four", meaning: "two fours at once" },
  overline: { label: "6+", name: "an overline", meaning: "six or more in a row" },
};

/** Says what the labels of these points mean. */
export function foulLegend(points: Foul[]): string {
  const shown = Object.entries(FOULS).filter(([code]) => points.some((point) => point.code === code));
  return shown.map(([, { label, name, meaning }]) => `${label} is ${name}: ${meaning}.`).join(" ");
}

/** For a stone that was put on a foul point, and left a valid board. */
export function foulPlayed(code: FoulCode): string {
  const { name, meaning } = FOULS[code];
  const whyValid = "The board is still valid, because the same stones can be played in another order.";
  return `That move would be ${name}, which is ${meaning}. ${whyValid}`;
}
