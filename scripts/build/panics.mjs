// Leaves the wording of panics out of a module that has nowhere to print it. A panic still traps.
//
// Stable Rust has no setting for this, and it saves 2 kB of the game entry's download.
import binaryen from "binaryen";
import { fail } from "../shell.mjs";

/** `core::panicking::panic_fmt`, where every panic leads, as the linker spells it. */
const PANIC = /4core9panicking9panic_fmt/;

/**
 * @param {Uint8Array} wasm as the linker wrote it, with its functions' names
 * @returns {Uint8Array} the same with a bare trap for each panic. wasm-opt then drops what only panics used.
 */
export function withSilentPanics(wasm) {
  const module = binaryen.readBinary(wasm);
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );
  const panics = functions.filter(({ name }) => PANIC.test(name));
  if (panics.length === 0) {
    fail(`No function of the wasm matches ${PANIC}. Put this Rust's name for panic_fmt in scripts/build/panics.mjs.`);
  }
  for (const { name, params, results } of panics) {
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
  return module.emitBinary();
}
