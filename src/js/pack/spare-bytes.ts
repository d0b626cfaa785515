// Keeps one board's bytes for the next board of that size. A new array costs up to a fifth of `isValid`'s time.

const LONGEST_KEPT = 4096;

let spare: Uint8Array | undefined;

/** Bytes that nobody else has, so that a call from a getter gets others. They may hold anything. */
export function takeBytes(length: number): Uint8Array {
  const bytes = spare?.length === length ? spare : new Uint8Array(length);
  spare = undefined;
  return bytes;
}

/** For bytes that wasm has copied. Those that are never given back are only garbage. */
export function giveBack(bytes: Uint8Array): void {
  if (bytes.length <= LONGEST_KEPT) spare = bytes;
}
