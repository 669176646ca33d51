// The button that opens the generator, whose code is fetched at its first use.
import { onClick, part } from "../../shared/dom";
import { unfetched } from "../../state/state";
import type { Store } from "../../state/store";

export function mountNewPuzzle(store: Store): void {
  let open: Promise<() => void> | undefined;
  onClick(part("new-open"), () => {
    open ??= import("./dialog").then((code) => code.createDialog(store));
    open.then(
      (show) => show(),
      () => store.update(unfetched("The generator")),
    );
  });
}
