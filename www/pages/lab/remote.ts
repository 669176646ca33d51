// The page's side of the lab's workers.
import type { Job, Switch, Tally } from "lexidoku-lab-wasm";
import type { WorkerQueue } from "../../solver/queue";
import { siteQueue } from "../../workers/modules";
import type { Goal, LabTasks, Slice } from "./worker";

const GRACE_MS = 500;

const moduleOf = (task: string) => (task.endsWith("File") ? "lab-readers" : "lab");

/** A lost worker needs no notice, since a search is simply opened again in the next one. */
export const labQueue = (name: string, idleMs?: number) =>
  siteQueue<LabTasks>({ name, module: moduleOf, graceMs: GRACE_MS, idleMs });

let searches = 0;

/** One search in a worker, for as long as `signal` lets it. */
export class RemoteSearch {
  readonly #id = ++searches;

  constructor(
    private readonly queue: WorkerQueue<LabTasks>,
    private readonly job: Job,
    readonly signal: AbortSignal,
  ) {}

  open(): Promise<Switch[]> {
    return this.queue.run("open", [this.#id, this.job], this.signal);
  }

  /** One slice of the way to `goal`, with up to `keep` of the frames that lead to it. */
  advance(goal: Goal, keep = 0): Promise<Slice> {
    return this.#opened(() => this.queue.run("advance", [this.#id, goal, keep], this.signal));
  }

  /** One slice of a count. */
  count(): Promise<Tally> {
    return this.#opened(() => this.queue.run("count", [this.#id], this.signal));
  }

  async #opened<Output>(ask: () => Promise<Output | undefined>): Promise<Output> {
    for (;;) {
      const output = await ask();
      if (output) return output;
      await this.open();
    }
  }
}
