// Times the slowest texts that the limits let through: rows of one token, bare or among words. Each is tried at the
// limit for 3×3, and with only k at the limit for that and at a tenth of it.
import { validate } from "tictactoe-validator";
import { milliseconds } from "./driver.mjs";

/** Just below the limits, in UTF-16 code units. */
const LONGEST_3X3 = 262_000;
const LONGEST = 33_550_000;

const TOKENS = ["X", ". ", "X|", "X,", "1 ", "[X]", "│X", "\u00a0", "●", "⬜", "❌", "🔴", "ab "];
const HEIGHTS = [3, 2000];
/** @type {Record<string, (rows: string[]) => string>} */
const SETTINGS = {
  bare: (rows) => rows.join("\n"),
  "between lines of words": (rows) => `My board\n${rows.join("\n")}\nYour turn!`,
  "after a colon": (rows) => `The board is: ${rows.join("/")}`,
};

/** @typedef {{ name: string, ofLength: (length: number) => string }} Text */

/** @type {Text[]} */
const texts = TOKENS.flatMap((token) =>
  HEIGHTS.flatMap((height) =>
    Object.entries(SETTINGS).map(([setting, set]) => ({
      name: `${height} rows of ${JSON.stringify(token)}, ${setting}`,
      ofLength: (/** @type {number} */ length) =>
        set(Array(height).fill(token.repeat((length / height - 1) / token.length))),
    })),
  ),
);

/** @type {(length: number, options: { k?: number }) => void} */
function report(length, options) {
  const times = texts.map(({ name, ofLength }) => {
    const text = ofLength(length);
    return { name, seconds: milliseconds(() => validate(text, options), 1) / 1000 };
  });
  const [slowest] = times.toSorted((a, b) => b.seconds - a.seconds);
  console.log(`${length} units with ${JSON.stringify(options)}: ${slowest?.seconds.toFixed(2)} s for ${slowest?.name}`);
}

export function huntLongest() {
  report(LONGEST_3X3, {});
  report(LONGEST / 10, { k: 3 });
  report(LONGEST, { k: 3 });
}
