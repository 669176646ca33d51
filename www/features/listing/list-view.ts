// The list of solutions: a window that fetches rows as it is scrolled, and follows the stepper.
import type { Move, Puzzle, Solution } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { part, setAttribute, whenAnyChanged } from "../../shared/dom";
import { Latest } from "../../shared/latest";
import { pause } from "../../shared/pause";
import { exactTotal, requestStep, select } from "../../state/answer";
import { cellName, firstDifference, positionName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import { listedPuzzle, TYPING_PAUSE_MS } from "./listed";
import { rowText } from "./row";
import { around, counted, edgeOf, extended, indexIn, type Side, type Stretch } from "./stretch";

/** Few, since a key that comes while they are laid out must wait. */
const ROWS_A_FETCH = 8;
/** Rows are fetched until this many lie beyond each edge of the window. */
const ROWS_IN_RESERVE = 16;
/** Nobody asked for the rows in so many words, so a search for them does not run for ever. */
const GIVE_UP_MS = 20_000;

const MOVES: Record<string, Move> = {
  ArrowUp: "previous",
  ArrowDown: "next",
  Home: "first",
  End: "last",
};
const PAGES: Record<string, number> = { PageUp: -10, PageDown: 10 };

class SolutionList {
  readonly #element = part("solution-list");
  readonly #fetching = new Latest();
  #puzzle: Puzzle | undefined;
  #stretch: Stretch | undefined;
  /** The solution that the window last moved to. */
  #followed: number[] | undefined;
  #isFetching = false;
  #isScheduled = false;
  /** The window has jumped, and its first rows are still coming. */
  #isNew = false;

  constructor(
    private readonly store: Store,
    private readonly engine: Engine,
  ) {
    this.#element.addEventListener("scroll", () => this.#fill(), { passive: true });
    this.#element.addEventListener("keydown", (event) => this.#onKey(event));
    const inputs = () => {
      const { answer, letters } = store.state;
      return [listedPuzzle(store.state), answer.shown?.digits, exactTotal(answer), letters];
    };
    store.subscribe(whenAnyChanged(inputs, () => this.#schedule()));
  }

  /** The list is drawn after the frame that shows a step, so that it never delays one. */
  #schedule(): void {
    if (listedPuzzle(this.store.state) !== this.#puzzle) this.#reset();
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    requestAnimationFrame(() => setTimeout(() => this.#follow()));
  }

  #reset(): void {
    this.#stopFetching();
    this.#puzzle = listedPuzzle(this.store.state);
    this.#stretch = this.#followed = undefined;
    this.#element.hidden = true;
  }

  #stopFetching(): void {
    this.#fetching.stop();
    this.#isFetching = false;
  }

  #follow(): void {
    this.#isScheduled = false;
    const { answer } = this.store.state;
    const { shown } = answer;
    // Nothing of a hidden answer stays in the document.
    if (!this.#puzzle || !shown) return void render(undefined, this.#element);
    const held = this.#stretch && counted(this.#stretch, exactTotal(answer));
    const hasMoved = shown.digits !== this.#followed;
    const stretch = held && !hasMoved ? held : around(held, shown);
    if (stretch !== held && stretch.rows.length === 1) {
      this.#stopFetching();
      this.#isNew = true;
    }
    this.#followed = shown.digits;
    this.#show(stretch, hasMoved);
  }

  /** The rows in the window stay where they are, unless it is to move to the selected one. */
  #show(stretch: Stretch, reveals: boolean): void {
    const list = this.#element;
    const rows = () => [...list.querySelectorAll<HTMLElement>("[role=option]")];
    const anchor = rows().find((row) => row.offsetTop >= list.scrollTop);
    const distance = (anchor?.offsetTop ?? 0) - list.scrollTop;
    this.#stretch = stretch;
    list.hidden = false;
    this.#render(stretch);
    if (anchor?.isConnected && anchor.offsetTop - distance !== list.scrollTop) {
      list.scrollTop = anchor.offsetTop - distance;
    }
    const selected = rows().find((row) => row.ariaSelected === "true");
    setAttribute(list, "aria-activedescendant", selected?.id);
    if (selected && (reveals || this.#isNew)) this.#reveal(selected, this.#isNew);
    this.#fill();
    this.#isNew &&= this.#isFetching;
  }

  #reveal({ offsetTop, offsetHeight }: HTMLElement, isNew: boolean): void {
    const list = this.#element;
    const margin = Math.min((isNew ? 2 : 1) * offsetHeight, (list.clientHeight - offsetHeight) / 2);
    const [lowest, highest] = [
      offsetTop + offsetHeight + margin - list.clientHeight,
      offsetTop - margin,
    ];
    list.scrollTop = isNew ? highest : Math.min(highest, Math.max(lowest, list.scrollTop));
  }

  #render(stretch: Stretch): void {
    const { answer, letters, doc } = this.store.state;
    const shape = shapeOf(doc.puzzle);
    const selected = answer.shown ? indexIn(stretch, answer.shown) : -1;
    const row = (solution: Solution, at: number) => {
      const position = stretch.start + BigInt(at);
      const above = stretch.rows[at - 1];
      const content = () => {
        const cell = above ? firstDifference(above.digits, solution.digits) : -1;
        const digit = symbolOf(solution.digits[cell] ?? 0, letters);
        const change = cell < 0 ? "" : `, with ${digit} at ${cellName(cell, shape)}`;
        return html`<div role="option" id="solution-${position}" aria-selected=${at === selected}
          aria-label="${positionName(position)}${change}" @click=${() => this.#select(solution)}
          ><span class="position">${positionName(position)}</span> <span class="digits">${rowText(solution.digits, cell, shape, letters)}</span></div>`;
      };
      return guard([position, above, at === selected, letters], content);
    };
    const ends = [
      stretch.start,
      stretch.start + BigInt(stretch.rows.length - 1),
      exactTotal(answer) ?? 1n,
    ];
    const longest = Math.max(...ends.map((position) => positionName(position).length));
    this.#element.style.setProperty("--position", `${longest}ch`);
    render(
      repeat(stretch.rows, (solution) => solution, row),
      this.#element,
    );
  }

  #select(solution: Solution | undefined): void {
    const stretch = this.#stretch;
    if (!solution || !stretch) return;
    this.store.update(select(solution, stretch.start + BigInt(stretch.rows.indexOf(solution))));
  }

  /** The side on which the window is nearer to running out of rows, if it is near on any. */
  #wantedSide(stretch: Stretch): Side | undefined {
    const { scrollTop, scrollHeight, clientHeight } = this.#element;
    if (clientHeight === 0) return undefined;
    const room = { next: scrollHeight - scrollTop - clientHeight, previous: scrollTop };
    const reserve = (ROWS_IN_RESERVE * scrollHeight) / stretch.rows.length;
    const sides: Side[] = room.previous <= room.next ? ["previous", "next"] : ["next", "previous"];
    return sides.find((side) => room[side] < reserve && edgeOf(stretch, side));
  }

  #fill(): void {
    const [puzzle, stretch] = [this.#puzzle, this.#stretch];
    const side = stretch && !this.#isFetching ? this.#wantedSide(stretch) : undefined;
    const edge = stretch && side && edgeOf(stretch, side);
    if (!puzzle || !side || !edge) return;
    this.#isFetching = true;
    const work = async (signal: AbortSignal) => {
      if (this.store.state.answer.isTyping && stretch.rows.length === 1) {
        await pause(TYPING_PAUSE_MS, signal);
      }
      const timer = setTimeout(() => signal.aborted || this.#fetching.stop(), GIVE_UP_MS);
      const found = await this.engine.lister
        .run("run", [puzzle, side, edge.digits, ROWS_A_FETCH], signal)
        .finally(() => clearTimeout(timer));
      this.#isFetching = false;
      const now = this.#stretch;
      // A step may have added a row on that side meanwhile.
      if (now && edgeOf(now, side) === edge) this.#show(extended(now, side, found), false);
      else this.#fill();
    };
    // The stepper tells of a solver that does not run, and the next scroll or step tries again.
    this.#fetching.run(work, () => this.#stopFetching());
  }

  #onKey(event: KeyboardEvent): void {
    const [move, page] = [MOVES[event.key], PAGES[event.key]];
    const { shown, steps } = this.store.state.answer;
    const stretch = this.#stretch;
    if (!(move || page) || !shown || !stretch || event.altKey || event.shiftKey) return;
    event.preventDefault();
    const at = indexIn(stretch, shown);
    if (move && !(event.repeat && steps.length > 0)) this.store.update(requestStep(move));
    if (page && at < 0) this.#show(around(undefined, shown), true);
    else if (page)
      this.#select(stretch.rows[Math.max(0, Math.min(at + page, stretch.rows.length - 1))]);
  }
}

export function mountList(store: Store, engine: Engine): void {
  new SolutionList(store, engine);
}
