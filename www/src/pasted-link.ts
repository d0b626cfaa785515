// Finds a link to the page in a pasted text, without the brackets, quotes and words around it.
import { readQuery } from "./link.js";

const KNOWN_FIELD = /[?&](board|k|first|gravity|overline|renju)=/;
/** As in an ellipsis. */
const MOST_FULL_STOPS = 3;
/** Its label is no address, even if it looks like one. */
const MARKDOWN_LINK = /\[[^[\]]*\]\(([^()[\]]*)\)?/g;
/** A line end before more fields, as a mail program or a terminal puts in a long link. */
const BREAK_IN_QUERY = /\r?\n(?=[\w./%&]*=)/g;

/** The parts of a text that may each hold one address. */
function wordsOf(text: string): string[] {
  const plain = text.replace(MARKDOWN_LINK, " $1 ").replaceAll("&amp;", "&").replace(BREAK_IN_QUERY, "");
  return plain.split(/[\s<>"[\]]+/).filter(Boolean);
}

/** A final dot is an empty cell or a full stop. As many count as leave the fewest problems. */
function withoutFullStops(query: string): string {
  let best = query;
  let shorter = query;
  for (let dropped = 0; dropped < MOST_FULL_STOPS && shorter.endsWith("."); dropped++) {
    shorter = shorter.slice(0, -1);
    // Copy link escapes its own final dot, so none after that is a cell.
    if (/%2E$/i.test(shorter)) return shorter;
    if (readQuery(shorter).problems.length < readQuery(best).problems.length) best = shorter;
  }
  return best;
}

/** Ends at the last letter or digit, and the empty cells after it. */
function queryOf(word: string): string {
  const [, query = ""] = /^[^?#]*(\?[^#]*[a-z\d][=./]*)/i.exec(word) ?? [];
  return withoutFullStops(query);
}

/** The query of the one link that a text holds to this page, or to a copy of it at another address. */
export function queryIn(text: string, pageAddress: string): string | null {
  const words = wordsOf(text);
  const isAlone = words.length === 1;
  const isLink = (word: string): boolean => {
    if (isAlone && word.replace(/[?#].*/, "") === pageAddress) return true;
    // Among words, another site's link with a `k` must not take the place of a board.
    return KNOWN_FIELD.test(word) && (isAlone || word.includes(pageAddress) || /[?&]board=/.test(word));
  };
  const [query, ...others] = new Set(words.filter(isLink).map(queryOf));
  return query !== undefined && others.length === 0 ? query : null;
}
