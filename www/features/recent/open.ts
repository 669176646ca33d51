// The button that lists the recent puzzles, whose code is fetched at its first use.
import { onClick, part } from "../../shared/dom";
import { onDemand } from "../../state/on-demand";
import type { Store } from "../../state/store";

export function mountRecent(store: Store): void {
  const load = async () => (await import("./dialog")).showRecent.bind(null, store);
  onClick(part("recent-open"), onDemand(store, "The list", load));
}
