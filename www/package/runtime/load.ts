// Unpacks the package's modules, each at its first use.
import { compile, once } from "../../solver/modules";
import type { LoadedModule, ModuleName, Runtime } from "../../solver/protocol";

export type Packed = typeof import("./packed");

/** A classic puzzle needs only the two small modules. */
const IMPORTS: Partial<Record<ModuleName, () => Promise<Packed>>> = {
  classic: () => import("#packed/classic"),
  "classic-count": () => import("#packed/classic-count"),
};

export function loader(
  starterOf: (packed: Packed) => Promise<LoadedModule["startWorker"]>,
): Runtime["load"] {
  const unpack = once(async (packed: Packed) => {
    const wasm = new Blob([packed.gzippedWasm])
      .stream()
      .pipeThrough(new DecompressionStream("gzip"));
    const [module, startWorker] = await Promise.all([
      compile(new Response(wasm)),
      starterOf(packed),
    ]);
    return { module, startWorker };
  });
  return once(async (name) => unpack(await (IMPORTS[name]?.() ?? import("#packed/complete"))));
}
