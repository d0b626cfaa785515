import { startServer } from "./programs.mjs";
import { scratchFolder } from "./scratch.mjs";
import { drive } from "./webdriver.mjs";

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

function startDriver(t) {
  return startServer(t, "geckodriver", ["--host", "127.0.0.1", "--port", "0", "--websocket-port", "0"], {
    env: { HOME: scratchFolder(), MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  });
}

export function driveFirefox(t) {
  return drive(t, startDriver, { "moz:firefoxOptions": { args: ["--headless"], prefs: OFFLINE } });
}
