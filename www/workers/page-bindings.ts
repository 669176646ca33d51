// What "lexidoku-wasm" is on the page's own thread: the classic module, until the variants' has
// loaded and taken its place. A call about a puzzle with rules must wait for that.
import * as classic from "#bindings/classic.js";
import * as variant from "#bindings/variant.js";
import { loadModule } from "./modules";

export { maxFileBytes, parsePosition } from "#bindings/classic.js";
export { groupsOf, readLink, rulesFault, writeLink } from "#bindings/variant.js";
export let { briefStep, bytesPerSolution, clashingCells, isSolution, puzzleFile, solutionText } =
  classic;

export let ruleViews: typeof variant.ruleViews = () => [];

export let hasVariants = false;
const listeners: (() => void)[] = [];
let loading: Promise<void> | undefined;

export async function loadClassic(): Promise<void> {
  await classic.default({ module_or_path: await loadModule("classic") });
}

async function switchToVariants(): Promise<void> {
  await variant.default({ module_or_path: await loadModule("variant") });
  ({ briefStep, bytesPerSolution, clashingCells, isSolution, puzzleFile, solutionText } = variant);
  ({ ruleViews } = variant);
  hasVariants = true;
  for (const listener of listeners) listener();
}

/** After a failure, the next call tries again. */
export function loadVariants(): Promise<void> {
  loading ??= switchToVariants().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Calls `listener` if the variants' module loads later, whoever asked for it. */
export const onVariantsLoaded = (listener: () => void) => listeners.push(listener);
