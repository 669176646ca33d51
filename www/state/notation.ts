// How the page writes a cell, a digit and a position.
import { groupDigits } from "../shared/numbers";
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

/** "1,613"; and before the count is known, "last" or "2 from the end". */
export function positionName(position: bigint): string {
  if (position === -1n) return "last";
  return position < 0n ? `${groupDigits(-position)} from the end` : groupDigits(position);
}

/** The first cell in which two grids differ, or -1. */
export const firstDifference = (one: number[], other: number[]) =>
  one.findIndex((digit, cell) => digit !== other[cell]);
