// The messages between the page and a worker.
import type { Progress } from "lexidoku-wasm";

export type TaskTable = Record<string, (...input: never[]) => unknown>;
export type Report = (progress: Progress) => void;

export type Request =
  { kind: "start"; module: WebAssembly.Module } | { kind: "run"; task: string; input: unknown[] };

export type Reply =
  | { kind: "alive"; lock: string }
  | { kind: "progress"; progress: Progress }
  | { kind: "done"; output: unknown }
  | { kind: "failed"; cause: string };
