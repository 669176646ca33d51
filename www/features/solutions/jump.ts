// Going to any position: the number field and a random draw.
import { focusBoard } from "../../board/board";
import { byId, onClick, part, setAttribute, setText, whenChanged } from "../../shared/dom";
import { requestSeek } from "../../state/answer";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";

export function mountJump(store: Store): void {
  const field = byId("position", HTMLInputElement);
  let isAwaited = false;
  part("stepper").addEventListener("submit", (event) => {
    event.preventDefault();
    // N and P then step on from there, and a phone puts its keyboard away.
    focusBoard();
    isAwaited = true;
    store.update(requestSeek({ kind: "typed", text: field.value }));
  });
  onClick(part("random"), () => store.update(requestSeek({ kind: "random" })));

  store.subscribe(({ answer }) => {
    // A number that was refused gets the focus back, to be mended.
    if (isAwaited && !answer.seek) {
      isAwaited = false;
      if (answer.positionError) field.focus();
    }
    setText(part("position-error"), answer.positionError ?? "");
    setAttribute(field, "aria-invalid", answer.positionError && "true");
  });
  // A number left over from an earlier jump would contradict the verdict.
  const forget = () => {
    if (document.activeElement !== field) field.value = "";
  };
  store.subscribe(whenChanged((state: State) => state.answer.shown?.digits, forget));
}
