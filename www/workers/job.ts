// What the jobs of effects.ts have at hand.
import { briefStep, type Move, type Puzzle } from "lexidoku-wasm";
import type { Pace } from "../state/state";
import type { Store } from "../state/store";
import type { Engine } from "./engine";

/** On a larger board, even setting up a search may cost a frame. */
const BRIEF_CELLS = 81;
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
export async function move({ engine, puzzle, signal }: Context, to: Move, from: number[]) {
  const brief = puzzle.givens.length <= BRIEF_CELLS && briefStep(puzzle, to, from);
  return brief ? brief.solution : engine.stepper.run("step", [puzzle, to, from], signal);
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
