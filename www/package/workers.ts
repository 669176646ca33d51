// The package's solver and queues. No worker starts before a call needs it.
import { runtime } from "#runtime";
import { type QueueOptions, WorkerQueue } from "../solver/queue";
import { moduleForCounts, Solver } from "../solver/solver";
import type { Tasks } from "./runtime/tasks";

/** So that a call that never ends holds up no other. */
const AT_ONCE = 4;

const queue = (name: string, module: QueueOptions["module"]) =>
  new WorkerQueue<Tasks>(runtime, { name, module, workers: AT_ONCE, graceMs: 50, idleMs: 10_000 });

export const solver = new Solver(runtime, { atOnce: AT_ONCE });
export const lister = queue("lister", moduleForCounts);
export const reader = queue("reader", "complete");
/** Hints and new puzzles. */
export const logician = queue("logician", "tools");
/** Whatever takes no time, in the smallest module that will do. */
export const clerk = queue("clerk", (_task, [input]) =>
  typeof input === "object" && input && "rules" in input ? "variant" : "classic",
);
