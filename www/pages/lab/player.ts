// Moves through one search: forwards, backwards, at a set speed, or as fast as it goes.
import type { Frame, Job, Switch } from "lexidoku-lab-wasm";
import { Latest } from "../../shared/latest";
import { labQueue, RemoteSearch } from "./remote";
import type { Goal } from "./worker";

/** Playing and running show the frames on the way; seeking shows only the last. */
type Intent =
  { kind: "play"; solution: number } | { kind: "run"; solution: number; deadline: number } | Seek;

type Seek = Goal & { kind: "seek"; isSlow?: boolean };

const MOST_FRAMES_A_SECOND = 30;
const CALM_FRAMES_A_SECOND = 1;
/** The bounds of the trace: the frames kept for stepping back, and the numbers in them. */
const KEPT_FRAMES = 100;
const KEPT_NUMBERS = 4_000_000;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const framesToKeep = ({ set, pruned, answer }: Frame) =>
  Math.min(
    KEPT_FRAMES,
    Math.floor(KEPT_NUMBERS / (set.length + pruned.length + answer.length + 1)),
  );

interface Audience {
  /** In steps a second. */
  speed(): number;
  onChange(): void;
  onFailure(error: unknown): void;
}

export class Player {
  frame: Frame | undefined;
  switches: Switch[] = [];
  /** Whether the time limit ended the last run. */
  timedOut = false;
  /** Whether the picture is to show the best so far in place of the step, as after a stopped run. */
  showsBest = false;
  hasFailed = false;

  readonly #queue = labQueue("lab");
  readonly #latest = new Latest();
  readonly #trace = new Map<number, Frame>();
  #intent: Intent | undefined;
  #wake = () => {};
  #job: Job | undefined;

  constructor(private readonly audience: Audience) {}

  get isMoving(): boolean {
    return this.activity === "play" || this.activity === "run" || this.isReplaying;
  }

  /** Whether the way to a step is long enough to tell of. */
  get isReplaying(): boolean {
    return this.#intent?.kind === "seek" && this.#intent.isSlow === true;
  }

  get activity(): Intent["kind"] | undefined {
    return this.#intent?.kind;
  }

  /** The step that is shown, or the one that is being sought. */
  get step(): number | undefined {
    const intent = this.#intent;
    return intent?.kind === "seek" && intent.step < Infinity ? intent.step : this.frame?.steps;
  }

  /** Leaves the search before, and goes to a step of this one. */
  open(job: Job, step = 0, showsBest = false): void {
    this.#job = job;
    this.frame = undefined;
    this.hasFailed = false;
    this.#trace.clear();
    this.#intend({ kind: "seek", step, solution: Infinity }, showsBest);
    this.#latest.run(
      (signal) => this.#serve(new RemoteSearch(this.#queue, job, signal)),
      (error) => {
        this.#intent = undefined;
        this.hasFailed = true;
        this.audience.onFailure(error);
      },
    );
  }

  pause(): void {
    this.#intend(undefined, this.showsBest || this.activity === "run");
  }

  play(): void {
    this.#intend({ kind: "play", solution: this.#nextSolution() });
  }

  /** Runs to the next solution or the end. */
  run(limitSeconds: number): void {
    const deadline = performance.now() + limitSeconds * 1000;
    this.#intend({ kind: "run", solution: this.#nextSolution(), deadline });
  }

  stepBy(steps: number): void {
    this.seek({ step: Math.max(0, (this.step ?? 0) + steps), solution: Infinity });
  }

  seek(goal: Goal): void {
    this.#intend({ kind: "seek", ...goal });
  }

  #nextSolution(): number {
    return (this.frame?.solutions ?? 0) + 1;
  }

  #intend(intent: Intent | undefined, showsBest = false): void {
    if (this.hasFailed && this.#job) this.open(this.#job, this.frame?.steps);
    this.#intent = intent;
    this.timedOut = false;
    this.showsBest = showsBest;
    this.#wake();
    this.audience.onChange();
  }

  /** Waits for a new intent, or at most `ms`. */
  #rest(ms?: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (ms !== undefined) setTimeout(resolve, ms);
    });
  }

  /** A slice in flight is always taken, so that the worker is never ahead of a paused page. */
  async #serve(search: RemoteSearch): Promise<void> {
    this.switches = await search.open();
    this.#show((await search.advance({ step: 0, solution: Infinity })).frame);
    for (;;) {
      search.signal.throwIfAborted();
      const intent = this.#intent;
      if (!intent) await this.#rest();
      else if (intent.kind === "seek") await this.#seekOn(search, intent);
      else if (intent.kind === "run") await this.#runOn(search, intent);
      else await this.#playOn(search, intent);
    }
  }

  async #seekOn(search: RemoteSearch, intent: Seek): Promise<void> {
    const kept = this.#trace.get(intent.step);
    if (kept) return this.#show(kept, intent);
    const isBack = this.frame && intent.step < this.frame.steps;
    const keep = this.frame && isBack ? framesToKeep(this.frame) : 0;
    const { earlier, frame, arrived } = await search.advance(intent, keep);
    for (const before of earlier) this.#keep(before);
    if (arrived || !this.#intent) return this.#show(frame, intent);
    intent.isSlow = true;
    this.audience.onChange();
  }

  async #runOn(search: RemoteSearch, intent: Intent & { deadline: number }): Promise<void> {
    const { frame, arrived } = await search.advance({ step: Infinity, solution: intent.solution });
    const isLate = !arrived && performance.now() > intent.deadline;
    if (intent === this.#intent) this.timedOut = this.showsBest = isLate;
    this.#show(frame, arrived || isLate ? intent : undefined);
  }

  async #playOn(search: RemoteSearch, intent: Intent): Promise<void> {
    const started = performance.now();
    const speed = this.audience.speed();
    const rate = Math.min(
      speed,
      reducedMotion.matches ? CALM_FRAMES_A_SECOND : MOST_FRAMES_A_SECOND,
    );
    const step = (this.frame?.steps ?? 0) + Math.round(speed / rate);
    const kept = rate === speed ? this.#trace.get(step) : undefined;
    const frame = kept ?? (await search.advance({ step, solution: intent.solution })).frame;
    const isOver = frame.last.move === "solution" || frame.last.move === "finished";
    this.#show(frame, isOver ? intent : undefined);
    if (intent === this.#intent) await this.#rest(started + 1000 / rate - performance.now());
  }

  #show(frame: Frame, fulfilled?: Intent): void {
    if (fulfilled && fulfilled === this.#intent) this.#intent = undefined;
    this.frame = frame;
    this.#keep(frame);
    this.audience.onChange();
  }

  #keep(frame: Frame): void {
    this.#trace.set(frame.steps, frame);
    for (const step of this.#trace.keys()) {
      if (this.#trace.size <= framesToKeep(frame)) break;
      this.#trace.delete(step);
    }
  }
}
