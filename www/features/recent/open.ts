// The button that lists the recent puzzles, whose code is fetched at its first use.
import { onClick, part } from "../../shared/dom";
import { unfetched } from "../../state/state";
import type { Store } from "../../state/store";

export function mountRecent(store: Store): void {
  onClick(part("recent-open"), () =>
    import("./dialog").then(
      (code) => code.showRecent(store),
      () => store.update(unfetched("The list")),
    ),
  );
}
