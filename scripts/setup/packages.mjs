// Installs the dev dependencies when node_modules does not match package.json.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, ROOT, say } from "../shell.mjs";

/**
 * @param {string} folder
 * @returns {{ version?: string, devDependencies?: Record<string, string> }}
 */
function manifest(folder) {
  const file = join(folder, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

export function ensurePackages() {
  const wanted = Object.entries(manifest(ROOT).devDependencies ?? {});
  if (wanted.every(([name, version]) => manifest(join(ROOT, "node_modules", name)).version === version)) return;
  say("Installing the npm packages (under a minute, once)");
  // Without --ignore-scripts, `prepare` would start a second build.
  const install = ["ci", "--ignore-scripts", "--no-audit", "--no-fund"];
  // The npm that runs us hands its own options down, as in `npm pack --dry-run` or `npm install --global .`.
  const overrides = ["--include=dev", "--dry-run=false", "--global=false"];
  if (!attempt("npm", [...install, ...overrides])) {
    fail("Could not install the npm packages. Fix the error above, or run: npm ci --ignore-scripts");
  }
}
