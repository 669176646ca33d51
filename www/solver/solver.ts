// The solver's questions, each put to the workers that suit it. The site and the package both ask here.
import type { Conflict, Extent, Move, Puzzle, Rated, Solution } from "lexidoku-wasm";
import { pause } from "../shared/pause";
import { scoped } from "../shared/scoped";
import { mayBeHard } from "../state/shape";
import { ParallelCount } from "./parallel-count";
import { surveyInParallel } from "./parallel-survey";
import type { ModuleName, Runtime, TaskTable } from "./protocol";
import { type QueueOptions, WorkerQueue } from "./queue";
import type { CountTasks } from "./tasks/counts";
import type { StepTasks } from "./tasks/steps";
import type { ToolTasks } from "./tasks/tools";

/** A long count takes up to about 60 MB in each. */
const MOST_SHARES = 4;
/** A search that ends sooner is not worth starting more workers for. */
const ALONE_MS = 500;

// The smallest module that can do a task whose first input is the puzzle.
export const moduleForSteps = (_task: string, [puzzle]: unknown[]): ModuleName =>
  mayBeHard(puzzle as Puzzle) ? "variant" : "classic";
export const moduleForCounts = (_task: string, [puzzle]: unknown[]): ModuleName =>
  (puzzle as Puzzle).rules ? "tools" : "classic-count";

export interface SolverOptions {
  /** How many questions of one kind may be under way before the next has to wait. */
  atOnce: number;
  onLost?: () => void;
}

export class Solver {
  /** Long counts, and the jumps and ranks that need them. */
  readonly counter: ParallelCount;
  readonly #shares: number;
  /** First solutions and steps, which never wait behind anything else. */
  readonly #stepper: WorkerQueue<StepTasks>;
  /** Share the search of a puzzle that proves hard. */
  readonly #surveyors: WorkerQueue<StepTasks>;
  /** Short counts and estimates. */
  readonly #analyst: WorkerQueue<CountTasks>;
  readonly #explainer: WorkerQueue<ToolTasks>;

  constructor(runtime: Runtime, { atOnce, onLost }: SolverOptions) {
    const queue = <Tasks extends TaskTable>(options: QueueOptions) =>
      new WorkerQueue<Tasks>(runtime, { workers: atOnce, onLost, ...options });
    this.#shares = Math.min(MOST_SHARES, runtime.cores);
    const shared = { workers: atOnce * this.#shares, idleMs: 1000 };
    this.#stepper = queue({ name: "stepper", module: moduleForSteps, graceMs: 250 });
    this.#surveyors = queue({ name: "surveyor", module: moduleForSteps, graceMs: 0, ...shared });
    this.#analyst = queue({ name: "analyst", module: moduleForCounts, graceMs: 150 });
    this.#explainer = queue({ name: "explainer", module: "tools", graceMs: 150 });
    this.counter = new ParallelCount(
      queue({ name: "count", module: moduleForCounts, graceMs: 30, ...shared }),
      this.#shares,
    );
  }

  /** The solution that a move leads to, if any. Only "previous" and "next" read `from`. */
  step(puzzle: Puzzle, move: Move, from: number[], signal: AbortSignal) {
    const isShared = move === "first" && mayBeHard(puzzle) && this.#shares > 1;
    if (isShared) return this.#firstOfHard(puzzle, signal);
    return this.#stepper.run("step", [puzzle, move, from], signal);
  }

  /** The count where that is short or known, and otherwise an estimate. */
  async extent(puzzle: Puzzle, signal: AbortSignal): Promise<Extent> {
    const count = this.counter.recall(puzzle);
    if (count !== undefined) return { kind: "exact", count };
    return this.#analyst.run("extent", [puzzle], signal);
  }

  whyNone(puzzle: Puzzle, signal: AbortSignal): Promise<Conflict | undefined> {
    return this.#explainer.run("whyNone", [puzzle], signal);
  }

  /** Only a puzzle with one solution and a blank cell has a rating. */
  rating(puzzle: Puzzle, signal: AbortSignal): Promise<Rated | undefined> {
    return this.#explainer.run("rating", [puzzle], signal);
  }

  /** The stepper tries alone at first, and again if the surveyors meet several solutions. */
  async #firstOfHard(puzzle: Puzzle, signal: AbortSignal): Promise<Solution | undefined> {
    const first = (until: AbortSignal) => this.#stepper.run("step", [puzzle, "first", []], until);
    const early = await scoped(signal, (alone) =>
      Promise.race([first(alone).then((solution) => ({ solution })), pause(ALONE_MS, alone)]),
    );
    if (early) return early.solution;
    const surveyed = await surveyInParallel(this.#surveyors, this.#shares, puzzle, signal);
    if (surveyed.kind === "none") return undefined;
    if (surveyed.kind === "several") return first(signal);
    return { digits: surveyed.digits, isFirst: true, isLast: true };
  }
}
