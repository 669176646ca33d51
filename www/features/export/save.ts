// Saves the puzzle as a file or a picture, prints it, takes it elsewhere, and saves test cases.
import { onClick, part, setEnabled } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { save } from "../../shared/save";
import { onDemand } from "../../state/on-demand";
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
    offer(`save-${format}`, async (signal) =>
      (await import("./picture")).savePicture(store.state, format, await engine, signal),
    );
  }
  offer("cases", async (signal) => {
    store.update(notify({ tone: "info", text: "Making test cases…" }));
    await (await import("./test-cases")).saveTestCases(await engine, signal);
    store.update(notify({ tone: "info", text: "Saved test-cases.zip.", isPassing: true }));
  });
  onClick(part("print"), () => print());
  const elsewhere = async () => (await import("./elsewhere")).createDialog(store, await engine);
  onClick(part("elsewhere-open"), onDemand(store, "The dialog", elsewhere));
  store.subscribe(({ answer, loadFailure }) => {
    for (const id of ["save", "save-svg", "save-png", "elsewhere-open"]) {
      setEnabled(part(id), !answer.fault && !loadFailure);
    }
  });
}
