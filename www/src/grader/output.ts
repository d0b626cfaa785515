// The second step: the box for a program's output, which is graded at every change.
import { grade } from "tictactoe-validator/testing";
import { byId, onClick, setAttribute, setHelp } from "../dom.js";
import { EXAMPLE_NOTE, exampleOutput } from "./example.js";
import { showGrade } from "./result.js";

const HELP = "It is one long line of 1, 0 and E, and may be wrapped. A paste replaces what is in the box.";

export function mountOutput(): void {
  const box = byId("output", HTMLTextAreaElement);
  const message = byId("output-message", HTMLElement);

  function show(help: string): void {
    let refusal: string | null = null;
    try {
      showGrade(box.value.trim() === "" ? null : grade(box.value));
    } catch (error) {
      showGrade(null);
      refusal = (error as Error).message;
    }
    setHelp(message, help, refusal);
    setAttribute(box, "aria-invalid", refusal !== null);
  }

  /** On a phone, the answer would be below the edge of the screen. */
  const scrollToAnswer = (): void => byId("answers", HTMLElement).scrollIntoView({ block: "nearest" });

  // Nobody can see where 19,683 characters end, so the next run's line would land in the middle of the last.
  box.addEventListener("paste", () => box.select());
  box.addEventListener("input", () => {
    show(HELP);
    scrollToAnswer();
  });
  onClick("show-example", () => {
    box.value = exampleOutput();
    show(EXAMPLE_NOTE);
    scrollToAnswer();
  });
  // After Back, the browser restores the box with no event of its own.
  addEventListener("pageshow", () => show(HELP));
}
