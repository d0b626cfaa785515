import { test } from "node:test";
import { ensureFirefox } from "../../../scripts/setup/runtimes.mjs";
import { browserSuite } from "../support/browser-suite.mjs";
import { driveFirefox } from "../support/firefox.mjs";
import { graderSuite } from "../support/grader-suite.mjs";
import { pageSuite } from "../support/page-suite.mjs";
import { outputReader } from "../support/webdriver.mjs";

ensureFirefox();

test("Firefox", async (t) => browserSuite(t, outputReader(await driveFirefox(t))));

test("the page in Firefox", async (t) => pageSuite(t, await driveFirefox(t)));

test("the grader in Firefox", async (t) => graderSuite(t, await driveFirefox(t)));
