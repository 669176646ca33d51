// One WebAssembly module and its worker's script, packed as JavaScript. So no bundler or server needs
// to be told of them, and they load from any origin.
import init from "lexidoku-wasm";
import { answerer } from "../../solver/serve";
import { tasks } from "./tasks";

/** From the bundler. */
declare const WORKER_SOURCE: string;

export { default as gzippedWasm } from "#packed-wasm";
export const workerSource = WORKER_SOURCE;
/** For where no worker can start. */
export const answer = answerer(init, tasks);
