// Playwright drives only its own builds of Firefox and WebKit, so this speaks WebDriver to the stock ones.

const PATIENCE_MS = 180_000;

async function send(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

/** WebDriver's codes for keys that type no character. Control stays down to the end of its text. */
export const KEY = {
  enter: "\uE007",
  control: "\uE009",
  home: "\uE011",
  up: "\uE013",
  right: "\uE014",
  down: "\uE015",
};

/**
 * Opens a browser for the length of test `t`. `startDriver(t)` resolves to the origin of its WebDriver server.
 * Resolves to what a person can do in it. Elements are CSS selectors.
 */
export async function drive(t, startDriver, options = {}) {
  let session;
  // Hooks run in order, and a browser outlives a driver that is stopped first.
  t.after(() => session && send("DELETE", session));
  const driver = await startDriver(t);
  const alwaysMatch = { timeouts: { implicit: PATIENCE_MS }, ...options };
  const { sessionId, capabilities } = await send("POST", `${driver}/session`, { capabilities: { alwaysMatch } });
  session = `${driver}/session/${sessionId}`;
  t.diagnostic(`${capabilities.browserName} ${capabilities.browserVersion}`);

  async function find(selector) {
    const found = await send("POST", `${session}/element`, { using: "css selector", value: selector });
    return `${session}/element/${Object.values(found)[0]}`;
  }
  return {
    open: (url) => send("POST", `${session}/url`, { url }),
    url: () => send("GET", `${session}/url`),
    click: async (selector) => send("POST", `${await find(selector)}/click`, {}),
    type: async (selector, text) => send("POST", `${await find(selector)}/value`, { text }),
    read: async (selector, property) => send("GET", `${await find(selector)}/property/${property}`),
  };
}

/** A function from a URL to the text of that page's <output> in `browser`. */
export function outputReader(browser) {
  return async (url) => {
    await browser.open(url);
    return browser.read("output:not(:empty)", "textContent");
  };
}
