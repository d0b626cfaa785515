// WebKitGTK: Safari's engine, in the small browser that comes with it.
import { once } from "node:events";
import { createServer } from "node:net";
import { startProgram } from "./programs.mjs";
import { scratchFolder } from "./scratch.mjs";
import { drive } from "./webdriver.mjs";

/** WebKitWebDriver prints nothing, so it cannot be left to choose. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDriver(t) {
  const display = await startProgram(t, "Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"], {
    ready: (log) => log.match(/^(\d+)\n/m)?.[1],
  });
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  return startProgram(t, "WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    env: { DISPLAY: `:${display}`, GDK_BACKEND: "x11", HOME: scratchFolder() },
    ready: () =>
      fetch(`${origin}/status`).then(
        () => origin,
        () => null,
      ),
  });
}

export function driveWebKit(t) {
  return drive(t, startDriver);
}
