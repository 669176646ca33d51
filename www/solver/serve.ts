// What every worker does: it takes a compiled module, then one task at a time.
import type { Progress } from "lexidoku-wasm";
import { causeOf } from "../shared/errors";
import type { Reply, Request, TaskTable } from "./protocol";

const REPORT_EVERY_MS = 100;
let reportedAt = 0;

const reply = (message: Reply) => postMessage(message);

export function report(progress: Progress): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  reply({ kind: "progress", progress });
}

/** A worker that is killed fires no event, but its lock comes free, and the page waits on that. */
function holdLock(): void {
  const lock = `lexidoku-${Math.random()}`;
  const holdForever = () => new Promise(() => reply({ kind: "alive", lock }));
  navigator.locks?.request(lock, holdForever).catch(() => {});
}

type Init = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

export function serve(init: Init, tasks: TaskTable): void {
  let started: Promise<unknown> | undefined;
  addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    try {
      if (data.kind === "start") {
        holdLock();
        started = init({ module_or_path: data.module });
      }
      await started;
      if (data.kind === "run") {
        const task = tasks[data.task];
        if (!task) throw new Error(`there is no task “${data.task}”`);
        reply({ kind: "done", output: await Reflect.apply(task, undefined, data.input) });
      }
    } catch (error) {
      reply({ kind: "failed", cause: causeOf(error) });
    }
  });
}
