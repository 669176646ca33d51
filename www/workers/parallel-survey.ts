// The search of one hard puzzle, shared among a few workers.
import type { Puzzle, Surveyed } from "lexidoku-wasm";
import type { WorkerQueue } from "./queue";
import type { StepTasks } from "./step-worker";

/** Givens alone never make a 9x9 sudoku hard for the solver. */
export const mayBeHard = ({ rules, candidates }: Puzzle) => Boolean(rules ?? candidates);

/** Whether the puzzle has no solution, one or more. It ends as soon as two have been met. */
export async function surveyInParallel(
  queues: WorkerQueue<StepTasks>[],
  puzzle: Puzzle,
  signal: AbortSignal,
): Promise<Surveyed> {
  const ended = new AbortController();
  signal.throwIfAborted();
  signal.addEventListener("abort", () => ended.abort(signal.reason), { signal: ended.signal });
  const whole = new Promise<Surveyed>((resolve, reject) => {
    let found: Surveyed = { kind: "none" };
    const runShare = async (queue: WorkerQueue<StepTasks>, share: number) => {
      const own = await queue.run("surveyShare", [puzzle, share, queues.length], ended.signal);
      if (own.kind !== "none") found = found.kind === "none" ? own : { kind: "several" };
      if (found.kind === "several") resolve(found);
    };
    Promise.all(queues.map(runShare)).then(() => resolve(found), reject);
  });
  return whole.finally(() => ended.abort());
}
