import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium } from "../../../scripts/setup/chromium.mjs";
import { openChromium } from "../support/chromium.mjs";
import { assertAnswers } from "../support/expected.mjs";
import { run, startServer } from "../support/programs.mjs";
import { installApp } from "../support/project.mjs";

const NEXT = "node_modules/next/dist/bin/next";

test("Next.js", async (t) => {
  const cwd = await installApp("next");
  await run(process.execPath, [NEXT, "build"], { cwd });
  const origin = await startServer(t, process.execPath, [NEXT, "start", "--hostname", "127.0.0.1", "--port", "0"], {
    cwd,
  });
  const read = await openChromium(t);
  const fetchText = async (path) => (await fetch(origin + path)).text();

  await t.test("server component", async () => assertAnswers(await read(`${origin}/server`)));
  await t.test("client component, prerendered", async () => assert.match(await fetchText("/client"), /<h1>won<\/h1>/));
  await t.test("client component, in the browser", async () => assertAnswers(await read(`${origin}/client`)));
  await t.test("edge route", async () => assertAnswers(await fetchText("/edge")));
  await t.test("the manual's edge route", async () => assert.equal(await fetchText("/status"), "won"));
  await t.test("the manual's React game", async (t) => {
    assert.match(await fetchText("/recipe"), /X is next\./);
    const browser = await launchChromium();
    t.after(() => browser.close());
    const page = await browser.newPage();
    // A click before the scripts have run would be lost.
    await page.goto(`${origin}/recipe`, { waitUntil: "networkidle" });
    for (const cell of [0, 3, 3, 1, 4, 2]) await page.getByRole("button").nth(cell).click();
    await page.getByText("X has won.").waitFor();
    await page.getByRole("button", { name: "Undo" }).click();
    await page.getByText("X is next.").waitFor();
    assert.equal((await page.getByRole("button").allTextContents()).join(""), "XX.OO....Undo");
  });
});
