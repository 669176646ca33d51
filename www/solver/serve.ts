// What every worker does: it takes a compiled module, then one task at a time.
import type { Progress } from "lexidoku-wasm";
import { causeOf } from "../shared/errors";
import type { Reply, Request, TaskTable } from "./protocol";

type Init = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;
type Send = (reply: Reply) => void;

const REPORT_EVERY_MS = 100;
let reportedAt = 0;
let sendProgress: Send | undefined;

/** Tells whoever asked for the task that is running. */
export function report(progress: Progress): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  sendProgress?.({ kind: "progress", progress });
}

/** The bindings throw a bare Error at bad input. A trap or a bug throws some other kind. */
const isRefusal = (error: unknown) => error instanceof Error && error.name === "Error";

export function answerer(init: Init, tasks: TaskTable) {
  let started: Promise<unknown> | undefined;
  return async (request: Request, send: Send): Promise<void> => {
    try {
      if (request.kind === "start") started = init({ module_or_path: request.module });
      await started;
      if (request.kind !== "run") return;
      const task = tasks[request.task];
      if (!task) throw new TypeError(`there is no task “${request.task}”`);
      sendProgress = send;
      send({ kind: "done", output: await Reflect.apply(task, undefined, request.input) });
    } catch (error) {
      send({ kind: isRefusal(error) ? "refused" : "failed", cause: causeOf(error) });
    }
  };
}

/** A worker that is killed fires no event, but its lock comes free, and the page waits on that. */
function holdLock(send: Send): void {
  const lock = `lexidoku-${Math.random()}`;
  const holdForever = () => new Promise(() => send({ kind: "alive", lock }));
  globalThis.navigator?.locks?.request(lock, holdForever).catch(() => {});
}

export function serve(init: Init, tasks: TaskTable): void {
  const answer = answerer(init, tasks);
  const send: Send = (reply) => postMessage(reply);
  holdLock(send);
  addEventListener("message", ({ data }: MessageEvent<Request>) => answer(data, send));
}
