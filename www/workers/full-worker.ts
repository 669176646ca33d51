// The worker of all that can wait for the full module.
import type { Puzzle, Symbols, Tally } from "lexidoku-wasm";
import * as wasm from "lexidoku-wasm";
import type { Source } from "../state/state";
import { report, serve } from "./serve";

/** The file last read, kept so that turning a collection's pages does not read it again. */
let opened: { id: number; collection: wasm.Collection } | undefined;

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

const tasks = {
  countCandidates,
  makeUnique: wasm.makeUnique,
  minimise: wasm.minimise,
  rating: wasm.rating,
  generate: wasm.generate,
  step: wasm.step,
  extent: wasm.extent,
  whyNone: wasm.whyNone,
  census: wasm.census,
  solutionAt: (puzzle: Puzzle, position: bigint, known: Tally[]) =>
    wasm.solutionAt(puzzle, position, known, report),
  positionOf: (puzzle: Puzzle, grid: number[], known: Tally[]) =>
    wasm.positionOf(puzzle, grid, known, report),
  writeBatch: wasm.writeBatch,
  countShare: (puzzle: Puzzle, share: number, shares: number) =>
    wasm.countShare(puzzle, share, shares, report),
  tallyShare: (puzzle: Puzzle, share: number, shares: number) =>
    wasm.tallyShare(puzzle, share, shares, report).entries,
  hint: wasm.hint,
  checkEntries: wasm.checkEntries,
  fillMarks: wasm.fillMarks,
  walkThrough: wasm.walkThrough,
  groupsOf: wasm.groupsOf,
  decode: wasm.decode,
  readSolution: wasm.readSolution,
  checkOutput: (puzzle: Puzzle, output: Blob, symbols?: Symbols) =>
    wasm.checkOutput(puzzle, output, (fraction) => report({ fraction, atLeast: 0n }), symbols),
  read(source: Source, start: number | undefined, length: number) {
    if (opened?.id !== source.id) {
      const collection = new wasm.Collection(source.file, source.symbols);
      opened?.collection.free();
      opened = { id: source.id, collection };
    }
    return opened.collection.page(start, length);
  },
};

export type FullTasks = typeof tasks;

serve(wasm.default, tasks);
