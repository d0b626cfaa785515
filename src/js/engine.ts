// The one way into the main wasm module, which starts, synchronously, on first use.
import type { Functions } from "#glue";
import { mainModule } from "#source";
import { type Instance, instantiate } from "./instance.js";
import type { Memory } from "./memory.js";

/** Wasm memory never shrinks, so an instance that has grown past this is let go. The largest board needs less. */
const MOST_BYTES_KEPT = 32 << 20;

let idle: Instance | undefined;

/**
 * Lends `work` an instance. Read the caller's values before, and copy the answer out of `memory` within.
 *
 * A throw leaves Rust's stack and borrows as they were. So the instance is taken out, and only success puts it back:
 * that needs no clean-up, which could itself fail when the call stack is full.
 */
export function call<Answer>(work: (wasm: Functions, memory: Memory) => Answer): Answer {
  const instance = idle ?? instantiate(mainModule());
  idle = undefined;
  try {
    const answer = work(instance.wasm, instance.memory);
    if (instance.memory.bytes().length <= MOST_BYTES_KEPT) idle = instance;
    return answer;
  } catch (cause) {
    if (!instance.wasm.ran_out_of_memory()) throw cause;
    throw new RangeError("tictactoe-validator ran out of memory. This input needs more than the host allows.", {
      cause,
    });
  }
}
