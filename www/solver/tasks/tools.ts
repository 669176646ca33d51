// Counts under any rules, why-none, hints, setting and downloads.
import type { Family, Puzzle } from "lexidoku-wasm";
import * as wasm from "lexidoku-wasm";
import { report } from "../serve";
import { countTasks } from "./counts";

/** The count of candidates under way. */
let counting: { key: string; counter: wasm.CandidateCounter } | undefined;
/** It gives an account of itself about this often. */
const COUNT_SLICE_MS = 200;

function countCandidates(puzzle: Puzzle, firstCell: number) {
  const key = JSON.stringify(puzzle);
  if (counting?.key !== key) {
    const counter = new wasm.CandidateCounter(puzzle);
    counting?.counter.free();
    counting = { key, counter };
  }
  const deadline = performance.now() + COUNT_SLICE_MS;
  while (counting.counter.advance(firstCell, report) && performance.now() < deadline);
  return counting.counter.counts();
}

export const toolTasks = {
  ...countTasks,
  countCandidates,
  makeUnique: wasm.makeUnique,
  minimise: wasm.minimise,
  rating: wasm.rating,
  generate: wasm.generate,
  linkFor: wasm.linkFor,
  picture: wasm.picture,
  testCases: wasm.testCases,
  step: wasm.step,
  whyNone: wasm.whyNone,
  census: (family: Family, size: number, listed: number) =>
    wasm.census(family, size, listed, report),
  countEssentiallyDifferent: (size: number) => wasm.countEssentiallyDifferent(size, report),
  writeBatch: wasm.writeBatch,
  hint: wasm.hint,
  checkEntries: wasm.checkEntries,
  fillMarks: wasm.fillMarks,
  walkThrough: wasm.walkThrough,
};

export type ToolTasks = typeof toolTasks;
