// The examples. The classic ones are here; each of the others is a puzzle file, fetched when chosen.

import type { Rules } from "lexidoku-wasm";
import { showVerdict } from "../../board/board";
import { button } from "../../shared/controls";
import { create, part } from "../../shared/dom";
import { Latest } from "../../shared/latest";
import { load } from "../../state/editing";
import { type PuzzleDocument, unfetched } from "../../state/state";
import type { Store } from "../../state/store";

const CLASSIC = {
  Unique: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  Many: "8..2..9.5...4.57.1........2.....2.3..1........8.74.2...6.3..4.745.......3.7......",
  None: "53..7....6..194....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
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
    thermometer: "Thermometer",
    "anti-knight": "Anti-knight",
    mixed: "Mixed",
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

const link = (label: string, act: () => void) => button(label, act, { class: "plain" });

function variantList(choose: (file: string) => void): HTMLElement {
  const groups = Object.entries(VARIANTS).map(([group, files]) =>
    create(
      "div",
      { class: "row links", role: "group", "aria-label": group },
      create("span", { class: "quiet" }, `${group}:`),
      ...Object.entries(files).map(([file, label]) => link(label, () => choose(file))),
    ),
  );
  return create(
    "details",
    { id: "more-examples" },
    create("summary", {}, "More examples"),
    ...groups,
  );
}

export function mountExamples(store: Store): void {
  const fetching = new Latest();
  const open = (doc: PuzzleDocument) => {
    fetching.stop();
    store.update(load(doc));
    showVerdict();
  };
  for (const [name, line] of Object.entries(CLASSIC)) {
    const givens = [...line].map((character) => Number(character) || 0);
    part("examples").append(link(name, () => open({ puzzle: { givens } })));
  }
  const choose = (file: string) =>
    fetching.run(
      async (signal) => {
        const doc = await fetchExample(file);
        if (!signal.aborted) open(doc);
      },
      () => store.update(unfetched("The example")),
    );
  part("examples").after(variantList(choose));
}
