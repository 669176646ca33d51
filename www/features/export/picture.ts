// Saves the board, as it shows, as a picture.
import { create } from "../../shared/dom";
import { save } from "../../shared/save";
import { shownDigits } from "../../state/answer";
import { type State, symbolsOf } from "../../state/state";
import type { Engine } from "../../workers/engine";

/** A PNG has twice the picture's own pixels, up to this many a side. */
const LONGEST_SIDE = 4000;

async function rasterised(svg: Blob): Promise<Blob> {
  const image = create("img", { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(2, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function savePicture(
  state: State,
  format: "svg" | "png",
  { exporter }: Engine,
  signal: AbortSignal,
): Promise<void> {
  const { puzzle, title } = state.doc;
  const [symbols, digits] = [symbolsOf(state), shownDigits(state)];
  const text = await exporter.run("picture", [puzzle, title, symbols, digits], signal);
  const svg = new Blob([text], { type: "image/svg+xml" });
  const blob = format === "svg" ? svg : await rasterised(svg);
  save(new File([blob], `puzzle.${format}`, { type: blob.type }));
}
