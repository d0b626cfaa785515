import assert from "node:assert/strict";
import { builtWith } from "../../../scripts/build/wasm.mjs";
import { BUDGETS } from "../../../scripts/size.mjs";

/** Sizes vary with the compiler, so a failure names it. */
export function assertWithinBudget(name, size) {
  assert.ok(size <= BUDGETS[name], `${size} bytes is over the budget of ${BUDGETS[name]}, built with ${builtWith()}`);
}
