// Long counts, shared among a few workers, and the jumps and ranks that need them.
import type { Located, Progress, Puzzle, Tally } from "lexidoku-wasm";
import { scoped } from "../shared/scoped";
import type { Report } from "./protocol";
import type { WorkerQueue } from "./queue";
import type { CountTasks } from "./tasks/counts";

const COUNTS_KEPT = 200;
/** A puzzle's own tally serves all its jumps. Few are kept, since each jump is sent them all. */
const TALLIES_KEPT = 16;

type Target = { position: bigint } | { grid: number[] };
type Found = Extract<Located, { kind: "found" }>;

const sum = (values: bigint[]) => values.reduce((total, value) => total + value, 0n);

function combine(shares: Progress[]): Progress {
  const fractions = shares.flatMap(({ fraction }) => fraction ?? []);
  const done = fractions.reduce((total, fraction) => total + fraction, 0);
  return {
    atLeast: sum(shares.map(({ atLeast }) => atLeast)),
    fraction: fractions.length > 0 ? done / shares.length : undefined,
  };
}

/** Adds to a table that holds only the latest few. */
function keep<Value>(table: Map<string, Value>, puzzle: Puzzle, value: Value, most: number): void {
  table.set(JSON.stringify(puzzle), value);
  for (const key of [...table.keys()].slice(0, -most)) table.delete(key);
}

export class ParallelCount {
  readonly #counts = new Map<string, bigint>();
  readonly #tallies = new Map<string, Tally>();

  constructor(
    private readonly queue: WorkerQueue<CountTasks>,
    private readonly shares: number,
  ) {}

  /** The count of a puzzle that was counted lately. */
  recall(puzzle: Puzzle): bigint | undefined {
    return this.#counts.get(JSON.stringify(puzzle));
  }

  async count(puzzle: Puzzle, signal: AbortSignal, report: Report): Promise<bigint> {
    const count =
      this.recall(puzzle) ?? sum(await this.#share("countShare", puzzle, signal, report));
    keep(this.#counts, puzzle, count, COUNTS_KEPT);
    return count;
  }

  /** Finds a solution and its position; undefined where the list holds no such thing. */
  async locate(
    puzzle: Puzzle,
    target: Target,
    signal: AbortSignal,
    report: Report,
  ): Promise<Found | undefined> {
    const { queue } = this;
    const known = [...this.#tallies.values()];
    for (;;) {
      const located = await ("grid" in target
        ? queue.run("positionOf", [puzzle, target.grid, known], signal, report)
        : queue.run("solutionAt", [puzzle, target.position, known], signal, report));
      if (located.kind !== "needsTally") return located.kind === "found" ? located : undefined;
      known.push(await this.#tally(located.puzzle, signal, report));
    }
  }

  async #tally(puzzle: Puzzle, signal: AbortSignal, report: Report): Promise<Tally> {
    const shares = await this.#share("tallyShare", puzzle, signal, report);
    const entries = shares.reduce((sums, share) =>
      sums.map((value, at) => value + (share[at] ?? 0n)),
    );
    keep(this.#tallies, puzzle, { puzzle, entries }, TALLIES_KEPT);
    return { puzzle, entries };
  }

  /** Gives each worker one share of a task, and reports their progress as one. */
  async #share<Name extends "countShare" | "tallyShare">(
    task: Name,
    puzzle: Puzzle,
    signal: AbortSignal,
    report: Report,
  ): Promise<ReturnType<CountTasks[Name]>[]> {
    const shares: Progress[] = Array(this.shares).fill({ atLeast: 0n, fraction: undefined });
    const runShare = async (share: number, ended: AbortSignal) => {
      const note = (progress: Partial<Progress>) => {
        shares[share] = { atLeast: 0n, fraction: undefined, ...shares[share], ...progress };
        report(combine(shares));
      };
      const input = [puzzle, share, shares.length] as Parameters<CountTasks[Name]>;
      const output = await this.queue.run(task, input, ended, note);
      note({ fraction: 1 });
      return output;
    };
    // One share's failure must stop the others too.
    return scoped(signal, (ended) => Promise.all(shares.map((_, share) => runShare(share, ended))));
  }
}
