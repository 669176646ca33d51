// The examples. The classic ones are here; each of the others is a puzzle file, fetched when chosen.

import type { Rules } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { focusBoard, showVerdict } from "../../board/board";
import { addDialog } from "../../shared/dialog";
import { Latest } from "../../shared/latest";
import { button } from "../../shared/templates";
import { load } from "../../state/editing";
import { type PuzzleDocument, unfetched } from "../../state/state";
import type { Store } from "../../state/store";

const CLASSIC = {
  "One solution":
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  "Many solutions":
    "8..2..9.5...4.57.1........2.....2.3..1........8.74.2...6.3..4.745.......3.7......",
  "A typo": "53..7....6..194....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  "Every grid there is": ".".repeat(81),
};

/** By group, each file of examples/ with its label. */
const VARIANTS = {
  Sizes: { "4x4": "4×4", "6x6": "6×6", "16x16": "16×16", "25x25": "25×25" },
  Rules: {
    latin: "Latin square",
    jigsaw: "Jigsaw",
    diagonal: "Diagonal",
    windoku: "Windoku",
    killer: "Killer",
    mixed: "Mixed",
  },
  Clues: {
    thermometer: "Thermometer",
    lines: "Lines and arrows",
    dots: "Dots, X and V",
    marks: "Marks in cells",
    sets: "Sets and quadruples",
    outside: "Outside clues",
    "anti-knight": "Anti-knight",
    own: "Own rules",
  },
  Overlapping: { twin: "Twin", samurai: "Samurai" },
};

async function fetchExample(file: string): Promise<PuzzleDocument> {
  const example: Rules & { name: string; givens: number[][] } = (
    await import(`./examples/${file}.json`)
  ).default;
  const { name, givens, ...rules } = example;
  return { title: name, puzzle: { givens: givens.flat(), rules } };
}

/** Gives the function that opens the list of them. */
export function createDialog(store: Store): () => void {
  const dialog = addDialog("examples");
  const fetching = new Latest();
  const choose = (label: string, get: () => Promise<PuzzleDocument>) =>
    button(label, () => {
      dialog.close();
      const work = async (signal: AbortSignal) => {
        const doc = await get();
        if (signal.aborted) return;
        store.update(load(doc));
        focusBoard();
        showVerdict();
      };
      fetching.run(work, () => store.update(unfetched("The example")));
    });
  const classic = Object.entries(CLASSIC).map(([label, line]) => {
    const givens = [...line].map((character) => Number(character) || 0);
    return choose(label, async () => ({ puzzle: { givens } }));
  });
  const group = (name: string, buttons: unknown[]) =>
    html`<section class="examples" aria-label=${name}><h3>${name}</h3><div class="row">${buttons}</div></section>`;
  const variants = Object.entries(VARIANTS).map(([name, files]) =>
    group(
      name,
      Object.entries(files).map(([file, label]) => choose(label, () => fetchExample(file))),
    ),
  );
  const content = html`<h2 id="examples-heading">Examples</h2>
    ${group("Classic", classic)}${variants}
    <div class="row">${button("Close", () => dialog.close(), { class: "plain" })}</div>`;
  render(content, dialog);
  return () => dialog.showModal();
}
