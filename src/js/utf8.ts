// UTF-8 in and out. Jest's jsdom has no TextEncoder or TextDecoder, so the build puts these two classes in their
// place in wasm-bindgen's code too. They use the host's own for long texts, where it has them.

/** Below this, a loop beats the call into the host. */
export const SHORT = 24;

let encoder: InstanceType<typeof globalThis.TextEncoder> | undefined;

/** Writes as much of `text` as fits at `start`. A lone surrogate becomes U+FFFD. */
export function encodeAt(text: string, bytes: Uint8Array, start: number): { read: number; written: number } {
  if (text.length > SHORT && globalThis.TextEncoder) {
    encoder ??= new globalThis.TextEncoder();
    return encoder.encodeInto(text, bytes.subarray(start));
  }
  let read = 0;
  let end = start;
  while (read < text.length) {
    let code = text.codePointAt(read) as number;
    if (code >= 0xd800 && code < 0xe000) code = 0xfffd;
    let more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    if (end + more >= bytes.length) break;
    read += more === 3 ? 2 : 1;
    bytes[end++] = more === 0 ? code : (0xff80 >> more) | (code >> (6 * more));
    while (more-- > 0) bytes[end++] = 0x80 | ((code >> (6 * more)) & 0x3f);
  }
  return { read, written: end - start };
}

/** The text in `bytes` from `start` to `end`, which Rust wrote and so is well formed. */
export function decodeAt(bytes: Uint8Array, start: number, end: number): string {
  if (end - start > SHORT && globalThis.TextDecoder) {
    // A new one each time: in Safari 16 to 18, a decoder throws once it has had 2 GiB in all.
    return new globalThis.TextDecoder().decode(bytes.subarray(start, end));
  }
  let text = "";
  for (let at = start; at < end; ) {
    let code = bytes[at++] as number;
    let more = code < 0x80 ? 0 : code < 0xe0 ? 1 : code < 0xf0 ? 2 : 3;
    if (more > 0) code &= 0x3f >> more;
    while (more-- > 0) code = (code << 6) | ((bytes[at++] as number) & 0x3f);
    text += code < 0x10000 ? String.fromCharCode(code) : String.fromCodePoint(code);
  }
  return text;
}

export class TextEncoder {
  encodeInto(text: string, bytes: Uint8Array): { read: number; written: number } {
    return encodeAt(text, bytes, 0);
  }
}

export class TextDecoder {
  decode(bytes: Uint8Array = new Uint8Array(0)): string {
    return decodeAt(bytes, 0, bytes.length);
  }
}
