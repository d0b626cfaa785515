// Measures that need a process of their own.
import { execFileSync } from "node:child_process";
import { ROOT } from "../scripts/shell.mjs";
import { median } from "./race.mjs";

/** @type {(...args: string[]) => string} what a new Node process prints */
const printed = (...args) => execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });

/** @type {(...args: string[]) => number} */
const probe = (...args) => Number(printed(...args));

/**
 * How the engine happens to compile and place code can change a time twofold, and holds for the life of a process.
 * @param {string} suite its name
 * @param {number} processes
 * @returns {import("./race.mjs").Times[]} one for each process
 */
export function raceInNode(suite, processes) {
  return Array.from({ length: processes }, () => JSON.parse(printed("benches/probes/suite.mjs", suite)));
}

/**
 * @param {"rows" | "text"} form
 * @returns {number} the median milliseconds
 */
export function startUp(form) {
  return median(Array.from({ length: 11 }, () => probe("benches/probes/start-up.mjs", form)));
}

/** @returns {number} bytes */
export function largestBoardMemory() {
  return probe("--expose-gc", "benches/probes/memory.mjs");
}
