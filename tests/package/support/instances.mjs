// The package exports no handle on its wasm, so importing this notes each instance of the main module as it is made.

/** Their exports, oldest first. They are copies, so a test can replace one. */
export const instances = [];

const { Instance } = WebAssembly;
WebAssembly.Instance = class {
  constructor(module, imports) {
    this.exports = { ...new Instance(module, imports).exports };
    if (imports) instances.push(this.exports);
  }
};

/** What a leak would change: the size of the newest instance's memory, or else how many there have been. */
export function footprint() {
  return { instances: instances.length, bytes: instances.at(-1).memory.buffer.byteLength };
}
