// The site's WebAssembly modules, each fetched and compiled once, at its first use.

/** The hashed file names, from the bundler. */
declare const MODULE_FILES: Record<ModuleName, { wasm: string; worker: string }>;

export type ModuleName =
  "classic" | "classic-count" | "variant" | "tools" | "complete" | "lab" | "lab-readers" | "photo";

const compiled = new Map<ModuleName, Promise<WebAssembly.Module>>();

export const workerOf = (name: ModuleName) => new URL(MODULE_FILES[name].worker, import.meta.url);

/** A module that only declares a function type with one vector parameter. */
const USES_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

async function compile(name: ModuleName): Promise<WebAssembly.Module> {
  if (!globalThis.WebAssembly?.validate(USES_SIMD)) {
    const browsers = "Chrome 111, Firefox 121, Safari 16.4 and later have it";
    throw new Error(`this browser has no WebAssembly SIMD; ${browsers}`);
  }
  try {
    const response = await fetch(new URL(MODULE_FILES[name].wasm, import.meta.url));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Not compileStreaming, which refuses hosts that do not know the wasm media type.
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    compiled.delete(name);
    throw error;
  }
}

export function loadModule(name: ModuleName): Promise<WebAssembly.Module> {
  const module = compiled.get(name) ?? compile(name);
  compiled.set(name, module);
  return module;
}
