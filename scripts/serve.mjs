// Serves www/dist/ on loopback, for `npm start`, the browser tests and the benchmark.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "./shell.mjs";

const HOST = "127.0.0.1";
const ANY_FREE_PORT = 0;
const PLAIN_FILE_NAME = /^[\w-]+\.\w+$/;
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".svg", "image/svg+xml"],
  [".txt", "text/plain; charset=utf-8"],
]);

/**
 * @param {string} base
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 */
async function respond(base, request, response) {
  const [path = ""] = (request.url ?? "").split("?");
  const name = path.slice(base.length) || "index.html";
  // The folder is flat, so a request never needs to name another one.
  const type = path.startsWith(base) && PLAIN_FILE_NAME.test(name) && TYPES.get(extname(name));
  const body = type && (await readFile(join(ROOT, "www/dist", name)).catch(() => null));
  if (body) response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  else response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
}

/**
 * @param {{ port?: number, base?: string }} [options] A port that is busy or forbidden gives way to a free one. `base`
 *   is the page's path, with a slash at each end.
 * @returns {Promise<{ url: string, port: number, close: () => Promise<void> }>}
 */
export async function servePage({ port = ANY_FREE_PORT, base = "/" } = {}) {
  const server = createServer((request, response) => respond(base, request, response));
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    await once(server.listen(ANY_FREE_PORT, HOST), "listening");
  }
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://${HOST}:${address.port}${base}`,
    port: address.port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
