// The list and its index, whose code is fetched when a puzzle first has several solutions.
import { whenChanged } from "../../shared/dom";
import { onDemand } from "../../state/on-demand";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { listedPuzzle } from "./listed";

export function mountListing(store: Store, engine: Promise<Engine>): void {
  const load = onDemand(store, "The list", async () => {
    const { mountList, mountIndex } = await import("./listing");
    for (const mount of [mountList, mountIndex]) mount(store, await engine);
    return () => {};
  });
  const isListed = (state: State) => listedPuzzle(state) !== undefined;
  store.subscribe(whenChanged(isListed, (is) => is && load()));
}
