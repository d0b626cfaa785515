// The package's messages, as far as they are meant for a person at this page.
import type { Refusal } from "../reading.js";

/** A full stop in quotes is the person's own text, and ends nothing: `Cell 1 holds "a. b", which is no mark.` */
function firstSentence(message: string): string {
  return /^[^"]*?(?:".*?"(?=[ ,.]).*?)?\.(?= |$)/.exec(message)?.[0] ?? message;
}

/** After the cause, some messages say which options to pass in JavaScript. The page has fields, and its own advice. */
export function messageOf({ code, option, message }: Refusal): string {
  return option === "symbols" || code === "off-board" ? firstSentence(message) : message;
}
