// The button that opens the rules editor, whose code is fetched at its first use.
import { onClick, part } from "../../shared/dom";
import { unfetched } from "../../state/state";
import type { Store } from "../../state/store";
import { loadVariants } from "../../workers/page-bindings";
import type { Editor } from "./editor";

export function mountRulesButton(store: Store): void {
  let loading: Promise<Editor> | undefined;
  let editor: Editor | undefined;
  onClick(part("rules-open"), () => {
    loading ??= Promise.all([import("./editor"), loadVariants()]).then(
      ([code]) => new code.Editor(store),
    );
    loading.then(
      (loaded) => {
        editor = loaded;
        editor.toggle();
      },
      () => {
        loading = undefined;
        store.update(unfetched("The rules editor"));
      },
    );
  });
  // Listens from the start, so as to come before the autosave's last write.
  addEventListener("pagehide", () => editor?.confirm());
}
