// First solutions and steps.
import type { Puzzle, Solution } from "lexidoku-wasm";
import * as wasm from "lexidoku-wasm";

/** Where steps are slow, a run ends early, so that its solutions can be shown as they come. */
const RUN_MS = 50;

/** Up to `most` solutions on one side of `from`, the nearest first. */
function run(puzzle: Puzzle, move: "previous" | "next", from: number[], most: number): Solution[] {
  const deadline = performance.now() + RUN_MS;
  const found: Solution[] = [];
  do {
    const solution = wasm.step(puzzle, move, found.at(-1)?.digits ?? from);
    if (!solution) break;
    found.push(solution);
  } while (found.length < most && performance.now() < deadline);
  return found;
}

export const stepTasks = { step: wasm.step, surveyShare: wasm.surveyShare, run };

export type StepTasks = typeof stepTasks;
