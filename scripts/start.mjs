// `npm start`: installs what is missing, builds, and serves the page.
import { fail, say } from "./shell.mjs";

const wanted = Number(process.env.PORT || 8080);
if (!Number.isInteger(wanted) || wanted < 0 || wanted > 65535) {
  fail(`PORT must be a whole number from 0 to 65535, but is "${process.env.PORT}".`);
}

await import("./build.mjs");
// This imports an npm package, which may have been installed just now.
const { servePage } = await import("./serve.mjs");

const { url, port } = await servePage({ port: wanted });
if (wanted !== 0 && port !== wanted) say(`Port ${wanted} is not free, so the page uses ${port}`);
console.log(`\nThe page is at ${url}\nPress Ctrl+C to stop.`);
