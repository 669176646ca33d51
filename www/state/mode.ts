// What a mode other than Solutions gives the page. Its code and style are fetched at its first use.
import type { Store } from "./store";

interface Mode {
  /** Its style sheet, as text. The body's `data-mode` names the mode that is on. */
  style: string;
  /** Shown at the top of the side column while the mode is on. */
  panel: HTMLElement;
}

/** Called once, after the solver has loaded. The mode follows `state.mode` by itself. */
export type CreateMode = (store: Store) => Mode;
