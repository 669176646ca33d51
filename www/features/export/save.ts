// Saves the puzzle as a file.
import { puzzleFile } from "lexidoku-wasm";
import { onClick, part, setEnabled } from "../../shared/dom";
import { save } from "../../shared/save";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { loadVariants } from "../../workers/page-bindings";

export function mountSave(store: Store, engine: Promise<Engine>): void {
  onClick(part("save"), async () => {
    await engine;
    const { puzzle, title } = store.state.doc;
    if (puzzle.rules) await loadVariants();
    const text = `${JSON.stringify({ name: title, ...JSON.parse(puzzleFile(puzzle)) })}\n`;
    save(new File([text], "puzzle.json", { type: "application/json" }));
  });
  store.subscribe(({ answer, loadFailure }) =>
    setEnabled(part("save"), !answer.fault && !loadFailure),
  );
}
