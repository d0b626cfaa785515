// The choice of how the moves of a record are written.
import { chooseNotation } from "../changes/text.js";
import { byId, setValue } from "../dom.js";
import { goesWith, NOTATIONS, type Notation } from "../notations.js";
import type { Dispatch, View } from "../state.js";

export function mountNotationChoice(dispatch: Dispatch): View {
  const part = byId("notation-part", HTMLElement);
  const select = byId("notation", HTMLSelectElement);
  const options = (Object.keys(NOTATIONS) as Notation[]).map((notation) => ({
    notation,
    option: select.appendChild(new Option(notation)),
  }));
  select.addEventListener("input", () => dispatch(chooseNotation(select.value as Notation)));

  return ({ work: { draft, setup } }) => {
    part.hidden = !draft?.mayBeMoves;
    for (const { notation, option } of options) option.disabled = !goesWith(notation, setup.rule);
    setValue(select, draft?.record?.notation ?? "");
  };
}
