// What the page says outside the verdict: what was wrong with the link, and what an edit changed.
import { afterLoad, byId, setText } from "../dom.js";
import type { View } from "../state.js";

export function mountNotices(linkProblems: string[]): View {
  const linkNotice = byId("link-problem", HTMLElement);
  const newsLine = byId("news", HTMLElement);
  afterLoad(() => setText(linkNotice, linkProblems.join(" ")));

  return ({ news, work }, previous) => {
    if (work !== previous?.work) setText(linkNotice, "");
    if (news !== previous?.news) newsLine.textContent = news?.sentence ?? "";
  };
}
