// Undo, redo, clear and the switches that hide the answer and show letters.

import { byId, onClick, part, setEnabled } from "../shared/dom";
import { clear, redo, startEmpty, undo } from "../state/editing";
import { shapeOf } from "../state/shape";
import type { Store } from "../state/store";
import { typesNumbers } from "../state/typing";
import { focusBoard } from "./board";

export function mountTools(store: Store): void {
  const hide = byId("hide", HTMLInputElement);
  hide.addEventListener("change", () =>
    store.update((state) => ({ ...state, hidden: hide.checked })),
  );
  const letters = byId("letters", HTMLInputElement);
  letters.addEventListener("change", () =>
    store.update((state) => ({ ...state, letters: letters.checked, typing: undefined })),
  );
  onClick(part("undo"), () => store.update(undo));
  onClick(part("redo"), () => store.update(redo));
  onClick(part("clear"), () => {
    store.update(clear);
    focusBoard();
  });
  onClick(part("start-empty"), () => {
    store.update(startEmpty);
    focusBoard();
  });
  store.subscribe((state) => {
    const { past, future, hidden, doc } = state;
    setEnabled(part("undo"), past.length > 0);
    setEnabled(part("redo"), future.length > 0);
    hide.checked = hidden;
    letters.checked = state.letters;
    const isSmall = shapeOf(doc.puzzle).size <= 9;
    for (const id of ["letters-switch", "help-large"]) part(id).hidden = isSmall;
    part("blank-hint").hidden = typesNumbers(state);
    part("number-hint").hidden = !typesNumbers(state);
  });
}
