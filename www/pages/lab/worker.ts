// The lab's worker. It holds one search, and runs it a short slice at a time.
import type { Frame, Job } from "lexidoku-lab-wasm";
import * as wasm from "lexidoku-lab-wasm";
import { serve } from "../../solver/serve";
import type { FileTasks } from "./file-worker";

/** A search halts at this step or at this solution, whichever comes first. */
export interface Goal {
  step: number;
  solution: number;
}

export interface Slice {
  /** The steps just before `frame`, where they were asked for. */
  earlier: Frame[];
  frame: Frame;
  arrived: boolean;
  ms: number;
}

const SLICE_MS = 80;
/** The work between two looks at the clock. */
const BUDGET = 2048;

let opened: { id: number; job: Job; run: wasm.Run } | undefined;

function open(id: number, job: Job) {
  const run = new wasm.Run(job);
  opened?.run.free();
  opened = { id, job, run };
  return run;
}

/** Repeats `work` until it is done or the slice is over. */
function slice(work: () => boolean): { arrived: boolean; ms: number } {
  const started = performance.now();
  for (;;) {
    const arrived = work();
    const ms = performance.now() - started;
    if (arrived || ms > SLICE_MS) return { arrived, ms };
  }
}

const tasks = {
  open: (id: number, job: Job) => open(id, job).switches(),

  /** Searches are deterministic, so the way back is to begin again. */
  advance(id: number, { step, solution }: Goal, keep: number): Slice | undefined {
    if (opened?.id !== id) return undefined;
    const run = opened.run.isPast(step, solution) ? open(id, opened.job) : opened.run;
    const earlier: Frame[] = [];
    const outcome = slice(() => {
      if (run.isAt(step, solution)) return true;
      const unkept = step - keep - run.steps;
      if (unkept <= 0) earlier.push(run.frame());
      run.advance(Math.min(Math.max(unkept, 1), BUDGET));
      return run.isAt(step, solution);
    });
    return { ...outcome, earlier, frame: run.frame() };
  },

  count(id: number) {
    if (opened?.id !== id) return undefined;
    const { run } = opened;
    slice(() => run.count(BUDGET));
    return run.tally();
  },

  readSudoku: wasm.readSudoku,
  sudokuViews: wasm.sudokuViews,
  timetableOf: wasm.timetableOf,
  generateMaze: wasm.generateMaze,
};

/** The lab's queues take the tasks of both its workers. */
export type LabTasks = typeof tasks & FileTasks;

serve(wasm.default, tasks);
