// The puzzle files of other sizes and rules, and a check of a solution that shares no code with ours.
import { dataFiles, sampled } from "./settings";

type Place = [row: number, column: number];

export interface PuzzleFile {
  name: string;
  size: number;
  givens: number[][];
  solution?: number[][];
}

/** The files of variants/ that pass the test, in the order of their file names. */
export function variantFiles(test: (file: PuzzleFile) => boolean): PuzzleFile[] {
  return sampled(
    dataFiles("variants")
      .map((text): PuzzleFile => JSON.parse(text))
      .filter(test),
    2,
  );
}

export function emptySudoku(size: number): PuzzleFile {
  const givens = Array.from({ length: size }, () => Array(size).fill(0));
  return { name: `empty ${size}x${size}`, size, givens };
}

/** For a plain sudoku with square boxes. */
export function assertSolvesSudoku({ name, size, givens }: PuzzleFile, json = "[]"): void {
  const [grid, side] = [JSON.parse(json) as number[][], Math.sqrt(size)];
  const steps = [...Array(size).keys()];
  const houses = steps.flatMap((house): Place[][] => [
    steps.map((step) => [house, step]),
    steps.map((step) => [step, house]),
    steps.map((step) => [
      house - (house % side) + Math.floor(step / side),
      (house % side) * side + (step % side),
    ]),
  ]);
  const isComplete = (house: Place[]) =>
    steps.every((step) => house.some(([row, column]) => grid[row]?.[column] === step + 1));
  const keepsGivens = givens.every((digits, row) =>
    digits.every((given, column) => given === 0 || given === grid[row]?.[column]),
  );
  if (!keepsGivens || !houses.every(isComplete)) throw new Error(`${json} does not solve ${name}`);
}
