// The solver's answers as a caller gets them: rows, and places that count from 1.
import type { Choice, Conflict, Puzzle, Hint as SolverHint } from "lexidoku-wasm";
import { sentence } from "../shared/text";
import { shapeOf, spotOf } from "../state/shape";
import type { Candidate, Cell, Hint, WhyNone } from "./types.js";

/** The rows of the grid that starts at `start` in a run of cells. */
export function rowsOf<Value>(puzzle: Puzzle, cells: ArrayLike<Value>, start = 0): Value[][] {
  const { width, height } = shapeOf(puzzle);
  // Plain loops: this is most of the cost of a long list.
  const rows: Value[][] = [];
  for (let at = start; rows.length < height; ) {
    const row: Value[] = Array(width);
    for (let column = 0; column < width; column++) row[column] = cells[at++] as Value;
    rows.push(row);
  }
  return rows;
}

function placeOf(puzzle: Puzzle, cell: number): Cell {
  const [row, column] = spotOf(shapeOf(puzzle), cell);
  return [row + 1, column + 1];
}

const placesOf = (puzzle: Puzzle, cells: number[]) => cells.map((cell) => placeOf(puzzle, cell));

export const whyNoneOf = (puzzle: Puzzle, conflict: Conflict): WhyNone => ({
  conflict: placesOf(puzzle, conflict.cells),
  cages: conflict.cages,
  rules: conflict.rules,
  fixes: placesOf(puzzle, conflict.fixes),
  reason: conflict.reason && sentence(conflict.reason),
  corrected: conflict.typo && rowsOf(puzzle, conflict.typo.givens),
});

export function hintOf(puzzle: Puzzle, entries: number[], hint: SolverHint): Hint {
  if (hint.kind === "end") return hint;
  if (hint.kind === "mistake") {
    return {
      kind: "mistake",
      text: hint.mistake.text,
      cells: placesOf(puzzle, hint.mistake.cells),
    };
  }
  const { technique, text, look, place, remove } = hint.step;
  const digits = puzzle.givens.map((given, cell) => given || entries[cell] || 0);
  for (const { cell, digit } of place) digits[cell] = digit;
  const everyDigit = Array.from({ length: shapeOf(puzzle).size }, (_, index) => index + 1);
  const marks = hint.candidates.map((mask, cell) => {
    const isRemoved = (digit: number) =>
      remove.some((it) => it.cell === cell && it.digit === digit);
    const isOpen = (digit: number) => (mask >> (digit - 1)) & 1 && !isRemoved(digit);
    return digits[cell] ? [] : everyDigit.filter(isOpen);
  });
  const named = ({ cell, digit }: Choice): Candidate => [...placeOf(puzzle, cell), digit];
  return {
    kind: "step",
    technique,
    text,
    nudge: look.text,
    place: place.map(named),
    remove: remove.map(named),
    after: { entries: rowsOf(puzzle, digits), marks: rowsOf(puzzle, marks) },
  };
}
