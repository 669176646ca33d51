// What the jobs of effects.ts have at hand.
import type { Move, Puzzle, Rules, RulesFault, Stepped } from "lexidoku-wasm";
import type { Solver } from "../solver/solver";
import type { Pace } from "../state/state";
import type { Store } from "../state/store";

/** Shorter work tells too little of its rate. */
const PACED_AFTER_S = 2;

/** Questions so short that the site answers them on its own thread. */
export interface BriefQuestions {
  faultOf(rules: Rules): Promise<RulesFault | undefined>;
  clashesOf(puzzle: Puzzle): Promise<number[]>;
  /** The position that `text` stands for, or else a sentence with the valid range. */
  readPosition(text: string, total: bigint | undefined): Promise<bigint | string>;
  /** Gives up after a millisecond or so. */
  tryStep?(puzzle: Puzzle, move: Move, from: number[]): Stepped | undefined;
}

export interface Answerer {
  solver: Solver;
  brief: BriefQuestions;
}

export interface Context extends Answerer {
  puzzle: Puzzle;
  signal: AbortSignal;
  /** Applies an update, unless the job has gone stale. */
  update: Store["update"];
  store: Store;
}

export async function move({ solver, brief, puzzle, signal }: Context, to: Move, from: number[]) {
  const stepped = brief.tryStep?.(puzzle, to, from);
  return stepped ? stepped.solution : solver.step(puzzle, to, from, signal);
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
