// The reading as a grid to correct, with its keypad and the picture of the selected cell.
import { clashingCells } from "lexidoku-wasm";
import { html, nothing } from "lit-html";
import { digitOf } from "../../board/keys";
import { create } from "../../shared/dom";
import { button } from "../../shared/templates";
import { capitalised } from "../../shared/text";
import {
  doubtful,
  givensOf,
  isEntry,
  type Review,
  type Revise,
  select,
  setDigit,
  toggleEntry,
} from "./review";
import { doubtOf, placeOf, spokenCell } from "./words";

type Update = (revise: Revise) => void;

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };
const BLANKS = ["Delete", "Backspace", "."];
const LOUPE_SIDE = 120;

export const cellId = (cell: number) => `photo-cell-${cell}`;

/** What a key does to the review, if anything. */
export function keyAction(event: KeyboardEvent): Revise | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const digit = BLANKS.includes(event.key) ? 0 : digitOf(event);
  if (digit !== undefined) return setDigit(digit);
  const move = MOVES[event.key];
  if (!move) return undefined;
  return (review) =>
    review.cells[review.selected + move] ? select(review.selected + move)(review) : review;
}

/** Tab visits the doubtful cells, and the arrows all of them. */
export function gridView(review: Review, update: Update) {
  const clashes = new Set(clashingCells({ givens: givensOf(review) }));
  const isSure = doubtful(review.cells).length === 0;
  const cells = review.cells.map(({ digit, doubt, seen }, at) => {
    const marks = { entry: isEntry(review, at), clash: clashes.has(at), doubtful: doubt };
    const classes = Object.entries(marks).flatMap(([name, applies]) => (applies ? name : []));
    const isSelected = at === review.selected;
    const choose = () => isSelected || update(select(at));
    return html`<button
      type="button"
      id=${cellId(at)}
      class=${classes.join(" ")}
      data-seen=${doubt === "repaired" ? seen || "–" : nothing}
      tabindex=${doubt || (isSure && isSelected) ? 0 : -1}
      aria-label=${spokenCell(review, at) + (marks.clash ? ", clashes" : "")}
      aria-current=${isSelected}
      @focus=${choose}
      @click=${choose}
    >${digit || ""}</button>`;
  });
  return html`<div id="photo-grid" role="group" aria-label="The reading">${cells}</div>`;
}

function loupe(straightened: HTMLCanvasElement, cell: number): HTMLCanvasElement {
  const canvas = create("canvas", { width: `${LOUPE_SIDE}`, height: `${LOUPE_SIDE}` });
  const side = straightened.width / 9;
  const [x, y] = [(cell % 9) * side, Math.floor(cell / 9) * side];
  canvas.getContext("2d")?.drawImage(straightened, x, y, side, side, 0, 0, LOUPE_SIDE, LOUPE_SIDE);
  return canvas;
}

export function keypadView(review: Review, straightened: HTMLCanvasElement, update: Update) {
  const { selected } = review;
  const cell = review.cells[selected];
  const key = (digit: number) =>
    button(digit || "", () => update(setDigit(digit)), {
      pressed: digit === cell?.digit,
      ...(digit === 0 && { icon: "blank", label: "Blank" }),
    });
  const doubt = doubtOf(cell);
  return html`<div id="photo-selected">
      ${loupe(straightened, selected)}
      <p class="small">
        <b>${capitalised(placeOf(selected))}</b>
        <span class="quiet">${doubt ? `${capitalised(doubt)}.` : "Tap a cell to correct it."}</span>
      </p>
      ${button("My entry", () => update(toggleEntry), {
        pressed: isEntry(review, selected),
        enabled: Boolean(cell?.digit),
        title: "This digit is the player’s, and no given",
      })}
    </div>
    <div id="photo-keypad" role="group" aria-label="Correct the cell">${[...DIGITS, 0].map(key)}</div>`;
}
