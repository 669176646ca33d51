// One row of the list: a solution on a line, with what it shares with the row above in grey.
import { html } from "lit-html";
import { symbolOf } from "../../state/notation";
import { type Shape, spotOf } from "../../state/shape";

/** Of a larger board, a row shows about this many values, around its first difference. */
const MOST_VALUES = 81;

/** `differing` is the first cell that is not shared, or -1 for a row with none above it. */
export function rowText(digits: number[], differing: number, shape: Shape, letters: boolean) {
  const { width, height, size, inside } = shape;
  const lines = Math.min(height, Math.max(2, Math.floor(MOST_VALUES / width)));
  const top = Math.max(0, Math.min(spotOf(shape, differing)[0] - 1, height - lines));
  const isWide = size > 9 && !letters;
  const value = (cell: number) => (inside[cell] ? symbolOf(digits[cell] ?? 0, letters) : "");
  const after = (cell: number) => {
    if ((cell + 1) % width === 0) return isWide ? " / " : " ";
    return isWide && inside[cell] ? " " : "";
  };
  const text = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, at) => value(from + at) + after(from + at)).join("");
  const [start, end] = [top * width, (top + lines) * width];
  const [opening, closing] = [top > 0 ? "… " : "", top + lines < height ? "…" : ""];
  if (differing < 0) return html`${text(start, end)}${closing}`;
  const rest = after(differing) + text(differing + 1, end) + closing;
  return html`<span class="shared">${opening}${text(start, differing)}</span><b>${value(differing)}</b>${rest}`;
}
