import assert from "node:assert/strict";
import { builtWith } from "../../../scripts/build/wasm.mjs";
import { BUDGETS } from "../../../scripts/size.mjs";

/** The main entry is over its budget, and `npm run bench` fails on that. Here it is only kept from growing by accident. */
export const LIMITS = { ...BUDGETS, main: 140_000 };

/** Sizes vary with the compiler, so a failure names it. */
export function assertWithinLimit(name, size) {
  assert.ok(size <= LIMITS[name], `${size} bytes is over the limit of ${LIMITS[name]}, built with ${builtWith()}`);
}
