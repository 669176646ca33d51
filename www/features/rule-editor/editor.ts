// The rules editor: a pane at a time, beside the board.
import { html, render } from "lit-html";
import { focusBoard, showVerdict } from "../../board/board";
import { shortcut } from "../../board/keys";
import { create, part, setAttribute, whenChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { undo } from "../../state/editing";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";
import { CagesPane } from "./cages";
import { toClassic } from "./changes";
import { CluesPane } from "./clues/pane";
import { createContext } from "./context";
import { gridPane, overlapPane } from "./grid";
import { HousesPane } from "./houses";
import type { Brush, EditorContext, Pane } from "./pane";
import { RegionsPane } from "./regions";
import { followStrokes } from "./strokes";

interface Tab {
  name: string;
  pane: Pane;
}

const createPanes = (context: EditorContext): Record<string, Pane> => ({
  Grid: gridPane(context),
  Clues: new CluesPane(context),
  Regions: new RegionsPane(context),
  Houses: new HousesPane(context),
  Cages: new CagesPane(context),
  Overlap: overlapPane(context),
});

const elementsOf = ({ element, tail }: Pane) => (tail ? [element, tail] : [element]);

export class Editor {
  readonly #element = part("rules");
  readonly #opener = part("rules-open");
  readonly #message = create("p", { id: "rules-message", "aria-live": "polite" });
  readonly #context: EditorContext;
  readonly #tabs: Tab[];
  /** With no tab, the editor is closed. */
  #current: Tab | undefined;

  constructor(private readonly store: Store) {
    this.#context = createContext(store, this.#message, {
      refresh: () => this.#show(this.#current),
      openPane: (name) => {
        if (this.#switchTo(this.#tabs.find((tab) => tab.name === name))) this.#handle?.focus();
      },
    });
    this.#tabs = Object.entries(createPanes(this.#context)).map(([name, pane]) => ({ name, pane }));
    this.#element.addEventListener("keydown", (event) => this.#onKey(event));
    followStrokes(store, () => this.#brush);
    // The brush has had its turn, and keeps any key that it uses from coming this far.
    part("view").addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#handle?.focus();
    });
    this.#confirmBeforeOtherActions();
    const refresh = () => this.#show(this.#current);
    store.subscribe(whenChanged((state: State) => state.doc.puzzle, refresh));
    const canUndo = ({ past }: State) => past.length > 0;
    store.subscribe(whenChanged(canUndo, () => this.#render()));
  }

  toggle(): void {
    if (!this.#switchTo(this.#current ? undefined : this.#tabs[0])) return;
    (this.#handle ?? this.#opener).focus({ preventScroll: true });
    showVerdict();
    if (this.#current) this.#element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** Saves the house, cage or clue under way. Where it cannot, it says why and gives false. */
  confirm(): boolean {
    return this.#current?.pane.confirm?.() ?? true;
  }

  /** The button of the tab in view. */
  get #handle(): HTMLElement | null {
    return part("rules-tabs").querySelector("[aria-pressed=true]");
  }

  get #brush(): Brush | undefined {
    return this.store.state.tool && this.#current?.pane.brush;
  }

  /** A pane with work that it cannot save stays in view. */
  #switchTo(wanted: Tab | undefined): boolean {
    if (!this.confirm()) return false;
    this.#context.keepChoices();
    this.#context.select();
    this.#show(wanted);
    return true;
  }

  /** Whatever comes next, such as a link, a file or Undo, must count a typed cage in. */
  #confirmBeforeOtherActions(): void {
    const confirmFirst = <Type extends keyof WindowEventMap>(
      type: Type,
      isAction: (event: WindowEventMap[Type]) => unknown = () => true,
    ) => {
      const listener = (event: WindowEventMap[Type]) => {
        const own = this.#current ? elementsOf(this.#current.pane) : [];
        const isInPane = own.some((element) => event.composedPath().includes(element));
        if (!isInPane && isAction(event)) this.confirm();
      };
      addEventListener(type, listener, { capture: true });
    };
    const control = ":is(button, a):not(#zoom *)";
    confirmFirst("click", ({ target }) => target instanceof Element && target.closest(control));
    confirmFirst("keydown", (key) => (key.ctrlKey || key.metaKey) && shortcut(key, false) === undo);
    for (const type of ["paste", "drop"] as const) confirmFirst(type);
  }

  #show(wanted: Tab | undefined): void {
    this.#current = wanted;
    this.#element.hidden = !wanted;
    setAttribute(this.#opener, "aria-expanded", `${Boolean(wanted)}`);
    for (const tab of this.#tabs) {
      for (const element of elementsOf(tab.pane)) element.hidden = tab !== wanted;
    }
    this.#render();
    this.#context.say("");
    if (wanted) wanted.pane.show(this.#context.plan());
    else this.#context.select();
  }

  #render(): void {
    const { store } = this;
    const { past, doc } = store.state;
    const { advice, brush } = this.#current?.pane ?? {};
    const handles = this.#tabs.map((tab) =>
      button(tab.name, () => this.#switchTo(tab), { pressed: tab === this.#current }),
    );
    const editor = html`
      <div id="rules-tabs" class="tabs">${handles}</div>
      ${this.#tabs.map(({ pane }) => pane.element)}
      ${this.#message}
      <div class="row">
        ${button("Undo", () => store.update(undo), { id: "rules-undo", class: "plain", repeats: true, enabled: past.length > 0 })}
        ${button("Back to classic", () => this.#context.rebuild(toClassic), { class: "plain", enabled: doc.puzzle.rules !== undefined })}
        ${button("Done", () => this.toggle(), { id: "rules-close" })}
      </div>
      <p class="quiet">${advice}</p>
      <p class="quiet" id="rules-keys">${brush?.keys ? `An arrow key goes to the board. ${brush.keys}` : ""}</p>
      ${this.#tabs.map(({ pane }) => pane.tail)}`;
    render(editor, this.#element);
  }

  #onKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const isShortcut = event.ctrlKey || event.metaKey;
    if (key === "Escape") {
      if (!this.#brush?.key(key, this.store.state.cursor)) this.toggle();
    } else if (key.startsWith("Arrow") && target instanceof HTMLButtonElement && !event.altKey) {
      event.preventDefault();
      focusBoard();
    } else if (isShortcut && target instanceof HTMLSelectElement) {
      // The page leaves a menu its keys, but a menu has no undo of its own.
      const update = shortcut(event, false);
      if (!update) return;
      event.preventDefault();
      this.store.update(update);
    }
  }
}
