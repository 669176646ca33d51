// One picture, from its file to its review. It stays in memory, and only while it is needed.
import { notify } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";
import type { Corner } from "./corners";
import { type Picture, showReview } from "./dialog";
import { reviewOf } from "./review";

/** Reads no more than the header, since nothing is drawn. */
async function imageOf(file: File): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () =>
      reject(new Error("the picture is damaged, or of a kind that this browser cannot open"));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function openPicture(
  file: File,
  store: Store,
  photographer: Engine["photographer"],
  signal: AbortSignal,
): Promise<void> {
  const image = await imageOf(file);
  const size: [number, number] = [image.naturalWidth, image.naturalHeight];
  const read = (corners: Corner[], until: AbortSignal) =>
    photographer.run("readPicture", [file, size, corners.flat()], until);
  const picture: Picture = { image, read };
  const outcome = await read([], signal);
  if (outcome.kind === "read") {
    store.update(notify(undefined));
    return showReview(store, picture, reviewOf(outcome.reading));
  }
  if (outcome.kind === "unopened") throw new Error(outcome.cause);
  const text = `Could not read ${file.name}: ${outcome.cause}. The grid is unchanged.`;
  const offer = { label: "Mark the grid’s corners", act: () => showReview(store, picture) };
  store.update(notify({ tone: "error", text, offer }));
}
