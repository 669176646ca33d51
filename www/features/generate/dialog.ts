// The New puzzle dialog. Closing it cancels its work.
import { html, nothing, render } from "lit-html";
import { focusBoard, showVerdict } from "../../board/board";
import { addDialog } from "../../shared/dialog";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { button, onSubmit } from "../../shared/templates";
import { sentence } from "../../shared/text";
import { load } from "../../state/editing";
import type { PuzzleDocument } from "../../state/state";
import type { Store, Update } from "../../state/store";
import { fields } from "./form";
import { type Choices, documentOf, orderOf, SEED_RULE, seedOf, USUAL_CHOICES } from "./order";
import { generator } from "./queue";

/** A setter stays where they are, with the answer hidden. Anyone else is ready to solve. */
const openUnspoilt =
  (doc: PuzzleDocument): Update =>
  (state) =>
    load(doc, 1n, state.mode === "set" ? { hidden: true } : { mode: "play" })(state);

/** Gives the function that opens it. */
export function createDialog(store: Store): () => void {
  const dialog = addDialog("new");
  const work = new Latest();
  const choices = { ...USUAL_CHOICES };

  /** `status` is empty unless a puzzle is being made. */
  function show(status: string, error = ""): void {
    const content = html`
      <h2 id="new-heading">New puzzle</h2>
      <form @submit=${onSubmit(() => status || generate())}>
        ${fields(choices, store.state, choose)}
        <p id="new-error" class="fault" aria-live="assertive">${error}</p>
        <p id="new-status" class="quiet" aria-live="polite">${status}</p>
        <progress aria-labelledby="new-status" ?hidden=${!status}></progress>
        <div class="row">
          <button class="primary" aria-disabled=${status ? "true" : nothing}>Generate</button>
          ${status ? button("Cancel", stop) : button("Close", () => dialog.close())}
        </div>
      </form>`;
    render(content, dialog);
  }

  function stop(error = ""): void {
    work.stop();
    show("", error);
  }

  function choose(key: keyof Choices, value: string): void {
    choices[key] = value;
    // A puzzle for the earlier choices would come as a surprise.
    stop();
  }

  function generate(): void {
    const seed = seedOf(choices.seed);
    if (seed === undefined) {
      stop(SEED_RULE);
      dialog.querySelector<HTMLElement>("[name=seed]")?.focus();
      return;
    }
    const order = orderOf(choices, seed, store.state.doc.puzzle.rules);
    show(`Generating from seed ${seed}…`);
    work.run(
      async (signal) => {
        const made = await generator.run("generate", [order], signal);
        if (made.kind === "refused") return stop(sentence(made.message));
        dialog.close();
        store.update(openUnspoilt(documentOf(made.puzzle, order, made.difficulty)));
        focusBoard();
        showVerdict();
      },
      (error) => stop(`Could not generate a puzzle. ${causeOf(error)}`),
    );
  }

  dialog.addEventListener("close", () => stop());
  return () => {
    stop();
    dialog.showModal();
  };
}
