// Compiles the crate into target/pkg: the wasm, and wasm-bindgen's JavaScript for it.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../files.mjs";
import { ensureRust } from "../setup/rust.mjs";
import { ROOT, run, runPackage, say } from "../shell.mjs";

export const PKG = join(ROOT, "target/pkg");
export const WASM = join(PKG, "optimised.wasm");

/** The flags that clippy needs too, to see the SIMD code. */
export const SIMD = "-Ctarget-feature=+simd128";

/** No recursion goes deeper than a small board has cells. The default of 1 MiB makes every address a byte longer. */
const STACK = "-Clink-arg=-zstack-size=65536";

/** Built for size, even a slice's index is a call. This much inlining is faster and no larger. */
const INLINING = "-Cllvm-args=-inline-threshold=40";

/** What the oldest supported browsers run. wasm-opt refuses a module that uses more. */
const FEATURES = [
  "simd",
  "bulk-memory",
  "reference-types",
  "multivalue",
  "sign-ext",
  "mutable-globals",
  "nontrapping-float-to-int",
];

/** @returns {string} a digest of all that the wasm is made from */
function digest() {
  const files = [
    ...filesIn("src", /\.(rs|toml)$/),
    "Cargo.toml",
    "Cargo.lock",
    "package-lock.json",
    "scripts/build/wasm.mjs",
  ];
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

export async function buildWasm() {
  const stamp = join(PKG, "digest");
  const current = digest();
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  ensureRust();
  say("Compiling the wasm (about a minute the first time)");
  rmSync(PKG, { recursive: true, force: true });
  const options = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", PKG, "--out-name", "glue"];
  const cargo = ["--locked", "--quiet"];
  run("wasm-pack", ["--log-level", "error", "build", ...options, "src/cdylib", "--", ...cargo], {
    env: { CARGO_ENCODED_RUSTFLAGS: [SIMD, STACK, INLINING].join("\x1f") },
  });
  const features = ["--mvp-features", ...FEATURES.map((feature) => `--enable-${feature}`)];
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  runPackage("binaryen/bin/wasm-opt", [join(PKG, "glue_bg.wasm"), "-Oz", ...features, ...strip, "--output", WASM]);
  writeFileSync(stamp, current);
}
