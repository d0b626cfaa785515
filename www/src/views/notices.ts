// What the page says outside the verdict: what was wrong with the link, and what an edit changed.
import { byId, setText } from "../dom.js";
import type { View } from "../state.js";
import { whatChanged } from "../wording/board.js";

export function mountNotices(): View {
  const linkNotice = byId("link-problem", HTMLElement);
  const newsLine = byId("news", HTMLElement);

  return ({ linkProblems, news, work }, previous) => {
    setText(linkNotice, linkProblems.join(" "));
    if (news !== previous?.news) newsLine.textContent = news && `${news.verb}: ${whatChanged(news.before, work)}.`;
  };
}
