// The package on a page: in workers, or on the page's own thread where it forbids them.
import type { LoadedModule, Runtime } from "../../solver/protocol";
import { watchWorker } from "../../solver/web-worker";
import { loader, type Packed } from "./load";

const urlOf = (script: string) =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** A content security policy refuses a worker only after it has been made. */
function canStartWorker(): Promise<boolean> {
  return new Promise<boolean>((resolve) => {
    const worker = new Worker(urlOf("postMessage(0); close()"));
    worker.onmessage = () => resolve(true);
    worker.onerror = () => resolve(false);
  }).catch(() => false);
}

let hasWorkers: Promise<boolean> | undefined;

async function starterOf({ workerSource, answer }: Packed): Promise<LoadedModule["startWorker"]> {
  hasWorkers ??= canStartWorker();
  if (await hasWorkers) {
    const url = urlOf(workerSource);
    return (name, hear) => watchWorker(new Worker(url, { name: `lexidoku ${name}` }), hear);
  }
  // The timer lets the page draw and take input between tasks.
  return (_name, hear) => ({ post: (request) => setTimeout(answer, 0, request, hear), end() {} });
}

export const runtime: Runtime = {
  cores: globalThis.navigator?.hardwareConcurrency || 2,
  load: loader(starterOf),
};
