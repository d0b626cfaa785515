// Leaves the wording of panics out of a module that has nowhere to print it. A panic still traps.
//
// Stable Rust has no setting for this, and it is a seventh of the game entry's download.
import binaryen from "binaryen";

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
  for (const { name, params, results } of functions.filter(({ name }) => PANIC.test(name))) {
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
  return module.emitBinary();
}
