// Counts and jumps, which two workers offer: one for classic puzzles, and the tools' for any.
import type { Puzzle, Tally } from "lexidoku-wasm";
import * as wasm from "lexidoku-wasm";
import { report } from "../serve";

export const countTasks = {
  extent: wasm.extent,
  solutionAt: (puzzle: Puzzle, position: bigint, known: Tally[]) =>
    wasm.solutionAt(puzzle, position, known, report),
  positionOf: (puzzle: Puzzle, grid: number[], known: Tally[]) =>
    wasm.positionOf(puzzle, grid, known, report),
  countShare: (puzzle: Puzzle, share: number, shares: number) =>
    wasm.countShare(puzzle, share, shares, report),
  tallyShare: (puzzle: Puzzle, share: number, shares: number) =>
    wasm.tallyShare(puzzle, share, shares, report).entries,
};

export type CountTasks = typeof countTasks;
