// The package exports no handle on its wasm, so importing this notes each instance of the main module as it is made.

/** Their exports, oldest first. They are copies, so a test can replace one. */
export const instances = [];

const { Instance } = WebAssembly;
WebAssembly.Instance = class {
  constructor(module, imports) {
    const exports = { ...new Instance(module, imports).exports };
    this.exports = { ...exports };
    if (!imports) return;
    instances.push(exports);
    // The package keeps a copy of its own, so each function there must look for its replacement here.
    for (const [name, value] of Object.entries(exports)) {
      if (typeof value === "function") this.exports[name] = (...args) => exports[name](...args);
    }
  }
};

/** What a leak would change: the size of the newest instance's memory, or else how many there have been. */
export function footprint() {
  return { instances: instances.length, bytes: instances.at(-1).memory.buffer.byteLength };
}
