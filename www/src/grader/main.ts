// Starts the grader page.
import { isValid } from "tictactoe-validator";
import { afterLoad, byId } from "../dom.js";
import { mountHarness } from "./harness.js";
import { mountOutput } from "./output.js";

try {
  // The package starts its WebAssembly on first use, and its error says what stands in the way.
  isValid(".../.../...");
  mountHarness();
  mountOutput();
  byId("grader", HTMLElement).hidden = false;
} catch (error) {
  afterLoad(() => byId("failure", HTMLElement).append(`This page cannot grade. ${(error as Error).message}`));
}
