// The setter's board: the candidates that some solution has, and the givens that are new or spare.
import type { CandidateCount, Rules } from "lexidoku-wasm";
import { create } from "../../shared/dom";
import { isBarren, visible } from "../../state/answer";
import { symbolOf } from "../../state/notation";
import { type Shape, shapeOf } from "../../state/shape";
import { type Decoration, isWelcome, type State } from "../../state/state";
import { candidatesOf, makesUnique, type Study, solutionsOf } from "./study";

/** What a cell's candidates look like. Equal pictures share an element, so the board is left alone. */
interface Picture {
  marks: { digit: number; symbol: string; looks: string }[];
  /** On a small board each digit has its own place. Otherwise the few are set as large as fits. */
  hasPlaces: boolean;
}

const hasPlaces = ({ size, width, height }: Shape) => size <= 9 && Math.max(width, height) < 12;

function paint({ marks, hasPlaces }: Picture, size: number): HTMLElement {
  const across = Math.ceil(Math.sqrt(hasPlaces ? size : marks.length));
  const element = create("div", { class: "candidates" });
  element.style.setProperty("--across", `${across}`);
  element.style.setProperty("--down", `${Math.ceil((hasPlaces ? size : marks.length) / across)}`);
  for (const { digit, symbol, looks } of marks) {
    const mark = create("i", { class: looks, "data-symbol": symbol });
    const [row, column] = [Math.ceil(digit / across), ((digit - 1) % across) + 1];
    if (hasPlaces) mark.style.gridArea = `${row} / ${column}`;
    element.append(mark);
  }
  return element;
}

function decorateGiven({ spare, report }: Study, cell: number): Decoration | undefined {
  if (spare?.removed.includes(cell)) {
    return { classes: ["spare", "struck"], spoken: ["redundant", "to be removed"] };
  }
  if (spare?.redundant.includes(cell)) return { classes: ["spare"], spoken: ["redundant"] };
  return report?.cells?.includes(cell) ? { classes: ["added"], spoken: ["added"] } : undefined;
}

export const countsInWords = (candidates: CandidateCount[], letters: boolean) =>
  candidates.map((one) => `${symbolOf(one.digit, letters)} in ${solutionsOf(one)}`);

export class CandidateMarks {
  readonly #painted = new Map<number, { key: string; element: HTMLElement }>();
  /** Every move of the cursor dresses every cell. */
  readonly #made = new WeakMap<CandidateCount[], { key: string; decoration: Decoration }>();
  #rules: Rules | undefined;

  decorate(state: State, study: Study, cell: number): Decoration | undefined {
    const { puzzle } = state.doc;
    if (puzzle.rules !== this.#rules) this.#painted.clear();
    this.#rules = puzzle.rules;
    const isGiven = Boolean(puzzle.givens[cell]);
    if (isGiven || state.hidden || isWelcome(state) || isBarren(state.answer)) {
      this.#painted.delete(cell);
      return isGiven ? decorateGiven(study, cell) : undefined;
    }
    const candidates = puzzle === study.puzzle && candidatesOf(study, cell);
    if (!candidates) {
      // The marks from before an edit fade, so that the board does not blink at every key.
      const before = this.#painted.get(cell)?.element;
      const classes = before ? ["outdated"] : [];
      return { content: before ?? create("div"), classes, spoken: ["candidates not yet known"] };
    }
    const onView = visible(state.answer)?.digits[cell];
    const key = `${onView}/${state.letters}`;
    const made = this.#made.get(candidates);
    if (made?.key === key && this.#painted.has(cell)) return made.decoration;
    const decoration = this.#decorateCandidates(state, cell, candidates, onView);
    this.#made.set(candidates, { key, decoration });
    return decoration;
  }

  /** The candidate whose mark lies under a pointer. */
  candidateAt(study: Study, cell: number, { clientX: x, clientY: y }: MouseEvent) {
    const at = [...(this.#painted.get(cell)?.element.children ?? [])].findIndex((mark) => {
      const { left, right, top, bottom } = mark.getBoundingClientRect();
      return left < x && x < right && top < y && y < bottom;
    });
    return candidatesOf(study, cell)?.[at];
  }

  #decorateCandidates(
    state: State,
    cell: number,
    all: CandidateCount[],
    onView?: number,
  ): Decoration {
    const content = this.#picture(state, cell, all, onView);
    const [only] = all.length === 1 ? all : [];
    if (only) return { value: { digit: only.digit, kind: "solved" }, spoken: ["in all solutions"] };
    const spoken = countsInWords(all, state.letters);
    if (onView) spoken.push(`${symbolOf(onView, state.letters)} on view`);
    return { content, spoken };
  }

  #picture(state: State, cell: number, candidates: CandidateCount[], onView?: number): HTMLElement {
    const shape = shapeOf(state.doc.puzzle);
    const marks = candidates.map((one) => ({
      digit: one.digit,
      symbol: symbolOf(one.digit, state.letters),
      looks: `${makesUnique(one) ? "unique" : ""} ${one.digit === onView ? "on-view" : ""}`,
    }));
    const picture = { marks, hasPlaces: marks.length > 1 && hasPlaces(shape) };
    const key = JSON.stringify([shape.size, picture]);
    const kept = this.#painted.get(cell);
    const element = kept?.key === key ? kept.element : paint(picture, shape.size);
    this.#painted.set(cell, { key, element });
    return element;
  }
}
