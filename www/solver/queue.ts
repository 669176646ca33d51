// A queue of tasks in front of some workers, which are started on demand and replaced at will.
import { causeOf } from "../shared/errors";
import { sentence } from "../shared/text";
import type {
  LoadedModule,
  ModuleName,
  Reply,
  Report,
  Request,
  Runtime,
  TaskTable,
  TaskWorker,
} from "./protocol";

export interface QueueOptions {
  /** Names its workers in the browser's developer tools. */
  name: string;
  /** Where it depends on the task, a change of module may cost a worker. */
  module: ModuleName | ((task: string, input: unknown[]) => ModuleName);
  /** The most tasks that run at once; without this, one. */
  workers?: number;
  /** How long stale work may run on. Short tasks end sooner than a new worker could start. */
  graceMs: number;
  /** How long an idle worker is kept; without this, for good. */
  idleMs?: number;
  /** Told when a worker dies with no task to fail. */
  onLost?: () => void;
}

/** A task would not take its input. The message is the core's: in lower case, with no full stop. */
export class Refusal extends Error {}

/** Why a task gave no answer, as a sentence. */
export const failureOf = (error: unknown) =>
  error instanceof Refusal ? sentence(error.message) : causeOf(error);

interface Call {
  loaded: LoadedModule;
  request: Request;
  report: Report | undefined;
  resolve: (output: unknown) => void;
  reject: (error: unknown) => void;
}

interface Slot {
  loaded: LoadedModule;
  worker?: TaskWorker;
  running?: Call;
  timer?: number;
}

export class WorkerQueue<Tasks extends TaskTable> {
  readonly #slots = new Set<Slot>();
  #waiting: Call[] = [];

  constructor(
    private readonly runtime: Runtime,
    private readonly options: QueueOptions,
  ) {}

  /** Runs a task after those before it. Once `signal` aborts, it neither reports nor resolves. */
  async run<Name extends keyof Tasks & string>(
    task: Name,
    input: Parameters<Tasks[Name]>,
    signal: AbortSignal,
    report?: Report,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const { module } = this.options;
    const loaded = await this.runtime.load(
      typeof module === "string" ? module : module(task, input),
    );
    signal.throwIfAborted();
    const settled = new AbortController();
    const output = await new Promise((resolve, reject) => {
      const call: Call = { loaded, request: { kind: "run", task, input }, report, resolve, reject };
      const drop = () => this.#drop(call, signal.reason);
      signal.addEventListener("abort", drop, { signal: settled.signal });
      this.#waiting.push(call);
      this.#advance();
    }).finally(() => settled.abort());
    signal.throwIfAborted();
    return output as Awaited<ReturnType<Tasks[Name]>>;
  }

  #drop(call: Call, reason: unknown): void {
    call.reject(reason);
    call.report = undefined;
    this.#waiting = this.#waiting.filter((other) => other !== call);
    const slot = [...this.#slots].find(({ running }) => running === call);
    if (slot) this.#retireAfter(slot, this.options.graceMs);
  }

  #advance(): void {
    for (let [call] = this.#waiting; call; [call] = this.#waiting) {
      const slot = this.#slotFor(call.loaded);
      if (!slot) return;
      clearTimeout(slot.timer);
      slot.running = this.#waiting.shift();
      try {
        slot.worker ??= this.#start(slot);
        slot.worker.post(call.request);
      } catch (error) {
        this.#receive(slot, { kind: "failed", cause: causeOf(error) });
      }
    }
  }

  /** An idle worker with this module, or else room for one. */
  #slotFor(loaded: LoadedModule): Slot | undefined {
    const idle = [...this.#slots].filter(({ running }) => !running);
    const ready = idle.find((slot) => slot.loaded === loaded);
    if (ready) return ready;
    if (this.#slots.size === (this.options.workers ?? 1)) {
      if (!idle[0]) return undefined;
      this.#end(idle[0]);
    }
    const slot = { loaded };
    this.#slots.add(slot);
    return slot;
  }

  #start(slot: Slot): TaskWorker {
    const hear = (reply: Reply) => this.#slots.has(slot) && this.#receive(slot, reply);
    const worker = slot.loaded.startWorker(this.options.name, hear);
    worker.post({ kind: "start", module: slot.loaded.module });
    return worker;
  }

  #receive(slot: Slot, reply: Reply): void {
    const call = slot.running;
    if (reply.kind === "progress") {
      try {
        call?.report?.(reply.progress);
      } catch (error) {
        if (call) this.#drop(call, error);
      }
    } else if (reply.kind === "failed") {
      if (call) call.reject(new Error(`A worker stopped (${reply.cause}).`));
      else this.options.onLost?.();
      // After a trap the module's memory cannot be trusted.
      this.#retire(slot);
    } else if (reply.kind !== "alive") {
      if (reply.kind === "done") call?.resolve(reply.output);
      else call?.reject(new Refusal(reply.cause));
      slot.running = undefined;
      this.#retireAfter(slot, this.options.idleMs);
      this.#advance();
    }
  }

  #retireAfter(slot: Slot, delayMs: number | undefined): void {
    clearTimeout(slot.timer);
    if (delayMs === undefined) return;
    slot.timer = setTimeout(() => this.#retire(slot), delayMs);
    // A program in Node is not to wait for this before it ends.
    (slot.timer as { unref?: () => void }).unref?.();
  }

  #retire(slot: Slot): void {
    this.#end(slot);
    this.#advance();
  }

  #end(slot: Slot): void {
    clearTimeout(slot.timer);
    slot.worker?.end();
    this.#slots.delete(slot);
  }
}
