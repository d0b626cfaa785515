// Running other programs, and telling the person at the terminal what is going on.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WINDOWS = process.platform === "win32";

/** @typedef {{ cwd?: string, env?: Record<string, string> }} RunOptions */

/**
 * Progress goes to stderr: `npm pack --json` runs the build and owns stdout.
 * @param {string} message
 */
export function say(message) {
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message what went wrong, and the step to take
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/**
 * @param {string} file relative to a folder on PATH
 * @returns {string | undefined} its full path in the first such folder that has it
 */
function findOnPath(file) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

/**
 * On Windows npm is a batch file. Only a shell can start that, and a shell splits arguments at their spaces. So Node
 * is given the script that lies beside the batch file.
 * @param {string} command
 * @param {string[]} args
 * @returns {[string, string[]]} the program to start, and its arguments
 */
export function withoutShell(command, args) {
  const script = WINDOWS && command === "npm" && findOnPath("node_modules/npm/bin/npm-cli.js");
  return script ? [process.execPath, [script, ...args]] : [command, args];
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} options
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(command, args, { cwd = ROOT, env }, stdio) {
  return spawnSync(...withoutShell(command, args), {
    cwd,
    env: { ...process.env, ...env },
    stdio,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/**
 * Runs a program in sight, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {boolean}
 */
export function attempt(command, args, options = {}) {
  return spawn(command, args, options, ["ignore", 2, 2]).status === 0;
}

/**
 * Runs a program in sight, and stops if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`This failed: ${command} ${args.join(" ")}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 * @returns {string | null} what the program printed, or null if it is missing or failed
 */
export function output(command, args, options = {}) {
  const result = spawn(command, args, options, ["ignore", "pipe", "ignore"]);
  return result.status === 0 ? result.stdout.trim() : null;
}

/**
 * @param {string} name
 * @returns {string | undefined} the full path of a program on PATH
 */
export function which(name) {
  return findOnPath(WINDOWS ? `${name}.exe` : name);
}

/**
 * Runs a Node program from the dev dependencies.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 */
export function runPackage(script, args) {
  run(process.execPath, [join(ROOT, "node_modules", script), ...args]);
}
