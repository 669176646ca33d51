// What every runtime does with a WebAssembly module.

/** A module that only declares a function type with one vector parameter. */
const USES_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

/** Not compileStreaming, which refuses hosts that do not know the wasm media type. */
export async function compile(response: Response): Promise<WebAssembly.Module> {
  if (!globalThis.WebAssembly?.validate(USES_SIMD)) {
    const browsers = "Chrome 111, Firefox 121, Safari 16.4 and later have it";
    throw new Error(`this browser has no WebAssembly SIMD; ${browsers}`);
  }
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Loads each thing once, at its first use. After a failure, the next use tries again. */
export function once<Key, Loaded>(load: (key: Key) => Promise<Loaded>): typeof load {
  const loads = new Map<Key, Promise<Loaded>>();
  return (key) => {
    const loading = loads.get(key) ?? load(key);
    loads.set(key, loading);
    loading.catch(() => loads.delete(key));
    return loading;
  };
}
