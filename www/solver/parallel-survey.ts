// The search of one hard puzzle, shared among a few workers.
import type { Puzzle, Surveyed } from "lexidoku-wasm";
import { scoped } from "../shared/scoped";
import type { WorkerQueue } from "./queue";
import type { StepTasks } from "./tasks/steps";

/** Whether the puzzle has no solution, one or more. It ends as soon as two have been met. */
export function surveyInParallel(
  queue: WorkerQueue<StepTasks>,
  shares: number,
  puzzle: Puzzle,
  signal: AbortSignal,
): Promise<Surveyed> {
  const whole = (ended: AbortSignal) =>
    new Promise<Surveyed>((resolve, reject) => {
      let found: Surveyed = { kind: "none" };
      const runShare = async (_: unknown, share: number) => {
        const own = await queue.run("surveyShare", [puzzle, share, shares], ended);
        if (own.kind !== "none") found = found.kind === "none" ? own : { kind: "several" };
        if (found.kind === "several") resolve(found);
      };
      Promise.all(Array.from({ length: shares }, runShare)).then(() => resolve(found), reject);
    });
  return scoped(signal, whole);
}
