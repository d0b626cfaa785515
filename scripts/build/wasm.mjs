// Compiles the crate into target/pkg: the main module with wasm-bindgen's JavaScript for it, and the classic module.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "../files.mjs";
import { ensureRust, WASM_TARGET } from "../setup/rust.mjs";
import { fail, output, ROOT, run, runPackage, say } from "../shell.mjs";

export const PKG = join(ROOT, "target/pkg");
export const WASM = join(PKG, "optimised.wasm");
export const CLASSIC_WASM = join(PKG, "classic.wasm");

/** The flags that clippy needs too, to see the SIMD code. */
export const SIMD = "-Ctarget-feature=+simd128";

/** No recursion goes deeper than a small board has cells. The default of 1 MiB makes every address a byte longer. */
const STACK = "-Clink-arg=-zstack-size=65536";

/** Built for size, even a slice's index is a call. This much inlining is faster and no larger. */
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

/** @returns {string} a digest of all that the wasm is made from */
function digest() {
  const manifests = ["Cargo.toml", "Cargo.lock", "package-lock.json"];
  const files = [...filesIn("src", /\.(rs|toml)$/), ...manifests, "scripts/build/wasm.mjs"];
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** @returns {string[]} flags that cut the builder's folders from the file names that panics print */
function withoutFolders() {
  const query = ["metadata", "--locked", "--format-version", "1", "--filter-platform", WASM_TARGET];
  /** @type {{ packages: { source: string | null, manifest_path: string }[] }} */
  const { packages } = JSON.parse(output("cargo", query) ?? fail(`This failed: cargo ${query.join(" ")}`));
  const downloads = packages.filter(({ source }) => source).map(({ manifest_path }) => dirname(dirname(manifest_path)));
  // Where Rust's own sources are installed, its library's names lead there.
  const library = join(output("rustc", ["--print", "sysroot"]) ?? "", "lib/rustlib/src/rust");
  return [...new Set([...downloads, library])].map((folder) => `--remap-path-prefix=${folder}=`);
}

/** @type {(...flags: string[]) => import("../shell.mjs").RunOptions} */
const rustFlags = (...flags) => ({ env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") } });

/**
 * @param {string} from
 * @param {string} to
 * @param {string[]} options
 */
function optimise(from, to, options) {
  const features = ["--mvp-features", ...FEATURES.map((feature) => `--enable-${feature}`)];
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  runPackage("binaryen/bin/wasm-opt", [from, ...features, ...options, "-Oz", ...strip, "--output", to]);
}

function buildMain() {
  const options = ["--target", "bundler", "--mode", "no-install", "--no-pack", "--out-dir", PKG, "--out-name", "glue"];
  const command = ["--log-level", "error", "build", ...options, "src/cdylib", "--", "--locked", "--quiet"];
  run("wasm-pack", command, rustFlags(SIMD, STACK, INLINING, ...withoutFolders()));
  optimise(join(PKG, "glue_bg.wasm"), WASM, ["--enable-simd", "--remove-exports=boundary"]);
}

/** Its exports take and give only numbers, so there is nothing for wasm-bindgen to do. */
function buildClassic() {
  const folder = join(ROOT, "target/classic");
  const options = ["--locked", "--quiet", "--release", "--target", WASM_TARGET, "--target-dir", folder];
  // What only the main module calls is dead here.
  run(
    "cargo",
    ["build", ...options, "--package", "tictactoe-validator-classic"],
    rustFlags(STACK, INLINING, "-Aunused"),
  );
  optimise(join(folder, WASM_TARGET, "release/tictactoe_validator_classic.wasm"), CLASSIC_WASM, []);
}

export function buildWasm() {
  const stamp = join(PKG, "digest");
  const current = digest();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  ensureRust();
  say("Compiling the wasm (about a minute the first time)");
  rmSync(PKG, { recursive: true, force: true });
  buildMain();
  buildClassic();
  writeFileSync(stamp, current);
}
