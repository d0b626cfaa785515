// Loads every entry in both formats, then calls one, and prints what each step did to its surroundings.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const ENTRIES = ["", "/game", "/slim", "/testing"].map((path) => `tictactoe-validator${path}`);

let effects = [];
for (const name of ["WebAssembly", "TextEncoder", "TextDecoder", "fetch", "setTimeout", "queueMicrotask"]) {
  const value = globalThis[name];
  Object.defineProperty(globalThis, name, {
    get() {
      effects.push(`used ${name}`);
      return value;
    },
  });
}

async function effectsOf(step) {
  const before = Reflect.ownKeys(globalThis);
  effects = [];
  await step();
  const added = Reflect.ownKeys(globalThis).filter((key) => !before.includes(key));
  return [...new Set(effects), ...added.map((key) => `added ${String(key)}`)];
}

const result = {
  import: await effectsOf(() => Promise.all(ENTRIES.map((entry) => import(entry)))),
  require: await effectsOf(() => ENTRIES.map((entry) => require(entry))),
  call: await effectsOf(() => require("tictactoe-validator").isValid("X../.../...")),
};
console.log(JSON.stringify(result));
