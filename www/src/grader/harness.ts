// The first step: the choice of a language, and its lines.
import { HARNESSES, type Harness } from "tictactoe-validator/testing";
import { byId, create } from "../dom.js";
import { snippet } from "./snippet.js";

/** With a line end on each side, lines that are pasted at the very start or end of a solution do not run into it. */
const lines = (title: string, code: string): HTMLElement => snippet(title, code, `\n${code}\n`);

function partsOf({ above, below, file, commands }: Harness): HTMLElement[] {
  return [
    ...(above ? [lines("Above your solution", above)] : []),
    create("p", { class: "your-solution" }, "In your own file, the solution goes here, just as it is on LeetCode."),
    lines("Under your solution", below),
    snippet(`Run it as ${file}`, commands.join("\n")),
  ];
}

export function mountHarness(): void {
  const choices = HARNESSES.map((harness, index) => {
    const radio = create("input", { type: "radio", name: "language", value: harness.language }) as HTMLInputElement;
    radio.defaultChecked = index === 0;
    return { harness, radio };
  });
  const languages = byId("languages", HTMLElement);
  languages.append(...choices.map(({ harness, radio }) => create("label", {}, radio, harness.language)));

  function show(): void {
    const chosen = choices.find(({ radio }) => radio.checked);
    if (chosen) byId("harness", HTMLElement).replaceChildren(...partsOf(chosen.harness));
  }
  languages.addEventListener("change", show);
  // After Back, the browser restores the choice with no event of its own.
  addEventListener("pageshow", show);
  show();
}
