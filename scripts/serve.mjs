// Serves the built page on loopback, for `npm start`, the browser tests and the benchmark.
import { join } from "node:path";
import { context } from "esbuild";
import { ROOT } from "./shell.mjs";

const HOST = "127.0.0.1";
const ANY_FREE_PORT = 0;

/**
 * @param {{ port?: number, inFolder?: boolean }} [options] A port that is busy or forbidden gives way to a free one.
 *   `inFolder` puts the page at /dist/, to show that it does not need a site's root.
 * @returns {Promise<{ url: string, port: number, close: () => Promise<void> }>}
 */
export async function servePage({ port: wanted = ANY_FREE_PORT, inFolder = false } = {}) {
  const esbuild = await context({});
  const site = { host: HOST, servedir: join(ROOT, inFolder ? "www" : "www/dist") };
  const { port } = await esbuild
    .serve({ ...site, port: wanted })
    .catch(() => esbuild.serve({ ...site, port: ANY_FREE_PORT }));
  return { url: `http://${HOST}:${port}/${inFolder ? "dist/" : ""}`, port, close: esbuild.dispose };
}
