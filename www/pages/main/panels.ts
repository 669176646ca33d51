// Which parts of the page apply to the puzzle as it stands.
import { onClick, part } from "../../shared/dom";
import { exactTotal } from "../../state/answer";
import { isWelcome, type State } from "../../state/state";
import type { Store } from "../../state/store";

function applying(state: State): Record<string, boolean> {
  const { mode, hidden, answer, tool } = state;
  const isFound = answer.status === "found" && !isWelcome(state);
  const isUnique = exactTotal(answer) === 1n;
  const canBrowse = isFound && !isUnique && !hidden && !tool;
  return {
    welcome: isWelcome(state),
    conflict: answer.status === "none",
    unique: isFound && isUnique && mode === "solutions" && !tool,
    browse: canBrowse && mode !== "play",
    listing: canBrowse && mode === "solutions",
    "download-open": mode !== "play",
    "check-open": mode === "solutions",
  };
}

export function mountPanels(store: Store): void {
  store.subscribe((state) => {
    // Between a key and its answer the layout stays as it is, so that it does not flicker.
    const isPassing = state.answer.status === "pending" && !isWelcome(state);
    for (const [id, applies] of Object.entries(applying(state))) {
      const waits = isPassing && id !== "welcome" && state.mode !== "play" && !state.hidden;
      if (!waits && part(id).hidden === applies) part(id).hidden = !applies;
    }
  });
  for (const way of document.querySelectorAll<HTMLElement>("[data-does]")) {
    onClick(way, () => part(way.dataset.does ?? "").click());
  }
}
