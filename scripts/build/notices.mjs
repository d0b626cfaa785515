// Collects the licences of the crates in the wasm, which must travel with every copy of it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, ROOT } from "../shell.mjs";
import { cargoMetadata } from "./metadata.mjs";

export const NOTICES = join(ROOT, "dist/THIRD-PARTY-NOTICES.txt");

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
const INTRODUCTION = `The WebAssembly of tictactoe-validator is built from the Rust crates below, and from Rust's standard library
(MIT OR Apache-2.0, copyright The Rust Project Developers; its Unicode tables Unicode-3.0, copyright Unicode, Inc.).
Each licence text follows the names of the crates that come with it.`;

/** @typedef {import("./metadata.mjs").Crate} Crate */

/** @returns {Crate[]} ours, and what any wasm module may link: no macro, build script or test dependency */
function linkedCrates() {
  const { packages, workspace_members: members, resolve } = cargoMetadata();
  const macros = packages.filter(({ targets }) => targets.some(({ kind }) => kind.includes("proc-macro")));

  const linked = new Set(members);
  // The loop also visits what it adds.
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      const isMacro = macros.some((macro) => macro.id === pkg);
      if (!isMacro && dep_kinds.some(({ kind }) => kind === null)) linked.add(pkg);
    }
  }
  // The other members are parts of the root crate, under its licence.
  return packages.filter(({ id }) => linked.has(id) && (id === resolve.root || !members.includes(id)));
}

/**
 * @param {Crate} crate
 * @returns {string[]}
 */
function licenceTexts({ name, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) fail(`The crate ${name} has no licence file in ${folder}, so the wasm cannot ship with it.`);
  return files.sort().map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n").trimEnd());
}

export function buildNotices() {
  /** @type {Map<string, string[]>} */
  const cratesByText = new Map();
  for (const crate of linkedCrates()) {
    for (const text of licenceTexts(crate)) {
      cratesByText.set(text, [...(cratesByText.get(text) ?? []), `${crate.name} ${crate.version} (${crate.license})`]);
    }
  }
  const sections = [...cratesByText].map(([text, crates]) => `${crates.join("\n")}\n\n${text}`);
  writeFileSync(NOTICES, `${[INTRODUCTION, ...sections].join(`\n\n${"=".repeat(80)}\n`)}\n`);
}
