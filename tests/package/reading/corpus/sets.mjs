// The seeded texts of the corpus. Each comes with its options and the rows that it was printed from.
import { createHash } from "node:crypto";
import { Random } from "../../support/random.mjs";
import { isDecoration } from "../decoration.mjs";
import { printSample } from "../prints.mjs";
import { gridSample, lineSample } from "../samples.mjs";

function seeded(sample, seed, count) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => sample(random)).filter((made) => !isDecoration(made));
}

/** A print with one slip of the hand: an empty line too many, or spaces after one line. */
function slipSample(random) {
  const { game, rows, lines } = printSample(random);
  const at = random.below(lines.length);
  const slipped = random.oneIn(2) ? lines.toSpliced(at, 0, "") : lines.with(at, lines[at] + random.pick([" ", "  "]));
  return { rows, text: slipped.join("\n"), options: random.pick([game, { k: game.k }]) };
}

const prints = seeded(printSample, 17, 30_000);

export const SETS = {
  "prints with the size known": prints.map((print) => ({ ...print, options: print.game })),
  "prints with only k": prints.map((print) => ({ ...print, options: { k: print.game.k } })),
  grids: seeded(gridSample, 18, 20_000),
  "prints with a slip": seeded(slipSample, 20, 20_000),
  "boards on one line": seeded(lineSample, 19, 5000),
};

/** It changes with any text, so that an edit to a generator cannot shift the record unseen. */
export function digestOf(samples) {
  const all = JSON.stringify(samples.map(({ text, options, rows }) => [text, options, rows]));
  return createHash("sha256").update(all).digest("hex");
}

export const isReadRightly = (validate, { text, options, rows }) =>
  String(validate(text, options).rows) === String(rows);

/** For each set: its digest, and a bit for each text that has been read rightly. */
export const RECORD = new URL("../../../cases/corpus.json", import.meta.url);
export const isRecorded = (bits, index) => Boolean(bits[index >> 3] & (1 << (index & 7)));
