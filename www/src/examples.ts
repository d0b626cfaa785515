import { DEFAULT_SETUP, type Rules, type Setup } from "./setup.js";

export interface Example {
  title: string;
  lesson: string;
  setup: Setup;
}

function example(title: string, lesson: string, board: string, rules: Partial<Rules> = {}): Example {
  return { title, lesson, setup: { ...DEFAULT_SETUP, ...rules, rows: board.split("/") } };
}

export const EXAMPLES: Example[] = [
  example("A legal double win", "One mark, two lines.", "XXX/OOX/OOX"),
  example("Play after the win", "O did not stop in time.", "O.O/XXX/.O."),
  example("Two winners", "The first line ends it.", "XOX/XOX/OOX"),
  example("Counts that fit", "Yet no game reaches it.", ".XXX/OXXO/OXOO"),
  example("No move order", "Connect Four: it only looks fine.", "......./......./......./...X.../..XO.../.XOO...", {
    k: 4,
    rule: "gravity",
  }),
];
