import { create, onClick, part } from "../shared/dom";
import { load } from "../state/editing";
import type { Store } from "../state/store";
import { decodeGivens } from "../storage/link";
import { showVerdict } from "../verdict/verdict";

const EXAMPLES = {
  Unique: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  Many: "8..2..9.5...4.57.1........2.....2.3..1........8.74.2...6.3..4.745.......3.7......",
  None: "53..7....6..194....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
};

export function mountExamples(store: Store): void {
  for (const [name, line] of Object.entries(EXAMPLES)) {
    const button = create("button", { type: "button", class: "plain" }, name);
    onClick(button, () => {
      store.update(load({ puzzle: { givens: decodeGivens(line) } }));
      showVerdict();
    });
    part("examples").append(button);
  }
}
