// The verdict: valid or not, how the game stands, and every reason. Above it, what was wrong with a link.
import type { Problem } from "tictactoe-validator";
import { foulsOf, verdictOf } from "../answers.js";
import { byId, create, setText } from "../dom.js";
import { type GameRecord, isUnread } from "../record.js";
import type { State, View } from "../state.js";
import { foulLegend, foulPlayed } from "../wording/fouls.js";
import { gameSummary } from "../wording/phrases.js";
import { messageOf } from "../wording/problems.js";
import { faultHeadline, recordSummary } from "../wording/record.js";
import { explanation, headline, warnings } from "../wording/verdict.js";
import { recordOf, refusalOf } from "../work.js";

/** The tone "none" is for what is no verdict on the person's board. */
type Card = { tone: "good" | "bad" | "none"; title: string; body: HTMLElement[] };

function paragraph(text: string): HTMLElement {
  return create("p", {}, text);
}

function reasons(problems: Problem[]): HTMLElement {
  const items = problems.map((problem, index) => {
    const spokenNumber = create("span", { class: "unseen" }, `Problem ${index + 1}: `);
    const flag = create("span", { class: "flag", "data-problem": String(index + 1), "aria-hidden": "true" });
    return create("li", {}, flag, spokenNumber, messageOf(problem));
  });
  return create("ol", {}, ...items);
}

function recordCard(record: GameRecord): Card {
  const summary = paragraph(recordSummary(record));
  if (record.valid) return { tone: "good", title: headline(record.position), body: [summary] };
  const tone = record.problems.some(isUnread) ? "none" : "bad";
  return { tone, title: faultHeadline(record), body: [reasons(record.problems), summary] };
}

function cardOf({ work, evidence, foul }: State): Card {
  const refusal = refusalOf(work);
  if (refusal) return { tone: "none", title: "Text not read", body: [paragraph(messageOf(refusal))] };
  if (evidence?.kind === "fix") {
    return { tone: "none", title: "Preview of the fix", body: [paragraph("With the fix, the board is valid.")] };
  }
  const record = recordOf(work);
  if (record) return recordCard(record);
  const verdict = verdictOf(work.setup);
  // A setup is always readable, so this is a search that the package gave up.
  if (!verdict.rows) {
    return { tone: "none", title: "Not decided", body: verdict.problems.map(({ message }) => paragraph(message)) };
  }
  if (!verdict.valid) return { tone: "bad", title: headline(verdict), body: [reasons(verdict.problems)] };
  const text = foul ? foulPlayed(foul) : explanation(verdict, work.setup);
  return { tone: "good", title: headline(verdict), body: [paragraph(text)] };
}

/** What the labels on the foul points mean, while they are drawn. */
function legendOf({ work, evidence }: State): HTMLElement[] {
  const legend = evidence || refusalOf(work) ? "" : foulLegend(foulsOf(work.setup));
  return legend ? [paragraph(legend)] : [];
}

export function mountVerdict(): View {
  const box = byId("verdict", HTMLElement);
  let shown = "";

  return (state, previous) => {
    const { work, evidence, foul, linkProblem } = state;
    setText(byId("link-problem", HTMLElement), linkProblem);
    if (work === previous?.work && evidence?.kind === previous.evidence?.kind && foul === previous.foul) return;
    // Beside the board, the style sheet keeps this height, so that the Preview button stays under the pointer.
    box.style.setProperty("--held-height", evidence?.kind === "fix" ? `${box.getBoundingClientRect().height}px` : "0");
    const { tone, title, body } = cardOf(state);
    const parts = [
      create("h2", {}, create("span", { class: "seal", "aria-hidden": "true" }), title),
      create("p", { class: "help" }, gameSummary(work.setup)),
      ...body,
      ...legendOf(state),
      ...warnings(work).map((warning) => create("p", { class: "warning" }, warning)),
    ];
    // A screen reader would read equal text out again.
    const text = parts.map((part) => part.textContent).join();
    if (text === shown) return;
    shown = text;
    box.dataset.tone = tone;
    box.replaceChildren(...parts);
  };
}
