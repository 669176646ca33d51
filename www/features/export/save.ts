// Saves files, among them the puzzle itself.
import { puzzleFile } from "lexidoku-wasm";
import { create, onClick, part, setEnabled } from "../../shared/dom";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

const KEEP_FILE_MS = 60_000;

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  create("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

export function mountSave(store: Store, engine: Promise<Engine>): void {
  onClick(part("save"), async () => {
    await engine;
    const { puzzle, title } = store.state.doc;
    const text = `${JSON.stringify({ name: title, ...JSON.parse(puzzleFile(puzzle)) })}\n`;
    save(new File([text], "puzzle.json", { type: "application/json" }));
  });
  store.subscribe(({ answer, loadFailure }) =>
    setEnabled(part("save"), !answer.fault && !loadFailure),
  );
}
