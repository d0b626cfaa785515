// The grade, and a card for each kind of mistake.
import type { Grade, Mistake } from "tictactoe-validator/testing";
import { byId, create, setAttribute } from "../dom.js";
import { writeQuery } from "../link.js";
import { DEFAULT_SETUP } from "../setup.js";
import { snippet } from "./snippet.js";

const ERROR_ADVICE =
  " To see an error itself, call your solution on the input alone. If it runs on LeetCode, it may lack an import here.";

const grouped = (count: number): string => count.toLocaleString("en-US");

function picture(rows: string[]): HTMLElement {
  const cells = [...rows.join("")].map((mark) => create("span", { "data-mark": mark }));
  const spoken = rows.map((row, index) => `Row ${index + 1}: ${[...row].join(", ").replaceAll(".", "empty")}.`);
  const attributes = { class: "picture", role: "img", "aria-label": spoken.join(" "), "data-pieces": "letters" };
  return create("div", attributes, ...cells);
}

function fact(name: string, value: string): HTMLElement[] {
  return [create("dt", {}, name), create("dd", {}, value)];
}

function card({ board, expected, got, reason }: Mistake): HTMLElement {
  const rows = board.map((row) => row.replaceAll(" ", "."));
  const facts = create("dl", {}, ...fact("Expected", String(expected)), ...fact("Got", String(got ?? "error")));
  const link = create("a", { href: `index.html${writeQuery({ ...DEFAULT_SETUP, rows })}` }, "Open in the editor");
  return create(
    "li",
    { class: "card mistake" },
    picture(rows),
    create("div", {}, facts, link),
    create("p", {}, reason),
    snippet("Input", JSON.stringify(board)),
  );
}

function summary({ total, wrong, examples }: Grade): HTMLElement[] {
  const heading = (text: string): HTMLElement => create("h2", {}, create("span", { class: "seal" }), text);
  if (wrong === 0) return [heading(`Right on all ${grouped(total)} boards`)];
  const kinds =
    examples.length === 1
      ? "The mistakes are of one kind. Here is its smallest board."
      : `The mistakes are of ${examples.length} kinds. Here is the smallest board of each.`;
  const failed = examples.some(({ got }) => got === null);
  const advice = failed ? ERROR_ADVICE : "";
  return [heading(`Wrong on ${grouped(wrong)} of ${grouped(total)} boards`), create("p", {}, kinds + advice)];
}

/** Null shows none. */
export function showGrade(grade: Grade | null): void {
  const verdict = byId("verdict", HTMLElement);
  verdict.replaceChildren(...(grade ? summary(grade) : []));
  setAttribute(verdict, "data-tone", grade?.wrong === 0 ? "good" : "bad");
  byId("mistakes", HTMLElement).replaceChildren(...(grade?.examples ?? []).map(card));
}
