// The main thread of Chrome before 115 compiles no more than 4 kB synchronously.
WebAssembly.Module = class extends WebAssembly.Module {
  constructor(bytes) {
    if (bytes.byteLength > 4096) throw new RangeError("Too large for the main thread.");
    super(bytes);
  }
};
