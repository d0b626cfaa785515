// Starts the wasm. wasm-bindgen's own loader makes one instance for good, and refuses a module from another realm.
import { type Exports, type Functions, newGlue } from "#glue";
import { link } from "./compile.js";
import { Memory } from "./memory.js";

export interface Instance {
  /** What src/wasm exports, with wasm-bindgen's conversions. */
  wasm: Functions;
  /** The same without them. */
  exports: Exports;
  memory: Memory;
}

/** The exports of src/wasm/classic.rs. They keep no state, so no failure can harm their instance. */
export type ClassicExports = Pick<Exports, "classic_strict" | "classic_status" | "classic_marks">;

export function instantiate(module: WebAssembly.Module): Instance {
  const wasm = newGlue();
  // V8 keeps an instance's exports in a hash table. In a copy, looking one up costs nothing.
  const exports = { ...link(module, { "./glue_bg.js": wasm }) } as Exports;
  wasm.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  return { wasm, exports, memory: new Memory(exports.memory) };
}
