// A setup in the forms that people take elsewhere.
import { addressOf } from "./address.js";
import { DEFAULT_SETUP, optionsOf, type Setup, sizeOf } from "./setup.js";

/** Chat programs and issue trackers take a final dot for the end of a sentence, and leave it out of the link. */
export function asLink(setup: Setup): string {
  return addressOf(setup).replace(/\.$/, "%2E");
}

/** A single row or column is nested arrays: as plain text, it can pass for a flat board or for trimmed rows. */
export function asText(setup: Setup): string {
  const { width, height } = sizeOf(setup);
  return width === 1 || height === 1 ? JSON.stringify(setup.rows.map((row) => [...row])) : setup.rows.join("\n");
}

export function asCall(setup: Setup): string {
  const options = Object.entries(optionsOf(setup))
    .filter(([name, value]) => name !== "first" || value !== DEFAULT_SETUP.first)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const rows = setup.rows.map((row) => `"${row}"`);
  const board = rows.length <= 5 ? `[${rows.join(", ")}]` : `[\n  ${rows.join(",\n  ")},\n]`;
  return `import { validate } from "tictactoe-validator";

const board = ${board};
console.log(validate(board, { ${options.join(", ")} }));`;
}
