// The Worksheets dialog. Closing it cancels its work.
import { html, nothing, render } from "lit-html";
import { addDialog } from "../../shared/dialog";
import { create } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { plural } from "../../shared/numbers";
import { button, inputValue, menuOptions, onSubmit } from "../../shared/templates";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { fields } from "./form";
import { orderOf, SEED_RULE, seedOf, USUAL_CHOICES } from "./order";
import { collected, type Exercise, exerciseOf, generated, MOST_A_PAGE, pagesOf } from "./worksheet";

const MOST_PAGES = 20;

const upTo = (most: number) =>
  Array.from({ length: most }, (_, at) => [`${at + 1}`, `${at + 1}`] as const);

/** Gives the function that opens it. */
export function createDialog(store: Store, engine: Promise<Engine>): () => void {
  const dialog = addDialog("worksheet");
  const paper = document.body.appendChild(create("div", { id: "worksheet-pages" }));
  const work = new Latest();
  const choices = { ...USUAL_CHOICES, source: "new", perPage: "4", pages: "1" };
  let [status, error, isWorking] = ["", "", false];

  function menu(label: string, key: keyof typeof choices, options: (readonly [string, string])[]) {
    return html`<label class="field">${label}
      <select aria-label=${label} @input=${(event: Event) => choose(key, inputValue(event))}>
        ${menuOptions(options, choices[key])}
      </select>
    </label>`;
  }

  function show(): void {
    const { collection } = store.state;
    const from = `The open collection, from puzzle ${(collection?.chosen ?? 0) + 1}`;
    const source = menu("Puzzles", "source", [
      ["new", "New ones"],
      ["collection", from],
    ]);
    const content = html`
      <h2 id="worksheet-heading">Worksheets</h2>
      <form @submit=${onSubmit(() => isWorking || make())}>
        ${collection ? source : html`<p class="quiet small">New puzzles, with their answers on later pages. To print your own, first open a file of them.</p>`}
        <div class="row">
          ${menu("Puzzles a page", "perPage", upTo(MOST_A_PAGE))}${menu("Pages", "pages", upTo(MOST_PAGES))}
        </div>
        <div ?hidden=${choices.source !== "new"}>${fields(choices, store.state, choose)}</div>
        <div class="row">
          <button class="primary" data-icon="print" aria-disabled=${isWorking ? "true" : nothing}>Print</button>
          ${button("Close", () => dialog.close())}
          <p class="quiet" aria-live="polite">${status}</p>
        </div>
        <p class="fault" aria-live="assertive">${error}</p>
      </form>`;
    render(content, dialog);
  }

  function stop(fault = ""): void {
    work.stop();
    [status, error, isWorking] = ["", fault, false];
    document.body.classList.remove("worksheet");
    render(nothing, paper);
    show();
  }

  function choose(key: keyof typeof choices, value: string): void {
    choices[key] = value;
    stop();
  }

  async function gather(signal: AbortSignal): Promise<Exercise[]> {
    const { collection, doc, letters } = store.state;
    const wanted = Number(choices.perPage) * Number(choices.pages);
    const seed = seedOf(choices.seed);
    if (seed === undefined) throw new Error(SEED_RULE);
    const puzzles =
      collection && choices.source === "collection"
        ? collected(collection.source, collection.chosen, await engine, signal)
        : generated(orderOf(choices, seed, doc.puzzle.rules), signal);
    const exercises: Exercise[] = [];
    for await (const puzzle of puzzles) {
      if (exercises.push(await exerciseOf(puzzle, letters, signal)) === wanted) break;
      status = `Puzzle ${exercises.length + 1} of ${wanted}…`;
      show();
    }
    return exercises;
  }

  function make(): void {
    stop();
    [status, isWorking] = ["Puzzle 1…", true];
    show();
    const print = async (signal: AbortSignal) => {
      const exercises = await gather(signal);
      const pages = pagesOf(exercises, Number(choices.perPage));
      render(pages, paper);
      // It stays until the dialog closes, since a phone lays out its pages after `print` returns.
      document.body.classList.add("worksheet");
      [status, isWorking] = [
        `${plural(exercises.length, "puzzle")} on ${plural(pages.length, "page")}.`,
        false,
      ];
      show();
      window.print();
    };
    work.run(print, (failure) => stop(causeOf(failure)));
  }

  dialog.addEventListener("close", () => stop());
  return () => {
    choices.source = store.state.collection ? "collection" : "new";
    stop();
    dialog.showModal();
  };
}
