// The user cache that holds the tools we install. It is safe to delete: the next build fills it again.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, fail, output, say, WINDOWS, which } from "../shell.mjs";

export const TOOLS =
  process.env.TICTACTOE_TOOLS || join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "tictactoe-validator");

/** Its installer defines a shell function and MAMBA_EXE, and puts nothing on PATH. */
export const MICROMAMBA = [process.env.MAMBA_EXE, which("micromamba")].find((path) => path && existsSync(path));

/** What `micromamba run` does. That needs more programs than a shell, and without them runs on, unactivated. */
const ACTIVATE_AND_RUN = 'steps=$("$0" shell activate --shell posix --prefix "$1"); eval "$steps"; shift; exec "$@"';

/**
 * Takes over the variables that micromamba sets for an environment, for this process and its children.
 * @param {string} micromamba
 * @param {string} folder
 */
function activate(micromamba, folder) {
  const report = [process.execPath, "--print", "JSON.stringify(process.env)"];
  // Told that none is active, it leaves the active one on PATH. That may be where npm comes from.
  const env = { CONDA_SHLVL: "0" };
  const printed = WINDOWS
    ? output(micromamba, ["run", "--prefix", folder, ...report], { env })
    : output("/bin/sh", ["-ec", ACTIVATE_AND_RUN, micromamba, folder, ...report], { env });
  if (!printed) {
    fail(`Could not activate ${folder}. Delete it, or if its path has a space, set TICTACTOE_TOOLS to one without.`);
  }
  // Activation scripts may print before us.
  Object.assign(process.env, JSON.parse(printed.slice(printed.lastIndexOf("\n") + 1)));
}

/**
 * Activates conda-forge packages, after installing them if need be. Both take micromamba.
 * @param {string} name their folder in the cache
 * @param {string[]} packages
 * @returns {boolean} whether they are ready
 */
export function fromCondaForge(name, packages) {
  if (!MICROMAMBA) return false;
  const folder = join(TOOLS, name);
  // Written last, so that an interrupted install is not taken for a finished one.
  const finished = join(folder, ".finished");
  if (!existsSync(finished)) {
    say(`Installing ${packages.join(", ")} from conda-forge into ${folder} (about a minute, once)`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(TOOLS, { recursive: true });
    const options = ["--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge"];
    if (!attempt(MICROMAMBA, ["create", ...options, ...packages])) return false;
    writeFileSync(finished, "");
  }
  activate(MICROMAMBA, folder);
  return true;
}
