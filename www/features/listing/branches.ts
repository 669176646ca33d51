// A level of the index: the first cell that varies within a range, and where each digit's run lies.
import type { Puzzle } from "lexidoku-wasm";
import { firstDifference } from "../../state/notation";
import type { Engine } from "../../workers/engine";

/** Successive solutions, which are all those of the puzzle with some more givens. */
export interface Range {
  puzzle: Puzzle;
  first: bigint;
  last: bigint;
}

export interface Branch extends Range {
  digit: number;
}

export interface Level {
  cell: number;
  branches: Branch[];
  /** There will be no more branches than this. */
  most: number;
  isComplete: boolean;
}

async function countOf(puzzle: Puzzle, { indexer }: Engine, signal: AbortSignal): Promise<bigint> {
  const extent = await indexer.run("extent", [puzzle], signal);
  return extent.kind === "exact" ? extent.count : indexer.run("countShare", [puzzle, 0, 1], signal);
}

/** Yields the level each time that it has grown. The range must hold at least two solutions. */
export async function* levelOf(range: Range, engine: Engine, signal: AbortSignal) {
  const { puzzle } = range;
  const lowest = await engine.lister.run("step", [puzzle, "first", []], signal);
  const highest = await engine.lister.run("step", [puzzle, "last", []], signal);
  if (!lowest || !highest) return;
  const cell = firstDifference(lowest.digits, highest.digits);
  const [least = 0, most = 0] = [lowest.digits[cell], highest.digits[cell]];
  let level: Level = { cell, branches: [], most: most - least + 1, isComplete: false };
  yield level;
  for (let [digit, first] = [least, range.first]; digit <= most; digit++) {
    // A given would override the cell's pencil marks.
    if ((((puzzle.candidates?.[cell] ?? -1) >> (digit - 1)) & 1) === 0) continue;
    const part = { ...puzzle, givens: puzzle.givens.with(cell, digit) };
    const last = digit === most ? range.last : first + (await countOf(part, engine, signal)) - 1n;
    if (last < first) continue;
    const branches = [...level.branches, { digit, puzzle: part, first, last }];
    level = { ...level, branches, isComplete: digit === most };
    first = last + 1n;
    yield level;
  }
}
