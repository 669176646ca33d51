// The worker that decodes a picture and reads the puzzle in it.
import * as wasm from "#bindings/photo.js";
import { causeOf } from "../shared/errors";
import { serve } from "../solver/serve";

async function pixelsOf(file: Blob, size: [number, number]): Promise<ImageData> {
  const [width = 0, height = 0] = wasm.sizeToRead(...size);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error("the picture is damaged");
  });
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("the browser has no room to draw the picture");
  canvas.imageSmoothingQuality = "medium";
  canvas.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.getImageData(0, 0, width, height);
}

/** `size` is what the file's header says, so that a huge picture is refused before it is decoded. */
const readPicture = (file: Blob, size: [number, number], corners: number[]) =>
  pixelsOf(file, size).then(
    ({ width, height, data }) =>
      wasm.readPixels(width, height, new Uint8Array(data.buffer), Float32Array.from(corners)),
    (error) => ({ kind: "unopened" as const, cause: causeOf(error) }),
  );

export type Outcome = Awaited<ReturnType<typeof readPicture>>;

const tasks = { readPicture };

export type PhotoTasks = typeof tasks;

serve(wasm.default, tasks);
