// Copies a link, the puzzle or the solution on the board.
import { solutionText } from "lexidoku-wasm";
import { copyText } from "../../shared/clipboard";
import { onClick, part, setEnabled, setText } from "../../shared/dom";
import { currentPosition, shownDigits } from "../../state/answer";
import { conceals, isEmpty, notify, type State, symbolsOf } from "../../state/state";
import { linkTo } from "../../state/storage/link";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { loadVariants } from "../../workers/page-bindings";
import { isPlain, judgeInput, puzzleText } from "./text";

const absolute = (hash: string) => new URL(hash, location.href).href;

export function mountCopy(store: Store, engine: Promise<Engine>): void {
  const offer = (id: string, what: string, textOf: (state: State) => string | Promise<string>) =>
    onClick(part(id), async () => {
      try {
        if (store.state.doc.puzzle.rules) await loadVariants();
        await copyText(await textOf(store.state));
        store.update(notify({ tone: "info", text: `The ${what} is copied.`, isPassing: true }));
      } catch {
        store.update(notify({ tone: "error", text: `The browser refused to copy the ${what}.` }));
      }
    });
  offer("copy-play-link", "link to play", ({ doc }) =>
    absolute(linkTo(doc, 1n, { mode: "play", hidden: false })),
  );
  offer("copy-link", "link", (state) =>
    absolute(linkTo(state.doc, currentPosition(state.answer), state)),
  );
  offer("copy-puzzle", "puzzle", ({ doc }) => engine.then(() => puzzleText(doc)));
  offer("copy-input", "judge input", ({ doc }) => engine.then(() => judgeInput(doc.puzzle)));
  offer("copy", "solution", (state) =>
    solutionText(shownDigits(state), "grid", state.doc.puzzle, symbolsOf(state)),
  );

  store.subscribe((state) => {
    const { doc, answer, loadFailure, mode } = state;
    const hasLink = !answer.fault && !(doc.puzzle.rules && loadFailure);
    const showsSolution = mode === "solutions" && !conceals(state) && answer.status !== "none";
    part("copy").hidden = conceals(state);
    part("copy-link").hidden = mode === "play";
    setText(part("copy-link"), `Copy a link to this ${showsSolution ? "solution" : "view"}`);
    setEnabled(part("copy"), shownDigits(state) !== undefined);
    setEnabled(part("copy-link"), hasLink);
    setEnabled(part("copy-play-link"), hasLink && !isEmpty(doc.puzzle));
    setEnabled(part("copy-puzzle"), !answer.fault && !loadFailure);
    setEnabled(part("copy-input"), isPlain(doc.puzzle) && !loadFailure);
  });
}
