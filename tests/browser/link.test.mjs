import assert from "node:assert/strict";
import { blankRows, pageTest, server } from "./editor.mjs";

// People keep links. Add to this list, and never change a line of it.
const STORED_LINKS = [
  ["", ".../.../...", 3, "X"],
  ["?board=XXX/OO./...", "XXX/OO./...", 3, "X"],
  ["?board=XXX/OO./...&k=5&first=O", "XXX/OO./...", 5, "O"],
  ["?first=either", ".../.../...", 3, "either"],
  ["?k=2048", ".../.../...", 2048, "X"],
  ["?board=.XXX/OXXO/OXOO", ".XXX/OXXO/OXOO", 3, "X"],
  ["?board=..../....&k=4", "..../....", 4, "X"],
  ["?board=XO..X.O.X", "XO..X.O.X", 3, "X"],
  ["?board=X/O/./X&k=2", "X/O/./X", 2, "X"],
  ["?board=X/O/././X/./O/./X", "X/O/././X/./O/./X", 3, "X"],
  ["?board=.&k=1", ".", 1, "X"],
  ["?board=..../XO..&k=4&first=O&gravity=1", "..../XO..", 4, "O", "gravity"],
  ["?k=2&overline=ignored", ".../.../...", 2, "X", "exact"],
  ["?board=XO.../.....&k=5&renju=1", "XO.../.....", 5, "X", "renju"],
];

pageTest("stored links are read, and written back letter for letter", async (editor) => {
  const { page, open, alert, board, cell, undo, query } = editor;
  for (const [link, rows, k, first, rule = "none"] of STORED_LINKS) {
    await open(link);
    assert.equal(await board(), rows);
    assert.equal(await page.getByLabel("In a row").inputValue(), String(k));
    assert.equal(await page.getByLabel("Who starts").inputValue(), first);
    assert.equal(await page.getByLabel("Special rule").inputValue(), rule);
    assert.equal(await alert.count(), 0);
    await cell(1, 1).press("Enter");
    assert.notEqual(await query(), link);
    await undo();
    assert.equal(await query(), link);
  }
});

pageTest("escapes, case, order, defaults and unknown fields make no difference", async ({ alert, open, board }) => {
  await open("?from=mail&first=X&k=3&gravity=0&overline=wins&renju=0&board=xO.%2F.X.%2F..%2E#top");
  assert.equal(await board(), "XO./.X./...");
  assert.equal(await alert.count(), 0);
});

pageTest("edits add no history entries", async ({ page, open, cell, query }) => {
  await open();
  const entries = await page.evaluate(() => history.length);
  for (const column of [1, 2]) await cell(1, column).click();
  assert.equal(await query(), "?board=XO./.../...");
  assert.equal(await page.evaluate(() => history.length), entries);
});

pageTest("the address catches up after the browser has refused to change it", async (editor) => {
  const { page, open, cell, board, query } = editor;
  await open();
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await cell(1, 1).click();
  assert.equal(await board(), "X../.../...");
  assert.equal(await query(), "");
  await page.evaluate(() => delete history.replaceState);
  await editor.pause();
  assert.equal(await query(), "?board=X../.../...");
});

pageTest("a broken link shows a message and a usable board", async ({ page, open, alert, cell, board }) => {
  for (const [link, message, rows] of [
    ["?board=XXX/OO/...", /board in this link cannot be read/, ".../.../..X"],
    ["?board=", /board in this link cannot be read/, ".../.../..X"],
    ["?board=%E0%A4%A", /board in this link cannot be read/, ".../.../..X"],
    [`?board=${blankRows(1, 2049).join("/")}`, /board in this link cannot be read/, ".../.../..X"],
    ["?board=O../.../...&k=0", /The k in this link/, "O../.../..X"],
    ["?k=2049&first=Z", /The k in this link.*The first in this link/, ".../.../..X"],
    ["?gravity=yes&overline=no", /The gravity in this link.*The overline/, ".../.../..X"],
    ["?board=.../.../X..&gravity=1&overline=ignored", /rules in this link do not go together/, ".../.../X.O"],
    ["?k=4&renju=1", /Renju does not go with/, ".../.../..X"],
    ["?first=O&renju=1", /Renju does not go with/, ".../.../..O"],
    ["?board=.../.../X..&gravity=1&renju=1", /rules in this link do not go together/, ".../.../X.O"],
    ["?board=<i>a</i>&k=<i>&first=<i>", /rows of X, O and dots/, ".../.../..X"],
  ]) {
    await open(link);
    assert.match(await alert.innerText(), message);
    assert.equal(await page.locator("i").count(), 0);
    await cell(3, 3).press("Enter");
    assert.equal(await board(), rows);
    assert.equal(await alert.count(), 0);
  }
});

