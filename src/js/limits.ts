// The limits that are checked before anything is copied.

export { MAX_CELLS, MAX_SIDE, MAX_TEXT } from "#boundary";

/** In UTF-16 units. */
export const MAX_SYMBOL_LENGTH = 256;
/** For each of X, O and empty. */
export const MAX_SYMBOLS = 1024;
