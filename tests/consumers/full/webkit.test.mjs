import { test } from "node:test";
import { ensureWebKit } from "../../../scripts/setup/runtimes.mjs";
import { browserSuite } from "../support/browser-suite.mjs";
import { graderSuite } from "../support/grader-suite.mjs";
import { pageSuite } from "../support/page-suite.mjs";
import { outputReader } from "../support/webdriver.mjs";
import { driveWebKit } from "../support/webkit.mjs";

ensureWebKit();

test("WebKit", async (t) => browserSuite(t, outputReader(await driveWebKit(t))));

test("the page in WebKit", async (t) => pageSuite(t, await driveWebKit(t)));

test("the grader in WebKit", async (t) => graderSuite(t, await driveWebKit(t)));
