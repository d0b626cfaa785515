// The parts of the grader where browsers differ most: copying, and a paste that replaces the output.
import assert from "node:assert/strict";
import { servePage } from "../../../scripts/serve.mjs";
import { KEY } from "./webdriver.mjs";

/** `browser` is an open one, from webdriver.mjs. Its `read` waits until there is such an element. */
export async function graderSuite(t, { open, click, type, read }) {
  const server = await servePage();
  t.after(() => server.close());
  const heading = () => read("#verdict h2", "textContent");

  await open(`${server.url}grade.html`);
  await click("#show-example");
  assert.equal(await heading(), "Wrong on 316 of 19,683 boards");

  await click(".mistake button");
  assert.equal(await read(".mistake [role=status]:not(:empty)", "textContent"), "Copied.");
  await type("#output", `${KEY.control}v`);
  assert.equal(await read("#output[aria-invalid=true]", "value"), '["  X"," XO","XOO"]');
}
