// The answers of a solution that is a function.
import { describe } from "../values.js";

/** `failure` is a sentence that says what came in place of a boolean. */
export type Answer = { got: boolean; failure?: never } | { got: null; failure: string };

const LONGEST_QUOTE = 120;

export function calledAnswer(solution: (rows: string[]) => unknown, board: string[]): Answer {
  try {
    const result = solution([...board]);
    if (typeof result === "boolean") return { got: result };
    return { got: null, failure: `The solution returned ${inPlaceOfBoolean(result)}` };
  } catch (thrown) {
    return { got: null, failure: `The solution threw ${quote(thrown)}.` };
  }
}

function inPlaceOfBoolean(result: unknown): string {
  if (result === undefined) return "undefined, not a boolean. A return may be missing.";
  // `instanceof` would miss a promise from a sandbox, where solutions are often run.
  if (Object.prototype.toString.call(result) !== "[object Promise]") return `${describe(result)}, not a boolean.`;
  // An async solution is wrong already. Its rejection must not end the process as well.
  (result as Promise<unknown>).catch(() => {});
  return "a promise, not a boolean. It must not be async.";
}

function quote(thrown: unknown): string {
  try {
    const text = String(thrown);
    return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  } catch {
    return describe(thrown);
  }
}
