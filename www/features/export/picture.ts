// Saves the board, as it shows, as a picture.
import { draw } from "../../board/drawing";
import { pictureOf } from "../../board/picture";
import { create } from "../../shared/dom";
import { save } from "../../shared/save";
import { shownDigits } from "../../state/answer";
import type { State } from "../../state/state";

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

export async function savePicture(state: State, format: "svg" | "png"): Promise<void> {
  const { puzzle, title } = state.doc;
  const picture = pictureOf(puzzle, state.letters, shownDigits(state));
  // XML cannot hold a control character, even escaped.
  if (title) picture.prepend(draw("title", {}, title.replace(/[\p{Cc}\p{Cs}\uffff\ufffe]/gu, " ")));
  const text = new XMLSerializer().serializeToString(picture);
  const svg = new Blob([text], { type: "image/svg+xml" });
  const blob = format === "svg" ? svg : await rasterised(svg);
  save(new File([blob], `puzzle.${format}`, { type: blob.type }));
}
