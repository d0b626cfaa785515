// Bundles the two pages into www/dist/. They import the package by name, so dist/ must be built first.
import { copyFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { ROOT, say } from "../shell.mjs";
import { NOTICES } from "./notices.mjs";

const WWW = join(ROOT, "www");
const COPIED = [
  ...["index.html", "grade.html", "icon.svg"].map((file) => join(WWW, file)),
  join(ROOT, "dist/tictactoe-validator.min.js"),
  NOTICES,
];

/**
 * Both pages load the main entry from its global script, so that a visitor downloads the wasm once.
 * @type {import("esbuild").Plugin}
 */
const MAIN_FROM_GLOBAL = {
  name: "main-from-global",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^tictactoe-validator$/ }, ({ path }) => ({ path, namespace: "global" }));
    onLoad({ filter: /.*/, namespace: "global" }, () => ({ contents: "module.exports = TicTacToeValidator;" }));
  },
};

export async function buildPage() {
  say("Bundling the page into www/dist/");
  const outdir = join(WWW, "dist");
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: WWW,
    entryPoints: [
      { in: "src/main.ts", out: "page" },
      { in: "styles/index.css", out: "page" },
      { in: "src/grader/main.ts", out: "grade" },
      { in: "styles/grader.css", out: "grade" },
    ],
    outdir,
    bundle: true,
    minify: true,
    // Unlike a module, a classic script also runs when a page is opened from disk.
    format: "iife",
    target: ["chrome115", "firefox113", "safari16.4"],
    plugins: [MAIN_FROM_GLOBAL],
  });
  for (const file of COPIED) copyFileSync(file, join(outdir, basename(file)));
}
