// Finds or installs the programs that only the consumer tests run.
import { fail, output, say, which } from "../shell.mjs";
import { fromApt } from "./apt.mjs";
import { fromCondaForge } from "./tools.mjs";

/**
 * Puts programs on PATH: the pinned versions where micromamba can install them, or else the user's own.
 * @param {Record<string, string>} versions by the name of the program, which is also its conda-forge package
 * @param {string} source where to get them by hand
 */
function ensure(versions, source) {
  const pins = Object.entries(versions);
  const packages = pins.map((pin) => pin.join("="));
  if (fromCondaForge(pins.flat().join("-"), packages)) return;
  const missing = Object.keys(versions).filter((program) => !which(program));
  if (missing.length === 0) return;
  fail(`Could not install ${missing.join(" and ")}. Install from ${source}, add to PATH, then try again.`);
}

export function ensureDeno() {
  ensure({ deno: "2.8.0" }, "https://deno.com");
}

export function ensureBun() {
  ensure({ bun: "1.3.11" }, "https://bun.sh");
}

/** For the grader's harnesses, which are meant for whatever a visitor has. So the user's own come first. */
export function ensureCompilers() {
  const packages = { python3: "python=3.12", javac: "openjdk=21", "g++": "gxx=14" };
  for (const [program, pin] of Object.entries(packages)) {
    if (output(program, ["--version"]) !== null) continue;
    if (fromCondaForge(pin.replace("=", "-"), [pin])) continue;
    fail(`Could not install ${program}. Install it (Debian: sudo apt-get install python3 default-jdk g++).`);
  }
}

export function ensureFirefox() {
  ensure(
    { firefox: "157", geckodriver: "0.37.1" },
    "https://www.firefox.com and https://github.com/mozilla/geckodriver/releases",
  );
  // conda-forge's build uses the system's libraries.
  if (output("firefox", ["--version"]) === null) {
    fail(
      "Firefox does not start. Install its libraries (Debian: sudo apt-get install libgtk-3-0 libasound2 libx11-xcb1).",
    );
  }
}

/** WebKitGTK has no headless mode, so it also needs an X server that draws to memory. */
export function ensureWebKit() {
  const isThere = () => which("WebKitWebDriver") && which("Xvfb");
  if (isThere()) return;
  const packages = ["webkit2gtk-driver", "xvfb"];
  say("Installing WebKit for the consumer tests (about a minute, once)");
  fromApt(packages);
  if (!isThere()) fail(`Could not install WebKit. Install it (Debian: sudo apt-get install ${packages.join(" ")}).`);
}
