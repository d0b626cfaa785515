// What the package says about a setup. Each question is asked once, and only when its answer is needed.
import {
  type Foul,
  fouls,
  type Move,
  proofGame,
  type Repair,
  repair,
  type Verdict,
  validate,
} from "tictactoe-validator";
import { optionsOf, type Setup } from "./setup.js";
import { recordOf, type Work } from "./work.js";

function remembered<Answer>(ask: (setup: Setup) => Answer): (setup: Setup) => Answer {
  let last: { setup: Setup; answer: Answer } | undefined;
  return (setup) => {
    if (last?.setup !== setup) last = { setup, answer: ask(setup) };
    return last.answer;
  };
}

export const verdictOf = remembered((setup): Verdict => validate(setup.rows, optionsOf(setup)));

const proofOf = remembered((setup): Move[] => proofGame(setup.rows, optionsOf(setup)) ?? []);

/** A record's own verdict takes no search, and knows who moved last. */
export function verdictOn(work: Work): Verdict {
  return recordOf(work)?.position ?? verdictOf(work.setup);
}

/** The good moves of a record as they were given, or else a proof game. */
export function movesOf(work: Work): Move[] {
  return recordOf(work)?.moves ?? proofOf(work.setup);
}

/** Null for a board whose search the package gives up. */
export const fixOf = remembered((setup): Repair | null => repair(setup.rows, optionsOf(setup)));

/** The runs that would win if they were not longer than k. */
export const overlinesOf = remembered((setup): number[][] => {
  if (setup.rule !== "exact") return [];
  return validate(setup.rows, optionsOf({ ...setup, rule: "none" })).lines.filter((line) => line.length > setup.k);
});

/** They matter only when X is next. */
export const foulsOf = remembered((setup): Foul[] => {
  if (setup.rule !== "renju" || verdictOf(setup).turn !== "X") return [];
  return fouls(setup.rows, optionsOf(setup)) ?? [];
});
