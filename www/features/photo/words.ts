// What the review says of a cell, and of the whole reading.
import { briefStep } from "lexidoku-wasm";
import type { Doubt, ReadCell } from "#bindings/photo.js";
import { plural } from "../../shared/numbers";
import { cellName } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import { doubtful, givensOf, isEntry, type Review } from "./review";

const named = (digit = 0) => (digit ? `${digit}` : "a blank");

const DOUBTS: Record<Doubt, (cell: ReadCell) => string> = {
  unclear: () => "hard to read",
  handwritten: () => "handwriting, so only a guess",
  cutOff: () => "outside the picture",
  repaired: ({ seen, digit }) =>
    `it looked like ${named(seen)}, but the rules ask for ${named(digit)}`,
};

export const placeOf = (cell: number) => cellName(cell, shapeOf({}));

export const doubtOf = (cell?: ReadCell) => (cell?.doubt ? DOUBTS[cell.doubt](cell) : undefined);

export function spokenCell(review: Review, at: number): string {
  const cell = review.cells[at];
  const content = cell?.digit
    ? `${isEntry(review, at) ? "entry" : "given"} ${cell.digit}`
    : "blank";
  return [placeOf(at), content, doubtOf(cell)].filter(Boolean).join(", ");
}

/** It tells whether there is a solution, and never what it is. */
function solutionsOf(review: Review): string {
  const stepped = briefStep({ givens: givensOf(review) }, "first", []);
  if (!stepped) return "";
  if (!stepped.solution) return "It has no solution, so a digit may be wrong.";
  return stepped.solution.isLast
    ? "It has one solution."
    : "It has several solutions, so a digit or a rule may be missing.";
}

export function summaryOf(review: Review): string {
  const left = doubtful(review.cells).length;
  const repaired = review.cells.filter(({ doubt }) => doubt === "repaired").length;
  const among = repaired > 0 ? `, ${repaired} repaired by the rules` : "";
  const doubts = left > 0 ? `${plural(left, "cell")} to check${among}.` : "No cell is in doubt.";
  return `${doubts} ${solutionsOf(review)}`;
}

/** What is worth knowing besides: every repair, and what the picture has that was not read. */
export function remarksOf({ reading, cells }: Review): string[] {
  const repairs = cells.flatMap((cell, at) =>
    cell.doubt === "repaired" ? `Repaired at ${placeOf(at)}: ${doubtOf(cell)}.` : [],
  );
  const variant = "This looks like a variant. Only its digits are read: add the rest under Rules.";
  const rival = "The picture has more than one puzzle. For another, move the corners.";
  return [
    ...repairs,
    ...(reading.mayHaveRules ? [variant] : []),
    ...(reading.hasRival ? [rival] : []),
  ];
}
