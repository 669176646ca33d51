// Loads the page's own module, and sets out the workers.
import type { Puzzle } from "lexidoku-wasm";
import { mayBeHard } from "../state/shape";
import type { CountTasks } from "./count-tasks";
import type { ModuleName } from "./modules";
import { loadClassic, loadVariants } from "./page-bindings";
import { ParallelCount } from "./parallel-count";
import type { PhotoTasks } from "./photo-worker";
import { WorkerQueue } from "./queue";
import type { ReaderTasks } from "./reader-worker";
import type { StepTasks } from "./step-worker";
import type { ToolTasks } from "./tools-worker";

/** A long count takes up to about 60 MB in each. */
const MAX_COUNT_WORKERS = 4;

export interface Engine {
  /** First solutions and steps that are not brief, which never wait behind anything else. */
  stepper: WorkerQueue<StepTasks>;
  /** Share the search of a puzzle that proves hard. */
  surveyors: WorkerQueue<StepTasks>[];
  /** The rows of the list, and the ends of the index's ranges. */
  lister: WorkerQueue<StepTasks>;
  /** The counts of the index. */
  indexer: WorkerQueue<CountTasks>;
  /** Short counts and estimates. */
  analyst: WorkerQueue<CountTasks>;
  /** Why there is no solution, and a unique puzzle's rating. */
  explainer: WorkerQueue<ToolTasks>;
  parallelCount: ParallelCount;
  /** Pasted text and opened files. */
  reader: WorkerQueue<ReaderTasks>;
  /** Photos and screenshots. */
  photographer: WorkerQueue<PhotoTasks>;
  /** A program's output. */
  checker: WorkerQueue<ReaderTasks>;
  /** Downloads. */
  streamer: WorkerQueue<ToolTasks>;
  /** Pictures, and links for other programs. */
  exporter: WorkerQueue<ToolTasks>;
}

// These are for tasks whose first input is the puzzle.
const steps = (_task: string, [puzzle]: unknown[]): ModuleName =>
  mayBeHard(puzzle as Puzzle) ? "variant" : "classic";
const counts = (_task: string, [puzzle]: unknown[]): ModuleName =>
  (puzzle as Puzzle).rules ? "tools" : "classic-count";

/** The page keeps an instance too, for brief calls, such as reading a position. */
export async function loadEngine(withVariants: boolean, onLost: () => void): Promise<Engine> {
  await Promise.all([loadClassic(), withVariants && loadVariants()]);

  const member = () =>
    new WorkerQueue<CountTasks>({
      name: "count",
      module: counts,
      graceMs: 30,
      idleMs: 1000,
      onLost,
    });
  const others = Math.min(MAX_COUNT_WORKERS, navigator.hardwareConcurrency || 2) - 1;
  return {
    stepper: new WorkerQueue({ name: "stepper", module: steps, graceMs: 250, onLost }),
    surveyors: Array.from(
      { length: others + 1 },
      () => new WorkerQueue({ name: "surveyor", module: steps, graceMs: 0, idleMs: 1000, onLost }),
    ),
    lister: new WorkerQueue({ name: "lister", module: steps, graceMs: 250, onLost }),
    indexer: new WorkerQueue({
      name: "indexer",
      module: counts,
      graceMs: 30,
      idleMs: 5000,
      onLost,
    }),
    analyst: new WorkerQueue({ name: "analyst", module: counts, graceMs: 150, onLost }),
    explainer: new WorkerQueue({ name: "explainer", module: "tools", graceMs: 150, onLost }),
    parallelCount: new ParallelCount([member(), ...Array.from({ length: others }, member)]),
    reader: new WorkerQueue({
      name: "reader",
      module: "complete",
      graceMs: 250,
      idleMs: 30_000,
      onLost,
    }),
    photographer: new WorkerQueue({
      name: "photographer",
      module: "photo",
      graceMs: 0,
      idleMs: 10_000,
      onLost,
    }),
    checker: new WorkerQueue({
      name: "checker",
      module: "complete",
      graceMs: 0,
      idleMs: 1000,
      onLost,
    }),
    exporter: new WorkerQueue({
      name: "exporter",
      module: "tools",
      graceMs: 250,
      idleMs: 5000,
      onLost,
    }),
    streamer: new WorkerQueue({
      name: "streamer",
      module: "tools",
      graceMs: 0,
      idleMs: 1000,
      onLost,
    }),
  };
}
