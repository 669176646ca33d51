// Going to any position: the number field and a random draw.
import { byId, onClick, part, setAttribute, setText, whenChanged } from "../../shared/dom";
import { isBarren, requestSeek } from "../../state/answer";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";

export function mountJump(store: Store): void {
  const field = byId("position", HTMLInputElement);
  part("jump-form").addEventListener("submit", (event) => {
    event.preventDefault();
    store.update(requestSeek({ kind: "typed", text: field.value }));
  });
  onClick(part("random"), () => store.update(requestSeek({ kind: "random" })));

  store.subscribe(({ answer, hidden }) => {
    if (answer.status !== "pending") part("jump").hidden = hidden || isBarren(answer);
    setText(part("position-error"), answer.positionError ?? "");
    setAttribute(field, "aria-invalid", answer.positionError && "true");
  });
  // A number left over from an earlier jump would contradict the verdict.
  const forget = () => {
    if (document.activeElement !== field) field.value = "";
  };
  store.subscribe(whenChanged((state: State) => state.answer.shown?.digits, forget));
}
