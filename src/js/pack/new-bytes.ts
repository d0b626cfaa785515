// Hands out bytes that nobody else has. An array of more than 64 costs the engine as much as reading a hundred cells.

/** The engine keeps an array up to this long on its own heap, which is cheaper than a view. */
const CHEAP = 64;
const BLOCK = 16 << 10;

/** Short arrays are cut from one block. No part is handed out twice: a full block is left to the garbage collector. */
let block: ArrayBuffer | undefined;
let used = 0;

export function newBytes(length: number): Uint8Array {
  if (length <= CHEAP || length > BLOCK / 4) return new Uint8Array(length);
  if (!block || used + length > BLOCK) {
    block = new ArrayBuffer(BLOCK);
    used = 0;
  }
  const bytes = new Uint8Array(block, used, length);
  used += length;
  return bytes;
}
