// A browser's worker as a queue uses it.
import type { Reply, TaskWorker } from "./protocol";

export function watchWorker(worker: Worker, hear: (reply: Reply) => void): TaskWorker {
  const fail = (cause: string) => hear({ kind: "failed", cause });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    if (data.kind === "alive") navigator.locks.request(data.lock, () => fail("it was ended"));
    else hear(data);
  };
  worker.onerror = ({ message }) => fail(message || "it did not load");
  return { post: (request) => worker.postMessage(request), end: () => worker.terminate() };
}
