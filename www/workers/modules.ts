// The site's WebAssembly modules and their workers, each fetched at its first use.
import { compile, once } from "../solver/modules";
import type { LoadedModule, ModuleName, Runtime, TaskTable } from "../solver/protocol";
import { type QueueOptions, WorkerQueue } from "../solver/queue";
import { watchWorker } from "../solver/web-worker";

/** The hashed file names, from the bundler. */
declare const MODULE_FILES: Record<ModuleName, { wasm: string; worker: string }>;

async function load(moduleName: ModuleName): Promise<LoadedModule> {
  const { wasm, worker } = MODULE_FILES[moduleName];
  return {
    module: await compile(await fetch(new URL(wasm, import.meta.url))),
    startWorker: (name, hear) =>
      watchWorker(new Worker(new URL(worker, import.meta.url), { type: "module", name }), hear),
  };
}

export const site: Runtime = { cores: navigator.hardwareConcurrency || 2, load: once(load) };

export const loadModule = async (name: ModuleName) => (await site.load(name)).module;

export const siteQueue = <Tasks extends TaskTable>(options: QueueOptions) =>
  new WorkerQueue<Tasks>(site, options);
