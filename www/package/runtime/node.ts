// The package in Node: in worker threads, which keep the program alive only while they work.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Reply, Runtime, TaskWorker } from "../../solver/protocol";
import { loader } from "./load";

/** What a script that was written for a browser's worker expects to find. */
const PRELUDE = `const { parentPort } = require("node:worker_threads");
globalThis.addEventListener = parentPort.addEventListener.bind(parentPort);
globalThis.postMessage = parentPort.postMessage.bind(parentPort);`;

function start(source: string, name: string, hear: (reply: Reply) => void): TaskWorker {
  // The program's own flags, such as --input-type, would change how the script is read.
  const worker = new Worker(PRELUDE + source, { eval: true, execArgv: [], name });
  worker.on("message", (reply: Reply) => {
    if (reply.kind === "done" || reply.kind === "refused") worker.unref();
    hear(reply);
  });
  worker.on("error", ({ message }: Error) => hear({ kind: "failed", cause: message }));
  return {
    post(request) {
      worker.ref();
      worker.postMessage(request);
    },
    end: () => worker.terminate(),
  };
}

export const runtime: Runtime = {
  cores: availableParallelism(),
  load: loader(
    async ({ workerSource }) =>
      (name, hear) =>
        start(workerSource, name, hear),
  ),
};
