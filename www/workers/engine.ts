// Loads the solver's module, and sets out the workers that run it.
import init from "lexidoku-wasm";
import type { FullTasks } from "./full-worker";
import { loadModule } from "./modules";
import { ParallelCount } from "./parallel-count";
import { WorkerQueue } from "./queue";
import type { SolverTasks } from "./worker";

/** A long count takes up to about 60 MB in each. */
const MAX_COUNT_WORKERS = 4;

export interface Engine {
  /** First solutions and steps that are not brief, which never wait behind anything else. */
  stepper: WorkerQueue<SolverTasks>;
  /** Short counts, estimates, and why there is no solution. */
  analyst: WorkerQueue<FullTasks>;
  parallelCount: ParallelCount;
  /** Pasted text and opened files. */
  reader: WorkerQueue<FullTasks>;
  /** Downloads and output checks. */
  streamer: WorkerQueue<FullTasks>;
}

/** The page keeps an instance too, for brief calls, such as reading a position. */
export async function loadEngine(onLost: () => void): Promise<Engine> {
  await init({ module_or_path: await loadModule("solver") });

  const queue = (name: string, graceMs: number, idleMs?: number) =>
    new WorkerQueue<FullTasks>({ name, module: "full", graceMs, idleMs, onLost });
  const member = () => queue("count", 30, 1000);
  const others = Math.min(MAX_COUNT_WORKERS, navigator.hardwareConcurrency || 2) - 1;
  return {
    stepper: new WorkerQueue({ name: "stepper", module: "solver", graceMs: 250, onLost }),
    analyst: queue("analyst", 150),
    parallelCount: new ParallelCount([member(), ...Array.from({ length: others }, member)]),
    reader: queue("reader", 250, 30_000),
    streamer: queue("streamer", 0, 1000),
  };
}
