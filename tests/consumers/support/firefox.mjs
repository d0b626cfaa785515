// Playwright drives only its own build of Firefox, so this speaks WebDriver to geckodriver.
import { startServer } from "./programs.mjs";
import { scratchFolder } from "./scratch.mjs";

const PATIENCE_MS = 180_000;

const OFFLINE = {
  "app.normandy.enabled": false,
  "app.update.enabled": false,
  "browser.region.network.url": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

async function send(method, url, body) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`Firefox: ${value.error}: ${value.message}`);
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

/** Opens Firefox for the length of test `t`. Resolves to what a person can do in it. Elements are CSS selectors. */
export async function driveFirefox(t) {
  let session;
  // Hooks run in order, and Firefox outlives a driver that is stopped first.
  t.after(() => session && send("DELETE", session));
  const driver = await startServer(t, "geckodriver", ["--host", "127.0.0.1", "--port", "0", "--websocket-port", "0"], {
    env: { HOME: scratchFolder(), MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
  const alwaysMatch = {
    timeouts: { implicit: PATIENCE_MS },
    "moz:firefoxOptions": { args: ["--headless"], prefs: OFFLINE },
  };
  const { sessionId, capabilities } = await send("POST", `${driver}/session`, { capabilities: { alwaysMatch } });
  session = `${driver}/session/${sessionId}`;
  t.diagnostic(`Firefox ${capabilities.browserVersion}`);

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

/** Opens Firefox for the length of test `t`. Resolves to a function from a URL to the text of that page's <output>. */
export async function openFirefox(t) {
  const firefox = await driveFirefox(t);
  return async (url) => {
    await firefox.open(url);
    return firefox.read("output:not(:empty)", "textContent");
  };
}
