// <lexidoku-board>: the main page's state, jobs and cells, in an element for any page.
import type { RuleView } from "lexidoku-wasm";
import { render } from "lit-html";
import { mountCells } from "../board/cells";
import { create, whenChanged } from "../shared/dom";
import { Latest } from "../shared/latest";
import { failureOf } from "../solver/queue";
import { exactTotal, requestSeek, visible } from "../state/answer";
import { freshAnswer, initialState, isWelcome, type State } from "../state/state";
import { Store } from "../state/store";
import { runEffects } from "../workers/effects";
import type { BriefQuestions } from "../workers/job";
import { styleSheetFor } from "./board-style";
import { boardView } from "./board-view";
import { readPuzzle } from "./input";
import { rowsOf } from "./output";
import type { Grid, Position, Puzzle } from "./types.js";
import { clerk, reader, solver } from "./workers";

const NO_CURSOR = -1;
const { signal: never } = new AbortController();

const brief: BriefQuestions = {
  // The reader has refused any rules that are unsound.
  faultOf: async () => undefined,
  clashesOf: async (puzzle) => [...(await clerk.run("clashingCells", [puzzle], never))],
  readPosition: (text, total) => clerk.run("readPosition", [text, total], never),
};

const noPuzzle = (): State => ({ ...initialState(), cursor: NO_CURSOR });

/**
 * Shows a puzzle and steps through its solutions. It fires `change` whenever another solution shows,
 * or its position or the count becomes known.
 */
export class LexidokuBoard extends HTMLElement {
  static readonly observedAttributes = ["puzzle", "position", "ignore-unread"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #store = new Store(noPuzzle());
  readonly #reading = new Latest();
  #puzzle: Puzzle | undefined;
  #views: RuleView[] = [];
  #standIn = "";

  constructor() {
    super();
    const store = this.#store;
    const board = create("div", { id: "board", role: "grid", "aria-readonly": "true" });
    const view = create("div", { id: "view", part: "board" }, board);
    const frame = this.#root.appendChild(create("div", { id: "frame", part: "frame" }));
    mountCells({ board, view, viewsOf: () => this.#views }, store);
    store.subscribe(() => render(boardView(store, view, this.#views, this.#standIn), frame));
    runEffects(store, { solver, brief }, () => this.isConnected && !isWelcome(store.state));
    const news = () => this.solution && `${this.solution}/${this.position}/${this.count}`;
    const announce = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    store.subscribe(whenChanged(news, (isShown) => isShown && announce()));
  }

  /** Anything that the package's calls take. The attribute of this name takes text. */
  get puzzle(): Puzzle | undefined {
    return this.#puzzle;
  }

  set puzzle(puzzle: Puzzle | undefined) {
    this.#puzzle = puzzle ?? undefined;
    this.#clear(this.#puzzle === undefined ? "" : "Reading the puzzle…");
    this.#reading.run(
      (signal) => this.#open(signal),
      (error) => this.#clear(failureOf(error)),
    );
  }

  /** The position of the solution that shows, once it is known. Setting it jumps there. */
  get position(): bigint | undefined {
    const position = visible(this.#store.state.answer)?.position;
    return position !== undefined && position > 0n ? position : undefined;
  }

  set position(position: Position | undefined) {
    // Even an unchanged attribute is set, since the reader may have stepped away from it.
    if (position === undefined || position === null) this.removeAttribute("position");
    else this.setAttribute("position", `${position}`);
  }

  /** The solution that shows. */
  get solution(): Grid | undefined {
    const { doc, answer } = this.#store.state;
    const shown = visible(answer);
    return shown && rowsOf(doc.puzzle, shown.digits);
  }

  /** The number of solutions, once it is known. */
  get count(): bigint | undefined {
    const { answer } = this.#store.state;
    return answer.status === "none" ? 0n : exactTotal(answer);
  }

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [styleSheetFor(this)];
    // What was set before the element was defined hides the setter.
    for (const name of ["puzzle", "position"]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#store.update((state) => ({ ...state }));
  }

  disconnectedCallback(): void {
    this.#store.update((state) => ({ ...state }));
  }

  attributeChangedCallback(name: string, _before: string | null, text: string | null): void {
    if (name !== "position") {
      this.puzzle = name === "puzzle" ? (text ?? undefined) : this.#puzzle;
    } else if (!isWelcome(this.#store.state)) {
      const opening = !visible(this.#store.state.answer);
      this.#store.update(requestSeek({ kind: "typed", text: text ?? "1", opening }));
    }
  }

  #clear(standIn: string): void {
    this.#standIn = standIn;
    this.#views = [];
    this.#store.update(noPuzzle);
  }

  async #open(signal: AbortSignal): Promise<void> {
    if (this.#puzzle === undefined) return;
    const ignoreUnread = this.hasAttribute("ignore-unread");
    const puzzle = await readPuzzle(this.#puzzle, { ignoreUnread }, signal);
    const views = puzzle.rules ? await reader.run("ruleViews", [puzzle.rules], signal) : [];
    signal.throwIfAborted();
    this.#views = views;
    const text = this.getAttribute("position");
    const seek = text === null ? undefined : ({ kind: "typed", text, opening: true } as const);
    const answer = { ...freshAnswer("on"), seek, showsConflict: true };
    this.#store.update((state) => ({ ...state, doc: { puzzle, isListed: true }, answer }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "lexidoku-board": LexidokuBoard;
  }
}

// A page may load the package twice.
if (!customElements.get("lexidoku-board")) customElements.define("lexidoku-board", LexidokuBoard);
