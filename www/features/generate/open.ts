// The button that opens the generator, whose code is fetched at its first use.
import { onClick, part } from "../../shared/dom";
import { onDemand } from "../../state/on-demand";
import type { Store } from "../../state/store";

export function mountNewPuzzle(store: Store): void {
  const load = async () => (await import("./dialog")).createDialog(store);
  onClick(part("new-open"), onDemand(store, "The generator", load));
}