pageTest("a link holds 4,096 cells, and says so past that", async ({ page, open, textBox, query, button, verdict }) => {
  await open();
  await textBox.fill(blankRows(64, 64).join("\n"));
  assert.equal(await query(), `?board=${blankRows(64, 64).join("/")}`);
  await page.reload();
  assert.match(await verdict.innerText(), /64×64/);
  assert.doesNotMatch(await verdict.innerText(), /too large for a link/);
  await textBox.fill(blankRows(65, 64).join("\n"));
  assert.equal(await query(), "");
  assert.match(await verdict.innerText(), /too large for a link, so a reload loses it/);
  await button("Copy link").click();
  assert.ok(await page.getByText("A link holds up to 4096 cells").isVisible());
});

pageTest("renju in a link brings its k, and is off on a board too large for it", async ({ open, verdict, alert }) => {
  await open("?renju=1");
  assert.match(await verdict.innerText(), /5 in a row · renju/);
  assert.equal(await alert.count(), 0);
  await open(`?board=${".".repeat(26)}&k=5&renju=1`);
  assert.match(await alert.innerText(), /Renju does not go with/);
  assert.doesNotMatch(await verdict.innerText(), /renju/);
});

pageTest("a link that is pasted into the text box opens its board and rules, as one undo step", async (editor) => {
  const { open, type, pasteAtEnd, query, textBox, alert, undo } = editor;
  await open();
  await type("XO/O");
  for (const [link, expected] of [
    [` ${server.url}?board=..../XO.%2E&k=4&first=O&gravity=1#top\n`, "?board=..../XO..&k=4&first=O&gravity=1"],
    ["https://example.org/copy/?board=XO...&k=5&renju=1", "?board=XO...&k=5&renju=1"],
    [server.url, ""],
    ["?board=X../.../...&k=none", "?board=X../.../..."],
  ]) {
    await pasteAtEnd(link);
    assert.equal(await query(), expected);
    assert.equal(await alert.count(), link.endsWith("none") ? 1 : 0);
  }
  assert.equal(await textBox.inputValue(), "X..\n...\n...");
  for (let step = 0; step < 4; step++) await undo();
  assert.equal(await textBox.inputValue(), "XO/O");
});

pageTest("a link is taken out of what stands around it", async ({ open, paste, query, alert, button }) => {
  const wrappers = [
    (link) => `<${link}>`,
    (link) => `"${link}",`,
    (link) => `'${link}'`,
    (link) => `“${link}”`,
    (link) => `\`${link}\``,
    (link) => `[my board](${link}).`,
    (link) => `[${link.slice(0, -4)}…](${link})`,
    (link) => `[here](${link})and there`,
    (link) => `[here](${link} "a title")`,
    (link) => link.replace("&gravity", "\n&gravity"),
    (link) => link.replace("&gravity", "&gra\nvity"),
    (link) => `**${link}**`,
    (link) => `${link}.`,
    (link) => `Is this right?\nSee ${link}. Thanks (or ${link})!`,
    (link) => `<a href="${link.replaceAll("&", "&amp;")}">here</a>`,
  ];
  await open();
  for (const [written, expected = written] of [
    ["?board=X.../....&k=4&gravity=1"],
    ["?board=XO./.X./..."],
    ["?board=XO.%2E", "?board=XO.."],
  ]) {
    for (const wrap of wrappers) {
      await paste(wrap(server.url + written));
      assert.deepEqual([await query(), await alert.count()], [expected, 0], wrap(written));
      await button("Undo").click();
    }
  }
});

pageTest("two links, or another site's beside a board, are text like any other", async ({ open, paste, textBox }) => {
  await open();
  for (const text of [`${server.url}?k=2 or ${server.url}?k=4`, "From https://example.org/s?k=2\nX..\n.O.\n..."]) {
    await paste(text);
    assert.equal(await textBox.inputValue(), text);
  }
});
