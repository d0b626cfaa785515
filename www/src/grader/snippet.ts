// A piece of code under its title, with a button that copies it.
import { create } from "../dom.js";

const NEWS_MILLISECONDS = 4000;

/** `copied` may differ from the `code` that is shown in its white space. */
export function snippet(title: string, code: string, copied = code): HTMLElement {
  // A long line scrolls, and the keyboard must be able to scroll it.
  const block = create("pre", { tabindex: 0 }, create("code", {}, code));
  const news = create("span", { class: "help", role: "status" });
  const button = create("button", { type: "button", "aria-label": `Copy: ${title}` }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(copied);
      news.textContent = "Copied.";
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
      getSelection()?.selectAllChildren(block);
      news.textContent = "Selected. Copy it by hand.";
    }
    setTimeout(() => news.replaceChildren(), NEWS_MILLISECONDS);
  });
  const bar = create("div", { class: "snippet-bar" }, create("span", {}, title), news, button);
  return create("div", { class: "snippet" }, bar, block);
}
