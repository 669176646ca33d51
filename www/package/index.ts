// The package `lexidoku`: each call reads its puzzle, asks the solver, and gives plain data.
import type { Puzzle as SolverPuzzle } from "lexidoku-wasm";
import { randomBelow, roughly } from "../shared/numbers";
import type { Report } from "../solver/protocol";
import { failureOf, Refusal } from "../solver/queue";
import { UNCOUNTABLE } from "../state/answer";
import { cellName } from "../state/notation";
import { shapeOf } from "../state/shape";
import { digitsOf, masksOf, readPuzzle, wholeNumber } from "./input";
import { hintOf, rowsOf, whyNoneOf } from "./output";
import type {
  Difficulty,
  GenerateOptions,
  Grid,
  Hint,
  HintOptions,
  ListOptions,
  Options,
  Position,
  Puzzle,
  Rating,
  Rows,
  WhyNone,
  WorkOptions,
  WrittenPuzzle,
} from "./types.js";
import { clerk, lister, logician, reader, solver } from "./workers";

export type * from "./types.js";

/** A list comes in batches that grow, so that a short look costs little. */
const FIRST_BATCH = 16;
const MOST_BATCH_CELLS = 2_500_000;
const SEEDS = 2n ** 64n;

interface Work {
  signal: AbortSignal;
  report: Report;
}

async function run<Result>(options: WorkOptions, task: (work: Work) => Promise<Result>) {
  if (typeof options === "string") throw new TypeError("The options are an object, and not text.");
  const { signal = new AbortController().signal, onProgress = () => {} } = options;
  signal.throwIfAborted();
  const result = await task({ signal, report: onProgress }).catch((error) => {
    throw error instanceof Refusal ? new Error(failureOf(error)) : error;
  });
  signal.throwIfAborted();
  return result;
}

const ask = <Result>(
  puzzle: Puzzle,
  options: Options,
  question: (puzzle: SolverPuzzle, work: Work) => Promise<Result>,
) => run(options, async (work) => question(await readPuzzle(puzzle, options, work.signal), work));

async function digitsAt(puzzle: SolverPuzzle, wanted: Position, { signal, report }: Work) {
  const position = wholeNumber("A position", wanted, 1n);
  if (position === 1n) return (await solver.step(puzzle, "first", [], signal))?.digits;
  if (position >= UNCOUNTABLE) throw new RangeError("A position must be below 2^128.");
  return (await solver.counter.locate(puzzle, { position }, signal, report))?.solution.digits;
}

async function written(puzzle: SolverPuzzle, signal: AbortSignal): Promise<WrittenPuzzle> {
  return JSON.parse(await clerk.run("puzzleFile", [puzzle], signal));
}

/** The solutions in lexicographic order. Only those that are taken are searched for. */
export async function* solutions(
  puzzle: Puzzle,
  options: ListOptions = {},
): AsyncGenerator<Grid, void, undefined> {
  const { from, reverse = false } = options;
  const { read, start } = await ask(puzzle, options, async (read, work) => {
    const isFromLast = reverse && from === undefined;
    if (!isFromLast) return { read, start: await digitsAt(read, from ?? 1n, work) };
    return { read, start: (await solver.step(read, "last", [], work.signal))?.digits };
  });
  const cells = read.givens.length;
  const largest = Math.floor(MOST_BATCH_CELLS / cells);
  let batch: Uint8Array = Uint8Array.from(start ?? []);
  for (let most = FIRST_BATCH; batch.length > 0; most = Math.min(4 * most, largest)) {
    for (let at = 0; at < batch.length; at += cells) {
      options.signal?.throwIfAborted();
      yield rowsOf(read, batch, at);
    }
    const last = [...batch.subarray(-cells)];
    batch = await run(options, ({ signal }) =>
      lister.run("listBeyond", [read, last, reverse, most], signal),
    );
  }
}

/** The first solution, or `undefined` where there is none. */
export function solve(puzzle: Puzzle, options: Options = {}): Promise<Grid | undefined> {
  return solutionAt(puzzle, 1n, options);
}

/** Whether there is exactly one solution. It needs no count. */
export function isUnique(puzzle: Puzzle, options: Options = {}): Promise<boolean> {
  return ask(puzzle, options, async (read, { signal }) => {
    return (await solver.step(read, "first", [], signal))?.isLast === true;
  });
}

