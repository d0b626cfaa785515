// Wasm memory never shrinks, so the app keeps what a call adds, until the instance is let go. The tests run from the
// least growth to the most.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { isValid, proofGame, repair, validate, validateBatch, validateGame, validateMove } from "tictactoe-validator";
import { footprint, instances } from "./support/instances.mjs";

isValid([]);

function growthDuring(work) {
  const before = footprint();
  work();
  assert.equal(footprint().instances, before.instances);
  return footprint().bytes - before.bytes;
}

test("a batch of any length needs no more memory than a short one", () => {
  for (const side of [3, 4, 15]) {
    const check = (bytes) => validateBatch(new Uint8Array(bytes), { k: 3, width: side, height: side });
    assert.ok(growthDuring(() => check(3600 * 100)) <= 2 ** 18);
    assert.equal(
      growthDuring(() => check(3600 * 3000)),
      0,
      `${side}×${side}`,
    );
  }
});

test("repeated calls leak nothing", () => {
  const boards = [["XXX", "OO.", "..."], ["XXXX", "OOO."], "XO?/.../...", null];
  const rounds = (count) => {
    for (let round = 0; round < count; round++) {
      for (const call of [isValid, validate, proofGame, repair]) call(boards[round % 4], { k: 3 });
      validateMove(boards[0], boards[round % 4]);
      validateGame([4, 0, round % 10]);
    }
  };
  rounds(100);
  assert.equal(
    growthDuring(() => rounds(20_000)),
    0,
  );
});

test("checking boards of 2048×2048 adds at most 32 MiB, which the next call finds ready", () => {
  const drawn = Array.from({ length: 2048 }, (_, row) => (row % 2 ? "OOXX" : "XXOO").repeat(512));
  const growth = growthDuring(() => {
    assert.equal(isValid(drawn, { k: 5 }), true);
    assert.equal(validate(drawn, { k: 5 }).status, "draw");
    assert.equal(validate(drawn, { k: 2 }).status, "unreachable");
    assert.equal(validate(Array(2048).fill("X".repeat(2048)), { k: 1000 }).status, "unreachable");
  });
  assert.ok(growth <= 32 * 2 ** 20, `${growth / 2 ** 20} MiB`);
});

test("the memory for a text of 32 Mi characters is given back", async () => {
  assert.equal(validate("XO./.X./O..".padEnd(2 ** 25, "\n"), { k: 3 }).status, "ongoing");
  assert.ok(footprint().bytes > 2 ** 25);
  const memory = new WeakRef(instances.pop().memory);
  // A WeakRef holds on until the current task ends.
  await setImmediate();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  assert.equal(memory.deref(), undefined);
  assert.equal(validate("XO./.X./O..").status, "ongoing");
  assert.ok(footprint().bytes < 2 * 2 ** 20);
});
