// Arrow keys and type-ahead choose every value of a menu that they pass. So a choice replaces the
// menu's last one and starts from the same puzzle, and only the final choice can remove anything.
import { isSame, restore, setRules, snapshot } from "../../state/editing";
import type { PuzzleDocument, State } from "../../state/state";
import type { Store } from "../../state/store";
import { type Change, planOf, rulesOf } from "./plan";

/** In the order in which their choices apply. */
const MENUS = ["size", "boxes", "layout"] as const;
export type MenuName = (typeof MENUS)[number];

/** Choices made one after another, with no other change of the puzzle between them. */
interface Series {
  origin: PuzzleDocument;
  changes: Partial<Record<MenuName, Change>>;
  /** The menu in use, and the state before its first choice, which is where Undo leads. */
  menu: MenuName;
  before: State;
  result: PuzzleDocument;
}

export class MenuChoices {
  #series: Series | undefined;

  constructor(private readonly store: Store) {}

  get #current(): Series | undefined {
    const isCurrent = this.#series?.result.puzzle === this.store.state.doc.puzzle;
    return isCurrent ? this.#series : undefined;
  }

  /** The puzzle that the next choice will start from. */
  get origin(): PuzzleDocument {
    return this.#current?.origin ?? this.store.state.doc;
  }

  keep(): void {
    this.#series = undefined;
  }

  /** Gives the puzzle that Undo would bring back. */
  choose(menu: MenuName, change: Change): PuzzleDocument {
    const { origin, store } = this;
    const series = this.#current;
    const before = series?.menu === menu ? series.before : store.state;
    const changes = { ...series?.changes, [menu]: change };
    const plan = MENUS.reduce(
      (earlier, name) => changes[name]?.(earlier) ?? earlier,
      planOf(origin.puzzle.rules),
    );
    store.update((state) => {
      const chosen = setRules(rulesOf(plan))({ ...state, doc: origin });
      // Even the puzzle as it was needs a new answer.
      const next = restore(chosen, snapshot(chosen), "afterPause");
      this.#series = { origin, changes, menu, before, result: next.doc };
      return isSame(next.doc.puzzle, before.doc.puzzle)
        ? { ...next, past: before.past, future: before.future }
        : { ...next, past: [...before.past, snapshot(before)], future: [] };
    });
    return before.doc;
  }
}
