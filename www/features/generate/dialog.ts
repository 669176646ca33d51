// The New puzzle dialog. Closing it cancels its work.
import { focusBoard, showVerdict } from "../../board/board";
import { button, row } from "../../shared/controls";
import { create, isEnabled, setEnabled, setText } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { sentence } from "../../shared/text";
import { load } from "../../state/editing";
import type { PuzzleDocument } from "../../state/state";
import type { Store, Update } from "../../state/store";
import type { ToolTasks } from "../../workers/tools-worker";
import { WorkerQueue } from "../../workers/queue";
import { createFields } from "./form";
import { documentOf, orderOf, SEED_RULE, seedOf } from "./order";

/** A setter stays where they are, with the answer hidden. Anyone else is ready to solve. */
const openUnspoilt =
  (doc: PuzzleDocument): Update =>
  (state) =>
    load(doc, 1n, state.mode === "set" ? { hidden: true } : { mode: "play" })(state);

class Dialog {
  readonly #queue = new WorkerQueue<ToolTasks>({
    name: "generator",
    module: "tools",
    graceMs: 0,
    idleMs: 1000,
    onLost: () => {},
  });
  readonly #work = new Latest();
  readonly #fields = createFields();
  readonly #error = create("p", { id: "new-error", class: "fault", "aria-live": "assertive" });
  readonly #status = create("p", { id: "new-status", class: "quiet", "aria-live": "polite" });
  readonly #progress = create("progress", { "aria-labelledby": "new-status", hidden: "" });
  readonly #start = create("button", { class: "primary" }, "Generate");
  readonly #leave = button("Close", () =>
    isEnabled(this.#start) ? this.#element.close() : this.#stop(),
  );
  readonly #element = create("dialog", { id: "new", "aria-labelledby": "new-heading" });

  constructor(private readonly store: Store) {
    const parts = [this.#fields.element, this.#error, this.#status, this.#progress];
    const form = create("form", {}, ...parts, row(this.#start, this.#leave));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (isEnabled(this.#start)) this.#generate();
    });
    // A puzzle for the earlier choices would come as a surprise.
    form.addEventListener("input", () => this.#reset());
    this.#element.addEventListener("close", () => this.#stop());
    this.#element.append(create("h2", { id: "new-heading" }, "New puzzle"), form);
    document.body.append(this.#element);
  }

  open(): void {
    this.#reset();
    this.#element.showModal();
  }

  #reset(): void {
    this.#stop();
    this.#fields.refresh(this.store.state);
  }

  #stop(error = ""): void {
    this.#work.stop();
    this.#show("", error);
  }

  #show(work: string, error = ""): void {
    setText(this.#status, work);
    setText(this.#error, error);
    setText(this.#leave, work ? "Cancel" : "Close");
    setEnabled(this.#start, !work);
    this.#progress.hidden = !work;
  }

  #generate(): void {
    const choices = this.#fields.read();
    const seed = seedOf(choices.seed);
    if (seed === undefined) {
      this.#stop(SEED_RULE);
      this.#fields.seed.focus();
      return;
    }
    const order = orderOf(choices, seed, this.store.state.doc.puzzle.rules);
    this.#show(`Generating from seed ${seed}…`);
    this.#work.run(
      async (signal) => {
        const made = await this.#queue.run("generate", [order], signal);
        if (made.kind === "refused") this.#stop(sentence(made.message));
        else this.#deliver(documentOf(made.puzzle, order, made.difficulty));
      },
      (error) => this.#stop(`Could not generate a puzzle. ${causeOf(error)}`),
    );
  }

  #deliver(doc: PuzzleDocument): void {
    this.#element.close();
    this.store.update(openUnspoilt(doc));
    focusBoard();
    showVerdict();
  }
}

/** Gives the way to open it. */
export function createDialog(store: Store): () => void {
  const dialog = new Dialog(store);
  return () => dialog.open();
}
