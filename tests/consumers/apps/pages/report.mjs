import { answers } from "./answers.mjs";

/** The answers as text, or the error that stopped them. */
export function report(entry, ask = answers) {
  try {
    return JSON.stringify(ask(entry));
  } catch (error) {
    return String(error);
  }
}
