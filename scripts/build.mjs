// `npm run build`: writes dist/ and www/dist/.
import { buildWasm } from "./build/wasm.mjs";
import { ensurePackages } from "./setup/packages.mjs";

ensurePackages();
buildWasm();
// These import npm packages, which may have been installed just now.
await (await import("./build/package.mjs")).buildPackage();
await (await import("./build/page.mjs")).buildPage();
