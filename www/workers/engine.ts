// Loads the page's own module, and sets out the workers.
import { briefStep, clashingCells, rulesFault } from "lexidoku-wasm";
import type { TaskTable } from "../solver/protocol";
import type { QueueOptions, WorkerQueue } from "../solver/queue";
import { moduleForCounts, moduleForSteps, Solver } from "../solver/solver";
import type { CountTasks } from "../solver/tasks/counts";
import type { StepTasks } from "../solver/tasks/steps";
import type { ToolTasks } from "../solver/tasks/tools";
import { readPosition } from "../state/read-position";
import type { Answerer, BriefQuestions } from "./job";
import { site, siteQueue } from "./modules";
import { hasVariants, loadClassic, loadVariants } from "./page-bindings";
import type { PhotoTasks } from "./photo-worker";
import type { ReaderTasks } from "./reader-worker";

/** On a larger board, even setting up a search may cost a frame. */
const BRIEF_CELLS = 81;

export interface Engine extends Answerer {
  /** The rows of the list, and the ends of the index's ranges. */
  lister: WorkerQueue<StepTasks>;
  /** The counts of the index. */
  indexer: WorkerQueue<CountTasks>;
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

/** Browsers hold a worker's reply until the frame after a key has been drawn, so these take none. */
const onOwnThread: BriefQuestions = {
  async faultOf(rules) {
    if (!hasVariants) await loadVariants();
    return rulesFault(rules);
  },
  clashesOf: async (puzzle) => [...clashingCells(puzzle)],
  readPosition: async (text, total) => readPosition(text, total),
  tryStep: (puzzle, move, from) =>
    puzzle.givens.length <= BRIEF_CELLS ? briefStep(puzzle, move, from) : undefined,
};

export async function loadEngine(withVariants: boolean, onLost: () => void): Promise<Engine> {
  await Promise.all([loadClassic(), withVariants && loadVariants()]);
  const queue = <Tasks extends TaskTable>(options: QueueOptions) =>
    siteQueue<Tasks>({ ...options, onLost });
  return {
    solver: new Solver(site, { atOnce: 1, onLost }),
    brief: onOwnThread,
    lister: queue({ name: "lister", module: moduleForSteps, graceMs: 250 }),
    indexer: queue({ name: "indexer", module: moduleForCounts, graceMs: 30, idleMs: 5000 }),
    reader: queue({ name: "reader", module: "complete", graceMs: 250, idleMs: 30_000 }),
    photographer: queue({ name: "photographer", module: "photo", graceMs: 0, idleMs: 10_000 }),
    checker: queue({ name: "checker", module: "complete", graceMs: 0, idleMs: 1000 }),
    exporter: queue({ name: "exporter", module: "tools", graceMs: 250, idleMs: 5000 }),
    streamer: queue({ name: "streamer", module: "tools", graceMs: 0, idleMs: 1000 }),
  };
}
