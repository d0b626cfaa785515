// Two copies of the package, which differ in the way that an array takes into wasm.
import { NO_CELL, REGULAR } from "../../../target/pkg/boundary.js";
import { instances } from "./instances.mjs";

/** `seen.regular` counts the boards that reached `validate` through the one pass, and `seen.settings` those handed over. */
async function copyOfPackage(name) {
  const functions = await import(`${import.meta.resolve("tictactoe-validator")}?${name}`);
  functions.validate("");
  const exports = instances.at(-1);
  const { validate, hold_settings } = exports;
  const bytes = () => new Uint8Array(exports.memory.buffer);
  const seen = { regular: 0, settings: 0 };
  exports.validate = (start, length) => {
    if (bytes()[start + length - 1] === REGULAR) seen.regular++;
    return validate(start, length);
  };
  exports.hold_settings = (...args) => {
    seen.settings++;
    return hold_settings(...args);
  };
  return { ...functions, exports, bytes, seen };
}

/** The package as it is. */
export const usual = await copyOfPackage("usual");

/** Here Rust tells the one pass that no value is a cell, so every array that it meets goes to the general reader. */
export const general = await copyOfPackage("general");

const { cells_of_characters } = general.exports;
general.exports.cell_of_item = () => NO_CELL;
general.exports.cells_of_characters = () => {
  const [start, length] = cells_of_characters();
  general.bytes().fill(NO_CELL, start, start + length);
  return [start, length];
};
