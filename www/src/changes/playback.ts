// The changes of state that show evidence: moving through a replay, and previewing the fix.
import { movesOf } from "../answers.js";
import type { Change, State } from "../state.js";

function playedIn({ evidence }: State): number {
  return evidence?.kind === "replay" ? evidence.played : 0;
}

export function isPlaying({ evidence }: State): boolean {
  return evidence?.kind === "replay" && evidence.playing;
}

function goTo(state: State, move: number, playing: boolean): State {
  const last = movesOf(state.work).length;
  const played = Math.max(0, Math.min(move, last));
  return { ...state, evidence: { kind: "replay", played, playing: playing && played < last } };
}

/** Opens at the end, where every mark shows its number. */
export const openReplay: Change = (state) => goTo(state, Number.POSITIVE_INFINITY, false);

export function scrubTo(move: number): Change {
  return (state) => goTo(state, move, false);
}

export function stepBy(moves: number): Change {
  return (state) => goTo(state, playedIn(state) + moves, false);
}

export const togglePlay: Change = (state) => {
  const atEnd = playedIn(state) === movesOf(state.work).length;
  return goTo(state, atEnd ? 0 : playedIn(state), !isPlaying(state));
};

export const playNextMove: Change = (state) => goTo(state, playedIn(state) + 1, true);

export const closeEvidence: Change = (state) => ({ ...state, evidence: null });

/** A replay or a preview hides the board, so a change aimed at the board only brings it back. */
export function unlessEvidence(change: Change): Change {
  return (state) => (state.evidence ? closeEvidence : change)(state);
}

export const togglePreview: Change = (state) => ({ ...state, evidence: state.evidence ? null : { kind: "fix" } });
