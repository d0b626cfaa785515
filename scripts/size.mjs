// What an app downloads.
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "./shell.mjs";

/** The most bytes that a minified, gzipped bundle should have, under every Rust that the set-up accepts. */
export const BUDGETS = { validTicTacToe: 4000, game: 20_000, main: 115_000 };

/**
 * @param {string} entry such as "tictactoe-validator/slim"
 * @param {string} [names] such as "{ isValid }"
 * @returns {number} the bytes of these exports, bundled, minified and gzipped
 */
export function downloadSize(entry, names = "*") {
  const stdin = { contents: `export ${names} from "${entry}";`, resolveDir: ROOT };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return gzipSync(Buffer.concat(outputFiles.map(({ contents }) => contents))).length;
}
