import assert from "node:assert/strict";
import { after, test } from "node:test";
import { servePage } from "../../scripts/serve.mjs";

const server = await servePage();
after(() => server.close());

test("the server gives the built page, and none of the sources", async () => {
  const statuses = { "": 200, "?board=X/O": 200, "icon.svg": 200, "src/main.ts": 404, "package.json": 404 };
  for (const [path, status] of Object.entries(statuses)) {
    assert.equal((await fetch(server.url + path, { method: "HEAD" })).status, status, path);
  }
});

test("a busy port gives way to a free one", async (t) => {
  const second = await servePage({ port: server.port });
  t.after(() => second.close());
  assert.notEqual(second.port, server.port);
  assert.match(await (await fetch(second.url)).text(), /<title>Tic-tac-toe validator/);
});
