// The one way into the game's wasm module, which starts, synchronously, on first use.
import { wasmModule } from "#source";
import { link } from "./compile.js";
import { lender } from "./lender.js";
import { Memory } from "./memory.js";

/** What src/wasm/game.rs exports. A `bool` comes back as 0 or 1. */
export type GameExports = {
  start(k: number, width: number, height: number, oStarts: boolean, variant: number): void;
  play_single(value: number): number;
  play_list(length: number, first: number, second: number, third: number): number;
  play_object(cell: number, row: number, column: number, col: number, x: number, y: number, player: number): number;
  take_back(): void;
  refuse_list(): void;
  finish(isListed: boolean): number;
  finish_with_threats(): number;
  ran_out_of_memory(): number;
  memory: WebAssembly.Memory;
};

export const call = /* @__PURE__ */ lender(() => {
  // V8 keeps an instance's exports in a hash table. In a copy, looking one up costs nothing.
  const exports = { ...link(wasmModule()) } as GameExports;
  return { wasm: exports, exports, memory: new Memory(exports.memory) };
});
