// What passes between a queue and its workers, and what a place must offer for them to run there.
import type { Progress } from "lexidoku-wasm";

export type ModuleName =
  "classic" | "classic-count" | "variant" | "tools" | "complete" | "lab" | "lab-readers" | "photo";

export type TaskTable = Record<string, (...input: never[]) => unknown>;
export type Report = (progress: Progress) => void;

export type Request =
  { kind: "start"; module: WebAssembly.Module } | { kind: "run"; task: string; input: unknown[] };

export type Reply =
  | { kind: "alive"; lock: string }
  | { kind: "progress"; progress: Progress }
  | { kind: "done"; output: unknown }
  /** The input was bad, and the worker is sound. */
  | { kind: "refused"; cause: string }
  | { kind: "failed"; cause: string };

export interface TaskWorker {
  post(request: Request): void;
  end(): void;
}

/** A compiled WebAssembly module, and the way to start a worker that can run it. */
export interface LoadedModule {
  module: WebAssembly.Module;
  startWorker(name: string, hear: (reply: Reply) => void): TaskWorker;
}

/** Where the solver runs: on our site, on somebody else's, or in Node. */
export interface Runtime {
  cores: number;
  /** Gives the same object each time for the same module. */
  load(name: ModuleName): Promise<LoadedModule>;
}
