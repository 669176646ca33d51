// Statistics, and the checks that timed programs gave the right answers.
import { runs } from "./settings";

export type Trial = () => number | Promise<number>;

/** The least time of each trial. They take turns, so that a drift in speed touches all alike. */
export async function bestOf<const T extends Trial[]>(trials: T, rounds = runs) {
  const best = trials.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of trials.entries()) {
      best[index] = Math.min(best[index] ?? Infinity, await trial());
    }
  }
  return best as { [Index in keyof T]: number };
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const geometricMean = (values: number[]) =>
  Math.exp(sum(values.map(Math.log)) / values.length);

/** The nearest-rank percentile. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}

export function largestBy<T>(items: T[], size: (item: T) => number): T {
  return items.reduce((largest, item) => (size(item) > size(largest) ? item : largest));
}

export function assertSame(who: string, actual: string[], expected: string[]): void {
  for (let index = 0; index < Math.max(actual.length, expected.length); index++) {
    if (actual[index] !== expected[index]) {
      throw new Error(`${who}: answer ${index + 1} is ${actual[index]}, not ${expected[index]}`);
    }
  }
}

export function assertSolves(who: string, puzzle: string, grid = ""): void {
  const seen = new Uint16Array(27);
  const fits = (digit: string, cell: number) => {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const houses = [row, 9 + column, 18 + row - (row % 3) + Math.floor(column / 3)];
    for (const house of houses) seen[house] = (seen[house] ?? 0) | (1 << Number(digit));
    return puzzle[cell] === "." || puzzle[cell] === digit;
  };
  const solves = grid.length === 81 && [...grid].every(fits) && seen.every((set) => set === 0x3fe);
  if (!solves) throw new Error(`${who}: ${grid} does not solve ${puzzle}`);
}
