// What the jobs of effects.ts have at hand.
import { briefStep, type Move, type Puzzle, type Solution } from "lexidoku-wasm";
import { pause } from "../shared/pause";
import { scoped } from "../shared/scoped";
import { mayBeHard } from "../state/shape";
import type { Pace } from "../state/state";
import type { Store } from "../state/store";
import type { Engine } from "./engine";
import { surveyInParallel } from "./parallel-survey";

/** On a larger board, even setting up a search may cost a frame. */
const BRIEF_CELLS = 81;
/** A search that ends sooner is not worth starting more workers for. */
const ALONE_MS = 500;
/** Shorter work tells too little of its rate. */
const PACED_AFTER_S = 2;

export interface Context {
  engine: Engine;
  puzzle: Puzzle;
  signal: AbortSignal;
  /** Applies an update, unless the job has gone stale. */
  update: Store["update"];
  store: Store;
}

/**
 * Browsers hold a worker's reply until the frame after a key has been drawn, so the page first tries
 * for a millisecond or so itself. Whatever needs longer goes to the stepper.
 */
export async function move(context: Context, to: Move, from: number[]) {
  const { engine, puzzle, signal } = context;
  const brief = puzzle.givens.length <= BRIEF_CELLS && briefStep(puzzle, to, from);
  if (brief) return brief.solution;
  const isShared = to === "first" && mayBeHard(puzzle) && engine.surveyors.length > 1;
  return isShared ? firstOfHard(context) : engine.stepper.run("step", [puzzle, to, from], signal);
}

/** The stepper tries alone at first, and again if the surveyors meet several solutions. */
async function firstOfHard({ engine, puzzle, signal }: Context): Promise<Solution | undefined> {
  const first = (until: AbortSignal) => engine.stepper.run("step", [puzzle, "first", []], until);
  const early = await scoped(signal, (alone) =>
    Promise.race([first(alone).then((solution) => ({ solution })), pause(ALONE_MS, alone)]),
  );
  if (early) return early.solution;
  const surveyed = await surveyInParallel(engine.surveyors, puzzle, signal);
  if (surveyed.kind === "none") return undefined;
  if (surveyed.kind === "several") return first(signal);
  return { digits: surveyed.digits, isFirst: true, isLast: true };
}

/** Times work from now on. */
export function pacer(): (fraction: number | undefined) => Pace {
  const start = performance.now();
  return (fraction) => {
    const seconds = (performance.now() - start) / 1000;
    const isKnown = fraction && seconds > PACED_AFTER_S;
    return { fraction, secondsLeft: isKnown ? seconds / fraction - seconds : undefined };
  };
}
