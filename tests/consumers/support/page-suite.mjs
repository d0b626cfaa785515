// The parts of the page where browsers differ most: number fields, the range input and the clipboard.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { servePage } from "../../../scripts/serve.mjs";
import { KEY } from "./webdriver.mjs";

const control = (letter) => KEY.control + letter;

/** `browser` is an open one, from webdriver.mjs. */
export async function pageSuite(t, browser) {
  const server = await servePage();
  t.after(() => server.close());
  const { click, type, read } = browser;
  const open = (query) => browser.open(server.url + query);
  /** The address follows an edit a moment later. */
  async function expectQuery(expected) {
    const query = async () => new URL(await browser.url()).search;
    for (let tries = 0; tries < 100 && (await query()) !== expected; tries++) await setTimeout(50);
    assert.equal(await query(), expected);
  }
  async function typeOver(field, text) {
    await type(field, control("a"));
    await type(field, text);
  }
  /** Pastes into a fresh page. The text gets to the clipboard as a person would put it there. */
  async function paste(text) {
    await open("");
    await typeOver("#text", text);
    for (const letter of "ac") await type("#text", control(letter));
    await open("");
    await type("#text", control("v"));
  }

  await t.test("the Game fields lose no mark", async () => {
    const start = "?board=XOX/O.O/XOX";
    await open(start);
    await typeOver("#width", `2${KEY.enter}`);
    await expectQuery("?board=XO/O./XO");
    await type("#width", control("z"));
    assert.equal(await read("#width", "value"), "3");
    await expectQuery(start);

    await type("#height", KEY.down);
    assert.match(await read("#game-message", "textContent"), /cut off 3 marks/);
    await type("#height", control("z"));
    await expectQuery(start);

    // Firefox lets letters into a number field.
    for (const typed of ["0", "abc", "4x"]) {
      await typeOver("#width", typed + KEY.enter);
      assert.equal(await read("#width", "ariaInvalid"), "true", typed);
      await expectQuery(start);
      await type("#width", control("z"));
      assert.equal(await read("#width", "value"), "3", typed);
      await expectQuery(start);
    }
  });

  await t.test("the first click after typing a width counts, and the rules reach the link", async () => {
    await open("");
    await typeOver("#width", "4");
    await click("[data-cell='4']");
    await typeOver("#k", `2${KEY.enter}`);
    await click("#first [value=either]");
    await click("#rule [value=gravity]");
    await expectQuery("?board=..../.X../....&k=2&first=either&gravity=1");
  });

  await t.test("the first click after typing a number reaches a button that the number moves", async () => {
    await open("?board=XO./.X./..O");
    await typeOver("#width", "2");
    await click("#open-proof");
    assert.match(await read("#caption", "textContent"), /^Move 3 of 3/);
    await typeOver("#height", "1");
    await click("#copy-text");
    assert.match(await read("#verdict", "textContent"), /cut off 2 marks/);
  });

  await t.test("a pasted record is played, in the notation that is chosen", async () => {
    await paste("5 1 5");
    await expectQuery("?board=O../.X./...");
    assert.match(await read("#verdict", "textContent"), /^Not valid: move 3/);
    await click("#notation option:nth-child(5)");
    await expectQuery("?board=.O./..X/...");
  });

  await t.test("a pasted text is read again at a new width", async () => {
    await paste("X..O..........XO");
    await typeOver("#width", `8${KEY.enter}`);
    await expectQuery("?board=X..O..../......XO");
  });

  await t.test("a pasted link is taken out of what stands around it", async () => {
    const query = "?board=X.../....&k=4&gravity=1";
    for (const text of [`<${server.url}${query}>`, `See [this](${server.url}${query}).`, `${server.url}${query}.`]) {
      await paste(text);
      await expectQuery(query);
      assert.equal(await read("#text", "value"), "X...\n....");
    }
  });

  await t.test("the scrubber follows keys and clicks", async () => {
    await open("?board=XX./OO./...");
    await click("#open-proof");
    await type("#scrubber", KEY.home + KEY.right);
    assert.match(await read("#caption", "textContent"), /^Move 1 of 4/);
    await click("#scrubber");
    assert.match(await read("#caption", "textContent"), /^Move 2 of 4/);
  });

  await t.test("a copied board pastes back, over the dots, as one undo step", async () => {
    await open("?board=XO..X.O.X");
    await click("#copy-text");
    assert.equal(await read("#copy-message:not(:empty)", "textContent"), "Text copied.");
    await open("");
    await type("#text", control("v"));
    await expectQuery("?board=XO..X.O.X");
    await type("#text", "[");
    assert.equal(await read("#text", "ariaInvalid"), "true");
    await type("#text", control("z"));
    assert.equal(await read("#text", "ariaInvalid"), "false");
    await expectQuery("?board=XO..X.O.X");
    await type("#text", control("z"));
    await expectQuery("");
  });
}
