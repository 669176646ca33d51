// Copies the solution on the board, or the link to it.
import { solutionText } from "lexidoku-wasm";
import { onClick, part, setEnabled } from "../../shared/dom";
import { currentPosition, visible } from "../../state/answer";
import { hidesSolution, notify, type State, symbolsOf } from "../../state/state";
import { linkTo } from "../../state/storage/link";
import type { Store } from "../../state/store";
import { loadVariants } from "../../workers/page-bindings";

const solutionOf = (state: State) =>
  hidesSolution(state) ? undefined : visible(state.answer)?.digits;

/** The way that is left to pages served over plain HTTP, which have no clipboard API. */
function copyByEvent(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) throw new Error("copying was refused");
}

export function mountCopy(store: Store): void {
  const copy = async (text: string, what: string) => {
    try {
      await (navigator.clipboard ? navigator.clipboard.writeText(text) : copyByEvent(text));
      store.update(notify({ tone: "info", text: `The ${what} is copied.` }));
    } catch {
      store.update(notify({ tone: "error", text: `The browser refused to copy the ${what}.` }));
    }
  };
  onClick(part("copy"), () => {
    const { state } = store;
    copy(solutionText(solutionOf(state), "grid", state.doc.puzzle, symbolsOf(state)), "solution");
  });
  onClick(part("copy-link"), async () => {
    if (store.state.doc.puzzle.rules) await loadVariants();
    const { state } = store;
    copy(
      new URL(linkTo(state.doc.puzzle, currentPosition(state.answer), state), location.href).href,
      "link",
    );
  });
  store.subscribe((state) => {
    const { doc, answer, loadFailure } = state;
    setEnabled(part("copy"), solutionOf(state) !== undefined);
    setEnabled(part("copy-link"), !answer.fault && !(doc.puzzle.rules && loadFailure));
  });
}
