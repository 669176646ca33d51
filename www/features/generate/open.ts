// The buttons that need the generator, whose code is fetched at its first use.
import { onClick, part } from "../../shared/dom";
import { onDemand } from "../../state/on-demand";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

export function mountGenerator(store: Store, engine: Promise<Engine>): void {
  const loaders = {
    "new-open": async () => (await import("./dialog")).createDialog(store),
    daily: async () => (await import("./daily")).createDaily(store),
    "worksheet-open": async () => (await import("./worksheet-dialog")).createDialog(store, engine),
  };
  for (const [id, load] of Object.entries(loaders)) {
    onClick(part(id), onDemand(store, "The generator", load));
  }
}
