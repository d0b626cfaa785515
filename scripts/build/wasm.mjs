// Compiles the crate into target/pkg: the three wasm modules, and wasm-bindgen's JavaScript for the main one.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { filesIn } from "../files.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";
import { output, ROOT, run, runPackage, say } from "../shell.mjs";
import { cargoMetadata } from "./metadata.mjs";

export const PKG = join(ROOT, "target/pkg");

/** The flags that clippy needs too, to see the SIMD code. */
export const SIMD = "-Ctarget-feature=+simd128";

/** Built for size, even a slice's index is a call. This much inlining saves a third of the time, for 1% in size. */
const INLINING = "-Cllvm-args=-inline-threshold=40";

/** What the oldest supported browsers run, besides SIMD. wasm-opt refuses a module that uses more. */
const FEATURES = [
  "bulk-memory",
  "reference-types",
  "multivalue",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
];

/**
 * @typedef {object} Module
 * @property {(crate: string, flags: string[]) => string} compile gives the path of the unoptimised wasm
 * @property {string} crate
 * @property {string[]} rustc more flags
 * @property {string[]} wasmOpt more options
 * @property {boolean} silencePanics for a module that can panic, and has no hook to print the message
 */

/** Where a module leaves most of the crate out, what only the main one calls is dead. */
const PART = "-Aunused";

/** @satisfies {Record<string, Module>} */
const MODULES = {
  main: {
    compile: withBindings,
    crate: "src/cdylib",
    rustc: [SIMD],
    wasmOpt: ["--enable-simd", "--remove-exports=boundary"],
    silencePanics: false,
  },
  classic: { compile: bare, crate: "src/cdylib/classic", rustc: [PART], wasmOpt: [], silencePanics: false },
  game: { compile: bare, crate: "src/cdylib/game", rustc: [PART], wasmOpt: [], silencePanics: true },
};

/** @type {(name: string) => string} the path of a module in `MODULES`, once it is built */
export const wasmFile = (name) => join(PKG, `${name}.wasm`);

const COMPILER_NOTE = join(PKG, "compiler");

/** @returns {string} the version of the Rust that built the wasm, which need not be the one on PATH */
export const builtWith = () => readFileSync(COMPILER_NOTE, "utf8");

/** @returns {string} a digest of all that the wasm is made from, and with */
export function digest() {
  const manifests = ["Cargo.toml", "Cargo.lock", "package-lock.json"];
  const steps = ["wasm", "metadata", "panics"].map((name) => `scripts/build/${name}.mjs`);
  const files = [...filesIn("src", /\.(rs|toml)$/), ...manifests, ...steps];
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(ROOT, file)));
  for (const tool of ["rustc", "wasm-bindgen"]) hash.update(output(tool, ["--version"]) ?? "");
  return hash.digest("hex");
}

/** @returns {string[]} flags that cut the builder's folders from the file names that panics print */
function withoutFolders() {
  const { packages } = cargoMetadata();
  const downloads = packages.filter(({ source }) => source).map(({ manifest_path }) => dirname(dirname(manifest_path)));
  // Where Rust's own sources are installed, its library's names lead there.
  const library = join(output("rustc", ["--print", "sysroot"]) ?? "", "lib/rustlib/src/rust");
  return [...new Set([...downloads, library])].map((folder) => `--remap-path-prefix=${folder}=`);
}

/** @type {(flags: string[]) => import("../shell.mjs").RunOptions} */
const rustFlags = (flags) => ({ env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") } });

/**
 * @param {string} file
 * @param {string[]} options
 */
function optimise(file, options) {
  const features = ["--mvp-features", ...FEATURES.map((feature) => `--enable-${feature}`)];
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  runPackage("binaryen/bin/wasm-opt", [file, ...features, ...options, "-Oz", ...strip, "--output", file]);
}

/** @type {Module["compile"]} */
function withBindings(crate, flags) {
  const options = ["--target", "bundler", "--mode", "no-install", "--no-pack", "--out-dir", PKG, "--out-name", "glue"];
  run("wasm-pack", ["--log-level", "error", "build", ...options, crate, "--", "--locked", "--quiet"], rustFlags(flags));
  return join(PKG, "glue_bg.wasm");
}

/**
 * For exports that take and give only numbers, so that there is nothing for wasm-bindgen to do.
 * @type {Module["compile"]}
 */
function bare(crate, flags) {
  // With other flags in the same folder, Cargo would compile everything again each time.
  const folder = join(ROOT, "target", basename(crate));
  const options = ["--locked", "--quiet", "--release", "--target", WASM_TARGET, "--target-dir", folder];
  run("cargo", ["build", ...options, "--manifest-path", join(crate, "Cargo.toml")], rustFlags(flags));
  return join(folder, WASM_TARGET, `release/tictactoe_validator_${basename(crate)}.wasm`);
}

/** Needs `ensureRust` first. */
export async function buildWasm() {
  const stamp = join(PKG, "digest");
  const current = digest();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  say("Compiling the wasm (about a minute the first time)");
  rmSync(PKG, { recursive: true, force: true });
  const flags = [INLINING, ...withoutFolders()];
  // This imports an npm package, which may have been installed just now.
  const { withSilentPanics } = await import("./panics.mjs");
  for (const [name, { compile, crate, rustc, wasmOpt, silencePanics }] of Object.entries(MODULES)) {
    const compiled = readFileSync(compile(crate, [...rustc, ...flags]));
    writeFileSync(wasmFile(name), silencePanics ? withSilentPanics(compiled) : compiled);
    optimise(wasmFile(name), wasmOpt);
  }
  writeFileSync(COMPILER_NOTE, output("rustc", ["--version"]) ?? "an unknown Rust");
  writeFileSync(stamp, current);
}
