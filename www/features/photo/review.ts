// A reading under review, and a person's corrections to it, as pure updates.
import type { ReadCell, Reading } from "#bindings/photo.js";

export interface Review {
  reading: Reading;
  /** As corrected. A cell that a person has set is in no doubt. */
  cells: ReadCell[];
  selected: number;
  /** Off, every digit is a given. */
  keepsEntries: boolean;
}

export type Revise = (review: Review) => Review;

export const doubtful = (cells: ReadCell[]) => cells.flatMap(({ doubt }, at) => (doubt ? at : []));

export const reviewOf = (reading: Reading): Review => ({
  reading,
  cells: reading.cells,
  selected: doubtful(reading.cells)[0] ?? 0,
  keepsEntries: true,
});

export const isEntry = ({ cells, keepsEntries }: Review, cell: number) =>
  keepsEntries && cells[cell]?.isEntry === true && cells[cell].digit > 0;

const digitsWhere = (review: Review, wantsEntries: boolean) =>
  review.cells.map(({ digit }, cell) => (isEntry(review, cell) === wantsEntries ? digit : 0));

export const givensOf = (review: Review) => digitsWhere(review, false);
export const entriesOf = (review: Review) => digitsWhere(review, true);

export const select =
  (selected: number): Revise =>
  (review) => ({ ...review, selected });

/** Settling a doubt moves on to the next one. */
export const setDigit =
  (digit: number): Revise =>
  (review) => {
    const { selected } = review;
    const old = review.cells[selected];
    const isOwn = Boolean(old?.isEntry || (old?.doubt === "handwritten" && !old.digit));
    const cells = review.cells.with(selected, { digit, isEntry: isOwn });
    const left = old?.doubt ? doubtful(cells) : [];
    return { ...review, cells, selected: left.find((at) => at > selected) ?? left[0] ?? selected };
  };

export const toggleEntry: Revise = (review) => {
  const flipped = (cell: ReadCell, at: number) => ({
    ...cell,
    isEntry: isEntry(review, at) !== (at === review.selected),
  });
  return { ...review, cells: review.cells.map(flipped), keepsEntries: true };
};

export const isCorrected = (review?: Review): review is Review =>
  review !== undefined && review.cells !== review.reading.cells;
