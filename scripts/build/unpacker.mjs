// Assembles the small module that undoes embed.mjs. The same loop in JavaScript takes ten times as long, because it is
// over before the engine has optimised it.
import binaryen from "binaryen";

/** The places in the unpacker's memory. The wasm is written right after the text. */
const BYTES_AT = 0;
const OPERAND_STREAMS_AT = 384;
const PLACES_AT = 640;
export const TEXT_AT = 1024;

/** This character and the next start a pair. */
export const FIRST_OF_PAIR = "}".charCodeAt(0);

/** @type {(address: number, bytes: Iterable<number>) => string} */
const data = (address, bytes) =>
  `(data (i32.const ${address}) "${[...bytes].map((byte) => `\\${byte.toString(16).padStart(2, "0")}`).join("")}")`;

/**
 * @param {object} layout
 * @param {string[]} layout.spellings the one or two characters of each byte
 * @param {Map<number, number>} layout.operandStreams the stream of the number that follows an opcode
 * @param {{ first: number, last: number, stream: number }} layout.offsets that of the second number after these
 * @param {string[]} layout.streams
 * @param {number} layout.dataAt where the wasm's instructions have ended
 * @param {number} layout.length of the wasm
 * @returns {Uint8Array} a module that exports `memory` and `unpack`
 */
export function unpacker({ spellings, operandStreams, offsets, streams, dataAt, length }) {
  const bytes = new Uint8Array(OPERAND_STREAMS_AT);
  for (const [byte, spelling] of spellings.entries()) {
    const page = spelling.length === 1 ? 0 : spelling.charCodeAt(0) - FIRST_OF_PAIR + 1;
    bytes[128 * page + spelling.charCodeAt(spelling.length - 1)] = byte;
  }
  const places = Buffer.alloc(4 * streams.length);
  let wasmAt = TEXT_AT;
  for (const [index, stream] of streams.entries()) {
    places.writeUInt32LE(wasmAt, 4 * index);
    wasmAt += stream.length;
  }
  const module = binaryen.parseText(`(module
    (memory (export "memory") ${Math.ceil((wasmAt + length) / 65536)})
    ${data(BYTES_AT, bytes)}
    ${[...operandStreams].map(([opcode, stream]) => data(OPERAND_STREAMS_AT + opcode, [4 * stream])).join("")}
    ${data(PLACES_AT, places)}
    ;; $stream is four times the stream's number, to index the places.
    (func (export "unpack") (local $written i32) (local $stream i32) (local $place i32) (local $code i32)
      (local $previous i32)
      (loop $next
        (local.set $place (i32.load offset=${PLACES_AT} (local.get $stream)))
        (local.set $code (i32.load8_u (local.get $place)))
        (if (i32.ge_u (local.get $code) (i32.const ${FIRST_OF_PAIR})) (then
          (local.set $place (i32.add (local.get $place) (i32.const 1)))
          (local.set $code (i32.add
            (i32.shl (i32.sub (local.get $code) (i32.const ${FIRST_OF_PAIR - 1})) (i32.const 7))
            (i32.load8_u (local.get $place))))))
        (i32.store offset=${PLACES_AT} (local.get $stream) (i32.add (local.get $place) (i32.const 1)))
        (local.set $code (i32.load8_u offset=${BYTES_AT} (local.get $code)))
        (i32.store8 offset=${wasmAt} (local.get $written) (local.get $code))
        (if (local.get $stream)
          ;; An operand goes on while its top bit is set.
          (then (local.set $stream (i32.mul (local.get $stream) (i32.shr_u (local.get $code) (i32.const 7)))))
          (else
            (local.set $stream (select
              (i32.const ${4 * offsets.stream})
              (i32.load8_u offset=${OPERAND_STREAMS_AT} (local.get $code))
              (i32.le_u
                (i32.sub (local.get $previous) (i32.const ${offsets.first}))
                (i32.const ${offsets.last - offsets.first}))))
            (local.set $previous (local.get $code))))
        (if (i32.ge_u (local.get $written) (i32.const ${dataAt})) (then (local.set $stream (i32.const 0))))
        (local.set $written (i32.add (local.get $written) (i32.const 1)))
        (br_if $next (i32.lt_u (local.get $written) (i32.const ${length}))))))`);
  module.setFeatures(binaryen.Features.MVP);
  module.optimize();
  return module.emitBinary();
}
