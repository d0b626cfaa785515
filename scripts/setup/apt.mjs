// System packages, for the browsers that no user cache can hold.
import { attempt, which } from "../shell.mjs";

/**
 * Installs Debian packages if we run as root, as on a CI machine. The caller checks whether it has what it needs.
 * @param {string[]} packages
 */
export function fromApt(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  const options = { env: { DEBIAN_FRONTEND: "noninteractive" } };
  attempt("apt-get", ["update", "-qq"], options);
  attempt("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], options);
}
