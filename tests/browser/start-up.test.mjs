import assert from "node:assert/strict";
import { pageTest } from "./editor.mjs";

function serveWithPolicy(page, policy) {
  return page.route("**/", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
}

pageTest(
  "with JavaScript off, the page says so",
  async ({ page, open, textBox }) => {
    await open();
    assert.match(await page.locator("main").innerText(), /needs JavaScript/);
    assert.ok(await textBox.isHidden());
  },
  { javaScriptEnabled: false, realTime: true },
);

pageTest("with no WebAssembly, the page says so", async ({ page, open, textBox, alert }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await open("?board=X../.../...");
  assert.match(await alert.innerText(), /WebAssembly did not load.*missing or switched off/);
  assert.ok(await textBox.isHidden());
});

pageTest("when a policy forbids WebAssembly, the page says what to allow", async ({ page, open, alert }) => {
  await serveWithPolicy(page, "default-src 'self'");
  await open();
  assert.match(await alert.innerText(), /wasm-unsafe-eval/);
});

pageTest("the page works under the documented policy", async ({ page, open, cell, verdict }) => {
  await serveWithPolicy(page, "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'");
  await open();
  await cell(1, 1).click();
  assert.match(await verdict.innerText(), /^Valid: O to move/);
});

pageTest("the footer leads to the licences of the code in the page", async ({ page, open }) => {
  await open();
  const address = await page.getByRole("link", { name: "Licences" }).evaluate((link) => link.href);
  assert.match(await (await page.request.get(address)).text(), /Permission is hereby granted/);
});
