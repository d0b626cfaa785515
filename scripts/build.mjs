// `npm run build`: writes dist/ and www/dist/.
import { buildNotices } from "./build/notices.mjs";
import { buildWasm } from "./build/wasm.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ensureRust } from "./setup/rust.mjs";

ensurePackages();
ensureRust();
await buildWasm();
// package.mjs and page.mjs import npm packages, which may have been installed just now.
await (await import("./build/package.mjs")).buildPackage();
buildNotices();
await (await import("./build/page.mjs")).buildPage();
