// Writes the modules that src/js imports from the build: #glue, #boundary, #classic and #embedded.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail } from "../shell.mjs";
import { embed } from "./embed.mjs";
import { PKG, wasmFile } from "./wasm.mjs";

export const GENERATED = {
  "#glue": join(PKG, "new-glue.js"),
  "#boundary": join(PKG, "boundary.js"),
  "#classic": join(PKG, "classic.js"),
};

/** @type {(module: string) => string} what `#embedded` stands for in an entry that runs on this wasm module */
export const embeddedFile = (module) => join(PKG, `embedded-${module}.js`);

/**
 * wasm-bindgen keeps its instance, and views of its memory, in variables. In a function, each instance gets its own.
 * @param {string} glue the module that wasm-bindgen wrote
 * @returns {string} a module whose `newGlue()` gives the same exports
 */
export function wrapGlue(glue) {
  const advice = "Adapt wrapGlue in scripts/build/generate.mjs to this version of wasm-bindgen.";
  const names = [...glue.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
  if (names.length === 0) fail(`No line of wasm-bindgen's JavaScript starts with "export function". ${advice}`);
  const code = glue.replace(/^export function /gm, "function ");
  const [stray] = code.match(/^(import|export)\b.*/m) ?? [];
  if (stray) fail(`wasm-bindgen's JavaScript has a line that cannot stand in a function: ${stray}\n${advice}`);
  return `export function newGlue() {\n${code}\nreturn { ${names.join(", ")} };\n}\n`;
}

/** Asks src/wasm/boundary.rs for its constants. A JSON value is also the TypeScript type of just that value. */
async function writeBoundary() {
  const glue = (await import(pathToFileURL(GENERATED["#glue"]).href)).newGlue();
  const { instance } = await WebAssembly.instantiate(readFileSync(join(PKG, "glue_bg.wasm")), { "./glue_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  const constants = Object.entries(JSON.parse(glue.boundary()));
  /** @type {(sign: string) => string} */
  const lines = (sign) =>
    constants.map(([name, value]) => `export const ${name}${sign}${JSON.stringify(value)};\n`).join("");
  writeFileSync(GENERATED["#boundary"], lines(" = "));
  writeFileSync(join(PKG, "boundary.d.ts"), lines(": "));
}

/** @param {string[]} modules those to embed */
export async function generateModules(modules) {
  writeFileSync(GENERATED["#glue"], wrapGlue(readFileSync(join(PKG, "glue_bg.js"), "utf8")));
  await writeBoundary();
  // Too small to gain from our own encoding, which needs an unpacker.
  const classic = readFileSync(wasmFile("classic"), "base64");
  writeFileSync(GENERATED["#classic"], `export const CLASSIC = "${classic}";\n`);
  for (const module of modules) writeFileSync(embeddedFile(module), embed(readFileSync(wasmFile(module))));
}
