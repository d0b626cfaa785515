import assert from "node:assert/strict";
import axe from "axe-core";
import { blankRows, DESKTOP, PHONE, pageTest } from "./editor.mjs";

const STATES = {
  valid: ({ open }) => open("?board=XXX/OOX/OOX"),
  "proof game": ({ button }) => button("Show a proof game").click(),
  "invalid, with four reasons": ({ open }) => open("?board=XXXXXX/OOO.../....../XXXX../...OOO"),
  "fix preview": ({ button }) => button("Preview").click(),
  "refused text, with the fields for symbols": ({ paste }) => paste("XO?"),
  "a text of a preset's size": ({ paste }) => paste(blankRows(7, 6).join("/")),
  "a text that wants a width": ({ paste }) => paste("X O X\nO X O"),
  "a record with a bad move": ({ paste }) => paste("1 5 5"),
  "its replay": ({ button }) => button("Replay the moves").click(),
  "a text that may be a board or moves": ({ paste }) => paste("0 1 2"),
  renju: ({ example }) => example("A foul in renju").click(),
  "a foul played": ({ cell }) => cell(8, 8).press("x"),
  "Connect Four": ({ example }) => example("No move order").click(),
  "a fix applied": ({ button }) => button("Apply the fix").press("Enter"),
  "a refused number": ({ setNumber }) => setNumber("Height", 0),
  "marks cut off": ({ setNumber }) => setNumber("Width", 2),
  "a dense proof game": async ({ open, button }) => {
    await open("?board=XXX...../OO......");
    await button("Show a proof game").click();
  },
  "a board that is not drawn": ({ setNumber }) => setNumber("Width", 30),
  "broken link": async ({ open, alert }) => {
    await open("?board=XX....../........&k=none");
    await alert.waitFor();
  },
};

async function violationsOn(page) {
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

// A theme changes colours and a width changes the layout, so neither needs the other's second case.
for (const [colorScheme, device] of Object.entries({ light: DESKTOP, dark: PHONE })) {
  pageTest(
    `axe finds no violation: ${colorScheme}, ${device.viewport.width} px`,
    async (editor) => {
      await editor.page.addInitScript(axe.source);
      for (const [state, reach] of Object.entries(STATES)) {
        await reach(editor);
        assert.deepEqual(await violationsOn(editor.page), [], state);
      }
    },
    { ...device, colorScheme, realTime: true },
  );
}

pageTest("the theme follows the system's setting", async ({ page, open }) => {
  const red = () =>
    page.evaluate(() => Number(getComputedStyle(document.documentElement).backgroundColor.match(/\d+/)));
  await open();
  await page.emulateMedia({ colorScheme: "light" });
  assert.ok((await red()) > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await red()) < 50);
});

pageTest("a live region tells what undo, redo and clear changed", async ({ open, cell, button, setNumber, news }) => {
  await open("?board=X../.../...");
  assert.equal(await news.getAttribute("aria-live"), "polite");
  await cell(2, 3).click();
  await setNumber("Width", 4);
  for (const [name, expected] of [
    ["Undo", "Undone: the game is 3×3 · 3 in a row · X starts."],
    ["Undo", "Undone: row 2, column 3 from O to empty."],
    ["Redo", "Redone: row 2, column 3 from empty to O."],
    ["Clear", "Cleared: row 1, column 1 from X to empty; row 2, column 3 from O to empty."],
  ]) {
    await button(name).click();
    assert.equal(await news.ariaSnapshot(), `- paragraph: ${JSON.stringify(expected)}`);
  }
});

pageTest("alerts are in the page from the start, and are filled after it has loaded", async ({ page, open, alert }) => {
  await page.addInitScript(() => {
    addEventListener("load", () => {
      window.alertsAtLoad = [...document.querySelectorAll("[role=alert]")].map((box) => box.textContent);
    });
  });
  await open("?k=none");
  assert.match(await alert.innerText(), /The k in this link/);
  assert.deepEqual(await page.evaluate(() => window.alertsAtLoad), ["", ""]);
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await open();
  assert.match(await alert.innerText(), /WebAssembly did not load/);
  assert.deepEqual(await page.evaluate(() => window.alertsAtLoad), ["", ""]);
});

pageTest(
  "in forced colours, the chosen preset and tool stand out, and X is filled where O is hollow",
  async ({ page, open, button, cell }) => {
    const styleOf = (part, name, pseudo) =>
      part.evaluate((element, [n, p]) => getComputedStyle(element, p)[n], [name, pseudo]);
    await open();
    const edges = ["Tic-tac-toe", "Gomoku"].map((name) => styleOf(button(name), "borderTopWidth"));
    assert.deepEqual(await Promise.all(edges), ["3px", "1px"]);
    const rings = ["Auto", "Erase"].map((name) => styleOf(page.locator("#palette").getByText(name), "outlineStyle"));
    assert.deepEqual(await Promise.all(rings), ["solid", "none"]);
    for (const rule of ["gravity=1", "overline=ignored"]) {
      await open(`?board=XO&${rule}`);
      const faces = [1, 2].map((column) => styleOf(cell(1, column), "backgroundColor", "::before"));
      assert.deepEqual(await Promise.all(faces), ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
    }
  },
  { forcedColors: "active" },
);
