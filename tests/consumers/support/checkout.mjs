import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { basename, relative } from "node:path";
import { ROOT } from "../../../scripts/shell.mjs";
import { run } from "./programs.mjs";
import { scratchFolder } from "./scratch.mjs";

const LEFT_OUT = [".git", "node_modules", "target", "corpus"];

/** A copy of the working tree with its dist/, but without history, dependencies, compiler output or fuzz inputs. */
export function copyCheckout() {
  const copy = scratchFolder();
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !LEFT_OUT.includes(basename(relative(ROOT, path))) });
  return copy;
}

/** A repository of the working tree, so that uncommitted work is tested too. Git ignores dist/. */
export async function commitCheckout() {
  const cwd = copyCheckout();
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args) => run("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd });
  await git("init");
  await git("add", "--all");
  await git("commit", "--no-verify", "--message", "Working tree");
  assert.equal((await git("ls-files", "dist")).stdout, "");
  return cwd;
}
