// The ways to a picture. The code that reads one is fetched at its first use.
import { onFileChosen } from "../../shared/dialog";
import { byId, part } from "../../shared/dom";
import { unfetchedReader } from "../../shared/errors";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

/** Resolves once the review, or the reason why there is none, is on the screen. */
export async function reviewPicture(
  file: File,
  store: Store,
  engine: Promise<Engine>,
  signal: AbortSignal,
): Promise<void> {
  const { openPicture } = await import("./picture").catch(unfetchedReader);
  await openPicture(file, store, (await engine).photographer, signal);
}

export function mountPictureButtons(take: (file: File) => void): void {
  onFileChosen(part("camera"), byId("camera-file", HTMLInputElement), take);
  onFileChosen(part("picture"), byId("picture-file", HTMLInputElement), take);
}
