// The offer under the verdict: a replay for a record or a valid board, a fix for an invalid one.
import { fixOf, movesOf, verdictOn } from "../answers.js";
import { applyFix } from "../changes/marks.js";
import { closeEvidence, isPlaying, openReplay, togglePreview } from "../changes/playback.js";
import { byId, onClick, setAttribute, setEnabled, setText } from "../dom.js";
import { isBlank, isDrawn } from "../setup.js";
import type { Change, Dispatch, State, View } from "../state.js";
import { fixCaption, moveCaption } from "../wording/cells.js";
import { recordOf, refusalOf } from "../work.js";
import { ignoreSecondClick } from "./double-click.js";

/** "none" shows the replay's button switched off, which leaves the focus a place to be. */
function offerOf({ work, evidence }: State): { kind: "replay" | "fix" | "none"; caption: string } {
  const { setup } = work;
  if (refusalOf(work)) return { kind: "none", caption: "The faded board is the last one that was read." };
  if (evidence?.kind === "replay")
    return { kind: "replay", caption: moveCaption(movesOf(work), evidence.played, setup) };
  const { valid, status } = verdictOn(work);
  if (valid) {
    if (isBlank(setup)) return { kind: "none", caption: "There are no moves to replay yet." };
    if (!isDrawn(setup)) return { kind: "none", caption: "This board is too large to replay." };
    const caption = recordOf(work)
      ? "Replay the good moves, as they were given."
      : "Replay a legal game that gets here.";
    return { kind: "replay", caption };
  }
  if (status === "unreadable") return { kind: "none", caption: "There is no proof game or fix without a verdict." };
  // A fix for millions of cells takes too long to work out on every keystroke.
  if (!isDrawn(setup)) return { kind: "fix", caption: "This board is too large for a preview." };
  const fix = fixOf(setup);
  if (!fix) return { kind: "none", caption: "No fix was found." };
  return { kind: "fix", caption: fixCaption(fix, setup, evidence !== null) };
}

export function mountEvidence(dispatch: Dispatch): View {
  /** These buttons replace or move themselves, and change a board that may be out of sight. */
  const show = (change: Change, event: MouseEvent): void => {
    ignoreSecondClick(event);
    dispatch(change);
    // Where the two do not fit on the screen together, the board wins.
    document.querySelector("#evidence .controls:not([hidden])")?.scrollIntoView({ block: "nearest" });
    byId("stage", HTMLElement).scrollIntoView({ block: "nearest" });
  };
  const open = onClick("open-proof", (event) => show(openReplay, event));
  const close = onClick("close-proof", (event) => show(closeEvidence, event));
  const preview = onClick("preview-fix", (event) => show(togglePreview, event));
  onClick("apply-fix", (event) => {
    // On the button that takes this one's place, a second Enter would open the proof game.
    byId("verdict", HTMLElement).focus({ preventScroll: true });
    show(applyFix, event);
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && dispatch(closeEvidence));
  const captionLine = byId("caption", HTMLElement);
  const proofOffer = byId("proof-offer", HTMLElement);
  const fixOffer = byId("fix-offer", HTMLElement);

  return (state) => {
    const { work, evidence, news } = state;
    const { kind, caption } = offerOf(state);
    // Single steps are announced. A running game would outpace the speech.
    setAttribute(captionLine, "aria-live", evidence && !isPlaying(state) ? "polite" : "off");
    setText(captionLine, news?.verb === "Fixed" && !evidence ? news.sentence : caption);
    proofOffer.hidden = kind === "fix" || evidence !== null;
    fixOffer.hidden = kind !== "fix";
    setText(open, recordOf(work) ? "Replay the moves" : "Show a proof game");
    setAttribute(close, "aria-label", recordOf(work) ? "Close the replay" : "Close the proof game");
    setEnabled(open, kind === "replay");
    setEnabled(preview, isDrawn(work.setup));
    setAttribute(preview, "aria-pressed", evidence?.kind === "fix");
  };
}
