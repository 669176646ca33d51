import type { ToolTasks } from "../../solver/tasks/tools";
import { siteQueue } from "../../workers/modules";

/** A worker that is lost while idle is replaced, and nothing is missed. */
export const generator = siteQueue<ToolTasks>({
  name: "generator",
  module: "tools",
  graceMs: 0,
  idleMs: 1000,
});
