// How the page writes a cell and a digit.
import { type Shape, spotOf } from "./shape";

export function cellName(cell: number, shape: Shape): string {
  const [row, column] = spotOf(shape, cell);
  return `row ${row + 1}, column ${column + 1}`;
}

/** A value as the page shows it: with letters, 10 is A. */
export const symbolOf = (value: number, letters: boolean) =>
  value.toString(letters ? 36 : 10).toUpperCase();

/** As solvers write it: "r4c7". */
export function shortCellName(cell: number, shape: Shape): string {
  const [row, column] = spotOf(shape, cell);
  return `r${row + 1}c${column + 1}`;
}
