// What Cargo knows of the crates that a wasm build can use.
import { WASM_TARGET } from "../setup/rust.mjs";
import { fail, output } from "../shell.mjs";

/**
 * @typedef {{ id: string, name: string, version: string, license: string | null, source: string | null,
 *   manifest_path: string, targets: { kind: string[] }[] }} Crate
 * @typedef {{ id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }} Node
 */

/** @returns {{ packages: Crate[], workspace_members: string[], resolve: { root: string, nodes: Node[] } }} */
export function cargoMetadata() {
  const query = ["metadata", "--locked", "--all-features", "--format-version", "1", "--filter-platform", WASM_TARGET];
  return JSON.parse(output("cargo", query) ?? fail(`This failed: cargo ${query.join(" ")}`));
}
