// Bundles the page into www/dist/. It imports the package by name, so dist/ must be built first.
import { copyFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { ROOT, say } from "../shell.mjs";
import { NOTICES } from "./notices.mjs";

const WWW = join(ROOT, "www");

export async function buildPage() {
  say("Bundling the page into www/dist/");
  const outdir = join(WWW, "dist");
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: WWW,
    entryPoints: [
      { in: "src/main.ts", out: "page" },
      { in: "styles/index.css", out: "page" },
    ],
    outdir,
    bundle: true,
    minify: true,
    // Unlike a module, a classic script also runs when index.html is opened from disk.
    format: "iife",
    target: ["chrome115", "firefox113", "safari16.4"],
  });
  for (const file of ["index.html", "icon.svg"]) copyFileSync(join(WWW, file), join(outdir, file));
  copyFileSync(NOTICES, join(outdir, basename(NOTICES)));
}
