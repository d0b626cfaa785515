// `npm run test:consumers`: installs what is missing, builds, and tries the package in the environments that `npm test` leaves out.
import { filesIn } from "./files.mjs";
import { ensurePackages } from "./setup/packages.mjs";
import { ensureBun, ensureCompilers, ensureDeno, ensureFirefox, ensureWebKit } from "./setup/runtimes.mjs";
import { run, say } from "./shell.mjs";

ensurePackages();
(await import("./setup/chromium.mjs")).ensureChromium();
ensureDeno();
ensureBun();
ensureCompilers();
ensureFirefox();
ensureWebKit();
await import("./build.mjs");

say("Installing the package into small apps in the temporary folder, each with its own npm packages (a few minutes)");
const tests = filesIn("tests/consumers/full", /\.test\.mjs$/);
// One at a time: Next.js and the Rust compiler each take every core.
run(process.execPath, ["--test", "--test-concurrency=1", "--test-reporter=spec", ...tests]);
say("All consumers passed");
