import { unfetched } from "./state";
import type { Store } from "./store";

/**
 * For a part of the page whose code is fetched at its first use. `load` runs once and gives the
 * function that shows the part. If it fails, a notice says that `what` could not be fetched.
 */
export function onDemand<Input extends unknown[]>(
  store: Store,
  what: string,
  load: () => Promise<(...input: Input) => void>,
): (...input: Input) => void {
  let loaded: ReturnType<typeof load> | undefined;
  return (...input) => {
    loaded ??= load();
    loaded.then(
      (show) => show(...input),
      () => store.update(unfetched(what)),
    );
  };
}
