// Bundles the npm package into dist/.
import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { ROOT, runPackage, say } from "../shell.mjs";
import { embeddedFile, GENERATED, generateModules } from "./generate.mjs";
import { wasmFile } from "./wasm.mjs";

const DIST = join(ROOT, "dist");
/** The wasm modules that an entry can run on, with their names in dist/. */
const WASM_NAMES = { main: "tictactoe-validator.wasm", game: "tictactoe-validator-game.wasm" };
/** The declarations that the entries need. */
const PUBLIC_TYPES = [
  "entries",
  "testing",
  ...["types", "game-types", "options/presets", "calls/boards", "calls/moves", "calls/batch"].map(
    (name) => `${name}.d.ts`,
  ),
];
/** The declarations that package.json names, and where each leads. */
const TYPE_PATHS = {
  "index.d.ts": "./entries/index.js",
  "slim.d.ts": "./entries/slim.js",
  "testing.d.ts": "./entries/testing.js",
  "game/index.d.ts": "../entries/game.js",
};
const WASM_TYPES = `/** On a host that imports a .wasm file as a compiled module, as workerd does. Pass it to \`init\`. */
declare const compiled: object;
export default compiled;
`;

/**
 * dist/cjs has a package.json of its own, so in a linked install its files cannot find the package by name.
 * @type {import("esbuild").Plugin}
 */
const MAIN_BY_PATH = {
  name: "main-by-path",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^tictactoe-validator$/ }, () => ({ path: "./index.js", external: true })),
};

/** @type {import("esbuild").BuildOptions[]} */
const FORMATS = [
  { format: "esm" },
  // Node reads the names that a CommonJS file exports from a hint that esbuild writes only for this platform.
  { format: "cjs", platform: "node", plugins: [MAIN_BY_PATH] },
];

/**
 * @param {string} entry a file in src/js/entries
 * @param {keyof typeof WASM_NAMES} module
 * @param {string} source the file in src/js/instance/source that supplies the wasm
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, module, source, outfile, options) {
  await build({
    absWorkingDir: ROOT,
    entryPoints: [`src/js/entries/${entry}.ts`],
    outfile: join(DIST, outfile),
    bundle: true,
    target: "es2021",
    // With no tsconfig, its paths do not override the aliases.
    tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: false } },
    alias: {
      ...GENERATED,
      "#source": join(ROOT, `src/js/instance/source/${source}.ts`),
      "#embedded": embeddedFile(module),
      "#wasm": `../${WASM_NAMES[module]}`,
    },
    define: { IS_GAME_ENTRY: String(module === "game") },
    external: ["tictactoe-validator", "*.wasm"],
    inject: ["src/js/utf8.ts"],
    ...options,
  });
}

export async function buildPackage() {
  say("Bundling the package into dist/");
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const [module, name] of Object.entries(WASM_NAMES)) copyFileSync(wasmFile(module), join(DIST, name));
  await generateModules(Object.keys(WASM_NAMES));

  for (const options of FORMATS) {
    await bundle("index", "main", "embedded", `${options.format}/index.js`, options);
    await bundle("game", "game", "embedded", `${options.format}/game.js`, options);
    await bundle("slim", "main", "given", `${options.format}/slim.js`, options);
    await bundle("testing", "main", "given", `${options.format}/testing.js`, options);
  }
  await bundle("index", "main", "workerd", "esm/workerd.js", { format: "esm" });
  await bundle("game", "game", "workerd", "esm/game-workerd.js", { format: "esm" });
  await bundle("index", "main", "embedded", "tictactoe-validator.min.js", {
    format: "iife",
    globalName: "TicTacToeValidator",
    minify: true,
  });

  const types = join(ROOT, "target/types");
  rmSync(types, { recursive: true, force: true });
  runPackage("typescript/bin/tsc", ["--project", "src/js", "--outDir", types]);
  for (const format of ["esm", "cjs"]) {
    for (const name of PUBLIC_TYPES) cpSync(join(types, name), join(DIST, format, name), { recursive: true });
    for (const [path, entry] of Object.entries(TYPE_PATHS)) {
      mkdirSync(dirname(join(DIST, format, path)), { recursive: true });
      writeFileSync(join(DIST, format, path), `export * from "${entry}";\n`);
    }
    writeFileSync(join(DIST, format, "wasm.d.ts"), WASM_TYPES);
  }
  writeFileSync(join(DIST, "cjs/package.json"), `${JSON.stringify({ type: "commonjs", sideEffects: false })}\n`);
}
