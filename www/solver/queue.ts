// A queue of tasks in front of one worker, which is started on demand and replaced at will.
import { causeOf } from "../shared/errors";
import { loadModule, type ModuleName, workerOf } from "./modules";
import type { Reply, Report, Request, TaskTable } from "./protocol";

interface QueueOptions {
  /** Names the worker in the browser's developer tools. */
  name: string;
  /** Where it depends on the task, a change of module costs the worker. */
  module: ModuleName | ((task: string, input: unknown[]) => ModuleName);
  /** How long stale work may run on. Short tasks end sooner than a new worker could start. */
  graceMs: number;
  /** How long an idle worker is kept; without this, for good. */
  idleMs?: number;
  /** Told when the worker dies with no task to fail. */
  onLost: () => void;
}

interface Call {
  moduleName: ModuleName;
  module: WebAssembly.Module;
  request: Request;
  signal: AbortSignal;
  report: Report | undefined;
  resolve: (output: unknown) => void;
  reject: (error: unknown) => void;
}

export class WorkerQueue<Tasks extends TaskTable> {
  #worker: Worker | undefined;
  #moduleName: ModuleName | undefined;
  #waiting: Call[] = [];
  #running: Call | undefined;
  #timer: number | undefined;

  constructor(private readonly options: QueueOptions) {}

  /** Runs a task after those before it. Once `signal` aborts, it neither reports nor resolves. */
  async run<Name extends keyof Tasks & string>(
    task: Name,
    input: Parameters<Tasks[Name]>,
    signal: AbortSignal,
    report?: Report,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const { module: choice } = this.options;
    const moduleName = typeof choice === "string" ? choice : choice(task, input);
    const module = await loadModule(moduleName);
    signal.throwIfAborted();
    const settled = new AbortController();
    const output = await new Promise((resolve, reject) => {
      const request: Request = { kind: "run", task, input };
      const call: Call = { moduleName, module, request, signal, report, resolve, reject };
      signal.addEventListener("abort", () => this.#drop(call), { signal: settled.signal });
      this.#waiting.push(call);
      this.#advance();
    }).finally(() => settled.abort());
    signal.throwIfAborted();
    return output as Awaited<ReturnType<Tasks[Name]>>;
  }

  #drop(call: Call): void {
    call.reject(call.signal.reason);
    this.#waiting = this.#waiting.filter((other) => other !== call);
    if (call === this.#running) this.#retireAfter(this.options.graceMs);
  }

  #advance(): void {
    if (this.#running) return;
    clearTimeout(this.#timer);
    this.#running = this.#waiting.shift();
    if (this.#running) {
      try {
        if (this.#running.moduleName !== this.#moduleName) this.#endWorker();
        this.#worker ??= this.#start(this.#running);
        this.#worker.postMessage(this.#running.request);
      } catch (error) {
        this.#fail(causeOf(error));
      }
    } else if (this.#worker && this.options.idleMs !== undefined) {
      this.#retireAfter(this.options.idleMs);
    }
  }

  #start({ moduleName, module }: Call): Worker {
    this.#moduleName = moduleName;
    const { name } = this.options;
    const worker = new Worker(workerOf(moduleName), { type: "module", name });
    const hear = (reply: Reply) => {
      if (worker !== this.#worker) return;
      if (reply.kind === "alive") {
        navigator.locks.request(reply.lock, () => hear({ kind: "failed", cause: "it was ended" }));
      } else {
        this.#receive(reply);
      }
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = ({ message }) => hear({ kind: "failed", cause: message || "it did not load" });
    worker.postMessage({ kind: "start", module } satisfies Request);
    return worker;
  }

  #receive(reply: Exclude<Reply, { kind: "alive" }>): void {
    if (reply.kind === "failed") {
      this.#fail(reply.cause);
    } else if (reply.kind === "progress") {
      if (!this.#running?.signal.aborted) this.#running?.report?.(reply.progress);
    } else {
      this.#running?.resolve(reply.output);
      this.#running = undefined;
      this.#advance();
    }
  }

  /** After a trap the module's memory cannot be trusted, so any failure costs the worker. */
  #fail(cause: string): void {
    if (this.#running) this.#running.reject(new Error(`A worker stopped (${cause}).`));
    else this.options.onLost();
    this.#retire();
  }

  #retireAfter(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retire(), delayMs);
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #retire(): void {
    this.#endWorker();
    this.#running = undefined;
    this.#advance();
  }
}
