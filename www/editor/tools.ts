// Undo, redo, clear and the switch that hides the answer.
import { focusBoard } from "../board/board";
import { byId, onClick, part, setEnabled } from "../shared/dom";
import { clear, redo, undo } from "../state/editing";
import type { Store } from "../state/store";

export function mountTools(store: Store): void {
  const hide = byId("hide", HTMLInputElement);
  hide.addEventListener("change", () =>
    store.update((state) => ({ ...state, hidden: hide.checked })),
  );
  onClick(part("undo"), () => store.update(undo));
  onClick(part("redo"), () => store.update(redo));
  onClick(part("clear"), () => {
    store.update(clear);
    focusBoard();
  });
  store.subscribe(({ past, future, hidden }) => {
    setEnabled(part("undo"), past.length > 0);
    setEnabled(part("redo"), future.length > 0);
    hide.checked = hidden;
  });
}
