// Pictures with known digits, and their review as a user sees it.
import { type App, expect } from "./app";

const FOLDER = "crates/photo/tests/pictures";

export const NEWSPAPER = {
  path: `${FOLDER}/newspaper.jpg`,
  line: "....5..8..7......28.....45.3...8.1.....9..........7..64...1.....69..2....2...9..5",
};
/** The entry in its first cell is a mistake. */
export const GAME = {
  path: `${FOLDER}/app.webp`,
  line: "2923....8.6574.29334..891.5.286935.795147.3..73.12548928.9.765167.514..2.13.6.97.",
  givens: ".9.3....8.6.7....3.4..89..5.286.....9.1...3...3.125......9..6.1...514..2..3...97.",
};
/** The blanks of its first two rows are filled by hand. */
export const WRITTEN_ON = { path: `${FOLDER}/written-on.jpg` };

export const reviewCells = ({ page }: App) =>
  page.getByRole("group", { name: "The reading" }).getByRole("button");

export async function choosePicture(app: App, file: string | Buffer, item = "Choose a picture") {
  const chooser = app.page.waitForEvent("filechooser");
  await app.choose(item);
  const named = (buffer: Buffer) => ({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await (await chooser).setFiles(typeof file === "string" ? file : named(file));
}

export async function expectReading(app: App, line: string) {
  const read = async () => (await reviewCells(app).allTextContents()).map((text) => text || ".");
  await expect.poll(async () => (await read()).join("")).toBe(line);
}
