// The step, play and scrub controls of a replay.
import { movesOf } from "../answers.js";
import { playNextMove, scrubTo, stepBy, togglePlay } from "../changes/playback.js";
import { byId, onClick, setEnabled } from "../dom.js";
import type { Dispatch, View } from "../state.js";

/** Long games play faster, to end in about 20 seconds. */
function millisecondsPerMove(moves: number): number {
  return Math.max(100, Math.min(700, 20_000 / moves));
}

export function mountPlayer(dispatch: Dispatch): View {
  const controls = byId("player", HTMLElement);
  const back = onClick("back", () => dispatch(stepBy(-1)));
  const forward = onClick("forward", () => dispatch(stepBy(1)));
  const play = onClick("play", () => dispatch(togglePlay));
  const scrubber = byId("scrubber", HTMLInputElement);
  scrubber.addEventListener("input", () => dispatch(scrubTo(scrubber.valueAsNumber)));
  scrubber.addEventListener("pointerdown", () => dispatch(stepBy(0)));
  let timer: number | undefined;

  return ({ work, evidence }, previous) => {
    if (evidence === previous?.evidence) return;
    clearTimeout(timer);
    controls.hidden = evidence?.kind !== "replay";
    if (evidence?.kind !== "replay") return;

    const { played, playing } = evidence;
    const moves = movesOf(work).length;
    setEnabled(back, played > 0);
    setEnabled(forward, played < moves);
    play.setAttribute("aria-label", playing ? "Pause" : "Play");
    play.classList.toggle("playing", playing);
    scrubber.max = String(moves);
    scrubber.value = String(played);
    if (playing) timer = setTimeout(() => dispatch(playNextMove), millisecondsPerMove(moves));
  };
}
