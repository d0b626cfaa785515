import { test } from "node:test";
import { ensureWebKit } from "../../../scripts/setup/runtimes.mjs";
import { browserSuite } from "../support/browser-suite.mjs";
import { outputReader } from "../support/webdriver.mjs";
import { driveWebKit } from "../support/webkit.mjs";

ensureWebKit();

test("WebKit", async (t) => browserSuite(t, outputReader(await driveWebKit(t))));
