// The fast path for a small board of row strings: they go straight into wasm memory, with nothing allocated there.
import { callWith, type Settings } from "../options/settings.js";
import { SHORT } from "../utf8.js";
import { isArray, lengthOf } from "../values.js";

/** Whether the board is valid, or `undefined` if it needs the reader. */
export function askShortRows(board: unknown, settings: Settings): boolean | undefined {
  if (!isArray(board)) return undefined;
  const height = lengthOf(board);
  if (height === 0 || height > SHORT) return undefined;
  // A copy, so that none of the caller's code runs during the call.
  const rows = new Array<unknown>(height);
  for (let index = 0; index < height; index++) rows[index] = board[index];
  if (typeof rows[0] !== "string" || rows[0].length > SHORT) return undefined;
  const width = rows[0].length;
  return callWith(settings, (wasm, memory) => {
    let at = wasm.buffer(width * height);
    const bytes = memory.bytes();
    for (let index = 0; index < height; index++) {
      const row = rows[index];
      if (typeof row !== "string" || row.length !== width) return undefined;
      for (let column = 0; column < row.length; column++) {
        const code = row.charCodeAt(column);
        if (code >= 0x80) return undefined;
        bytes[at++] = code;
      }
    }
    return wasm.are_valid_rows(width, height);
  });
}
