// Running other programs from a test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { withoutShell } from "../../../scripts/shell.mjs";

/** Only there to end a hang: the longest step compiles the crate on a busy machine. */
const LONGEST_RUN_MS = 20 * 60_000;
const POLL_MS = 50;

const NO_TELEMETRY = {
  DENO_NO_UPDATE_CHECK: "1",
  DO_NOT_TRACK: "1",
  NEXT_TELEMETRY_DISABLED: "1",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

function launch(command, args, { cwd, env } = {}) {
  const child = spawn(...withoutShell(command, args), {
    cwd,
    env: { ...process.env, ...NO_TELEMETRY, NO_COLOR: "1", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: LONGEST_RUN_MS,
  });
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const log = () => stripVTControlCharacters(printed.stdout + printed.stderr);
  const failure = (ending) => new Error(`${command} ${args.join(" ")} ended with ${ending}:\n${log()}`);
  return { child, printed, log, failure };
}

/** Resolves to `{ stdout, stderr }`, and rejects with both if the program fails. */
export async function run(command, args, options) {
  const { child, printed, failure } = launch(command, args, options);
  const [code, signal] = await once(child, "close");
  if (code !== 0) throw failure(code ?? signal);
  return printed;
}

/**
 * Runs a program for the length of test `t`, and resolves to the first true value of `ready`, which is asked again and
 * again with what the program has printed. Rejects if the program ends first.
 */
export async function startProgram(t, command, args, { ready, ...options }) {
  const { child, log, failure } = launch(command, args, options);
  const ended = once(child, "exit").then(
    ([code, signal]) => failure(code ?? signal),
    (error) => error,
  );
  t.after(() => {
    child.kill();
    return ended;
  });
  for (;;) {
    const answer = await ready(log());
    if (answer) return answer;
    const error = await Promise.race([ended, setTimeout(POLL_MS)]);
    if (error) throw error;
  }
}

/** Starts a server for the length of test `t`. Resolves to its origin, once it has printed one on loopback. */
export async function startServer(t, command, args, { portPattern = /127\.0\.0\.1:(\d+)\D/, ...options } = {}) {
  const port = await startProgram(t, command, args, { ready: (log) => log.match(portPattern)?.[1], ...options });
  return `http://127.0.0.1:${port}`;
}

/** Writes a shell script that stands in for a program. Returns its path. */
export function writeScript(path, script) {
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return path;
}
