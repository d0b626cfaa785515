// Starts the page: one state, and one render that hands it to every view.
import { showInAddressBar } from "./address.js";
import { verdictOf } from "./answers.js";
import { afterLoad, byId } from "./dom.js";
import { readQuery } from "./link.js";
import { DEFAULT_SETUP } from "./setup.js";
import { type Dispatch, initialState, type State, UNTIL_NEXT_ACTION } from "./state.js";
import { mountAim } from "./views/aim.js";
import { mountBoard } from "./views/board.js";
import { listenToBoard } from "./views/board-input.js";
import { mountChoices } from "./views/choices.js";
import { mountCopyButtons } from "./views/copy-buttons.js";
import { watchDoubleClicks } from "./views/double-click.js";
import { mountEvidence } from "./views/evidence.js";
import { mountPalette } from "./views/palette.js";
import { watchPauses } from "./views/pauses.js";
import { mountPlayer } from "./views/player.js";
import { mountSettings } from "./views/settings-card.js";
import { holdButtonsStill, holdFieldsStill, keepFocus } from "./views/steady.js";
import { mountTextBox } from "./views/text-box.js";
import { mountToolbar } from "./views/toolbar.js";
import { mountVerdict } from "./views/verdict-card.js";

function startEditor(): void {
  const link = readQuery(location.search);
  let state = initialState(link.setup);
  // For what is no action of the person's, and so leaves the remarks about the last one.
  const update: Dispatch = (change) => {
    const previous = state;
    state = change(previous);
    keepFocus(() => render(previous));
    if (state.work.setup !== previous.work.setup) showInAddressBar(state.work.setup);
  };
  const dispatch: Dispatch = (change) => update((shown) => change({ ...shown, ...UNTIL_NEXT_ACTION }));
  const views = [
    mountChoices(dispatch),
    mountBoard(),
    mountAim(() => state),
    mountPalette(dispatch),
    mountToolbar(dispatch),
    mountVerdict(),
    mountEvidence(dispatch),
    mountPlayer(dispatch),
    mountTextBox(dispatch),
    mountCopyButtons(dispatch, () => state.work.setup),
    mountSettings(dispatch),
  ];
  function render(previous: State | null): void {
    for (const view of views) view(state, previous);
  }
  render(null);
  listenToBoard(dispatch, () => state);
  holdFieldsStill();
  holdButtonsStill();
  watchDoubleClicks();
  watchPauses(update);
  afterLoad(() => update((shown) => ({ ...shown, linkProblem: link.problems.join(" ") })));
  byId("editor", HTMLElement).hidden = false;
}

/** The package starts its WebAssembly on first use, and its error says what stands in the way. */
function startPackage(): boolean {
  try {
    verdictOf(DEFAULT_SETUP);
    return true;
  } catch (error) {
    const message = `This page cannot check boards, because WebAssembly did not load. ${(error as Error).message}`;
    afterLoad(() => byId("failure", HTMLElement).append(message));
    return false;
  }
}

if (startPackage()) startEditor();
