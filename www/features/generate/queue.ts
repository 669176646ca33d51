import { WorkerQueue } from "../../workers/queue";
import type { ToolTasks } from "../../workers/tools-worker";

/** A worker that is lost while idle is replaced, and nothing is missed. */
export const generator = new WorkerQueue<ToolTasks>({
  name: "generator",
  module: "tools",
  graceMs: 0,
  idleMs: 1000,
  onLost: () => {},
});