/** The exact number of solutions. With variant rules and few givens this may never end: pass a signal. */
export function count(puzzle: Puzzle, options: Options = {}): Promise<bigint> {
  return ask(puzzle, options, async (read, { signal, report }) => {
    const extent = await solver.extent(read, signal);
    if (extent.kind === "exact") return extent.count;
    if (extent.estimate < UNCOUNTABLE) return solver.counter.count(read, signal, report);
    throw new RangeError(
      `There are too many solutions to count: about ${roughly(extent.estimate)}.`,
    );
  });
}

/** The solution at a position, counted from 1, or `undefined` past the end. */
export function solutionAt(
  puzzle: Puzzle,
  position: Position,
  options: Options = {},
): Promise<Grid | undefined> {
  return ask(puzzle, options, async (read, work) => {
    const digits = await digitsAt(read, position, work);
    return digits && rowsOf(read, digits);
  });
}

/** A solution's position, counted from 1, or `undefined` for a grid that is not a solution. */
export function rank(
  puzzle: Puzzle,
  solution: Rows | string,
  options: Options = {},
): Promise<bigint | undefined> {
  return ask(puzzle, options, async (read, { signal, report }) => {
    const grid =
      typeof solution === "string"
        ? await reader.run("readSolution", [read, solution, options.symbols], signal)
        : digitsOf("The solution", solution, read);
    return (
      grid && (await solver.counter.locate(read, { grid: [...grid] }, signal, report))?.position
    );
  });
}

/** Why the puzzle has no solution, or `undefined` where it has one. */
export function whyNone(puzzle: Puzzle, options: Options = {}): Promise<WhyNone | undefined> {
  return ask(puzzle, options, async (read, { signal }) => {
    const conflict = await solver.whyNone(read, signal);
    return conflict && whyNoneOf(read, conflict);
  });
}

/** What a player is to do next: from the givens, or from the `entries` and `marks` in the options. */
export function hint(puzzle: Puzzle, options: HintOptions = {}): Promise<Hint> {
  return ask(puzzle, options, async (read, { signal }) => {
    const blank = read.givens.map(() => 0);
    const digits = options.entries ? digitsOf("The entries", options.entries, read) : blank;
    const entries = digits.map((digit, cell) => {
      const given = read.givens[cell];
      if (!given || !digit || digit === given) return given ? 0 : digit;
      throw new RangeError(
        `The entry at ${cellName(cell, shapeOf(read))} is not the given ${given}.`,
      );
    });
    const marks = options.marks ? masksOf(options.marks, read) : blank;
    return hintOf(read, entries, await logician.run("hint", [read, { entries, marks }], signal));
  });
}

/** How hard a puzzle is for a person. It must have just one solution, and a blank cell. */
export function rate(puzzle: Puzzle, options: Options = {}): Promise<Rating> {
  return ask(puzzle, options, async (read, { signal }) => {
    const rated = await solver.rating(read, signal);
    if (rated) return { difficulty: rated.difficulty as Difficulty, technique: rated.hardest };
    const first = await solver.step(read, "first", [], signal);
    const has = !first ? "no solution" : first.isLast ? "no blank cell" : "more than one solution";
    throw new Error(`The puzzle has ${has}, and so no rating.`);
  });
}

/** A new puzzle with one solution, as a puzzle file's object. */
export function generate(options: GenerateOptions = {}): Promise<WrittenPuzzle> {
  return run(options, async ({ signal }) => {
    const { size = 9, diagonals, jigsaw = false, difficulty, symmetry = "none" } = options;
    const seed = wholeNumber("A seed", options.seed ?? randomBelow(SEEDS), 0n);
    if (seed >= SEEDS) throw new RangeError("A seed must be below 2^64.");
    const rules = { size: Number(wholeNumber("A size", size, 1n)), diagonals };
    const variants = [options.with ?? []].flat();
    const order = { rules, jigsaw, variants, difficulty, symmetry, seed };
    const delivery = await logician.run("generate", [order], signal);
    if (delivery.kind === "refused") throw new Refusal(delivery.message);
    return written(delivery.puzzle, signal);
  });
}

/** The givens and the rules as they were read, as a puzzle file's object. */
export function read(puzzle: Puzzle, options: Options = {}): Promise<WrittenPuzzle> {
  return ask(puzzle, options, (read, { signal }) => written(read, signal));
}
