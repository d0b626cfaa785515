// A TextDecoder of Safari 16 to 18 refuses all input once it has had 2 GiB. These do so after 1 kB.
globalThis.TextDecoder = class extends TextDecoder {
  #decoded = 0;

  decode(bytes) {
    this.#decoded += bytes.length;
    if (this.#decoded > 1000) throw new RangeError("Bad value");
    return super.decode(bytes);
  }
};

const { validate } = require("tictactoe-validator");

const messages = Array.from({ length: 100 }, () => validate("XXX/.O./...").problems[0].message);
console.log(...new Set(messages));
