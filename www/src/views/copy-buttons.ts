// Copying the link, the text and the JS call.
import { byId, onClick, setEnabled, setText } from "../dom.js";
import { asCall, asLink, asText } from "../exports.js";
import { fitsInLink, MAX_LINKED_CELLS } from "../link.js";
import type { Setup } from "../setup.js";
import type { Dispatch, View } from "../state.js";
import { refusalOf } from "../work.js";

export function mountCopyButtons(dispatch: Dispatch, currentSetup: () => Setup): View {
  const status = byId("copy-message", HTMLElement);
  const byHandBox = byId("copy-by-hand", HTMLTextAreaElement);

  function report(message: string, byHand = ""): void {
    setText(status, message);
    byHandBox.hidden = byHand === "";
    byHandBox.value = byHand;
  }

  async function copy(what: string, text: string): Promise<void> {
    // This changes nothing, but as an action it ends the remarks about the last one.
    dispatch((state) => state);
    try {
      await navigator.clipboard.writeText(text);
      report(`${what} copied.`);
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it anywhere.
      report("The browser refused. Copy it from here:", text);
      byHandBox.focus();
      byHandBox.select();
    }
  }

  const buttons = [
    onClick("copy-link", () => {
      if (fitsInLink(currentSetup())) copy("Link", asLink(currentSetup()));
      else report(`A link holds up to ${MAX_LINKED_CELLS} cells. Copy the text instead.`);
    }),
    onClick("copy-text", () => copy("Text", asText(currentSetup()))),
    onClick("copy-call", () => copy("Call", asCall(currentSetup()))),
  ];

  return (state, previous) => {
    // While a text is refused, the setup is not the board that the person means.
    for (const button of buttons) setEnabled(button, refusalOf(state.work) === null);
    const parts = ["work", "evidence", "tool", "news"] as const;
    if (parts.some((part) => state[part] !== previous?.[part])) report("");
  };
}
