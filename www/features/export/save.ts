// Saves the puzzle as a file or a picture, prints it, and saves test cases.
import { onClick, part, setEnabled } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { save } from "../../shared/save";
import { notify } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { loadVariants } from "../../workers/page-bindings";
import { fileText } from "./text";

export function mountSave(store: Store, engine: Promise<Engine>): void {
  const offer = (id: string, work: (signal: AbortSignal) => Promise<void>) => {
    const latest = new Latest();
    const tell = (error: unknown) =>
      store.update(notify({ tone: "error", text: `Nothing was saved: ${causeOf(error)}` }));
    onClick(part(id), () => latest.run(work, tell));
  };
  offer("save", async () => {
    await engine;
    if (store.state.doc.puzzle.rules) await loadVariants();
    save(new File([fileText(store.state.doc)], "puzzle.json", { type: "application/json" }));
  });
  for (const format of ["svg", "png"] as const) {
    offer(`save-${format}`, async () =>
      (await import("./picture")).savePicture(store.state, format),
    );
  }
  offer("cases", async (signal) => {
    store.update(notify({ tone: "info", text: "Making test cases…" }));
    await (await import("./test-cases")).saveTestCases(await engine, signal);
    store.update(notify({ tone: "info", text: "Saved test-cases.zip.", isPassing: true }));
  });
  onClick(part("print"), () => print());
  store.subscribe(({ answer, loadFailure }) =>
    setEnabled(part("save"), !answer.fault && !loadFailure),
  );
}
