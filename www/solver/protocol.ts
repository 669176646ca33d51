// The messages between the page and a worker.
import type { Progress } from "lexidoku-wasm";
import type { Tasks } from "./worker";

export type TaskName = keyof Tasks;
export type Input<Name extends TaskName> = Parameters<Tasks[Name]>;
export type Output<Name extends TaskName> = ReturnType<Tasks[Name]>;
export type Report = (progress: Progress) => void;

export type Request =
  { kind: "start"; module: WebAssembly.Module } | { kind: "run"; task: TaskName; input: unknown[] };

export type Reply =
  | { kind: "alive"; lock: string }
  | { kind: "progress"; progress: Progress }
  | { kind: "done"; output: unknown }
  | { kind: "failed"; cause: string };
