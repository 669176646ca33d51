// Pictures that Chromium makes, and the page's time and download to read one.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import type { Browsing } from "../browser/chromium";
import { runs, scratchFile, smoke } from "../settings";
import { type Row, time, within } from "../table";
import { accuracy, type Sample } from "./accuracy";
import { allDigits, Dice, type Game, game, lineOf } from "./games";
import { photo, screenshot, shoot } from "./scenes";

const FIRST_SEED = Number(process.env.BENCH_PICTURE_SEED) || 1000;
const MOST_KILOBYTES = 250;

const sampleOf = (bytes: Buffer, shown: Game): Sample => ({
  path: scratchFile(bytes),
  line: lineOf(allDigits(shown)),
  entries: shown.entries.filter(Boolean).length,
});

async function made(count: number, make: (dice: Dice) => Promise<Sample>): Promise<Sample[]> {
  const samples = [];
  for (let at = 0; at < (smoke ? 2 : count); at++)
    samples.push(await make(new Dice(FIRST_SEED + at)));
  return samples;
}

async function ownPage(page: Page, url: string, dice: Dice): Promise<Sample> {
  const played = game(dice, dice.pick([0, 0.15, 0.4]), dice.chance(0.5));
  await page.emulateMedia({ colorScheme: dice.pick(["light", "dark"] as const) });
  await page.setViewportSize(
    dice.pick([
      { width: 360, height: 640 },
      { width: 1280, height: 800 },
    ]),
  );
  await page.goto(`${url}#p=${lineOf(played.givens)}&m=play`);
  await page.getByRole("button", { name: "Hint", exact: true }).waitFor();
  for (const [cell, entry] of played.entries.entries()) {
    const keys = entry
      ? [`${entry}`]
      : (played.marks[cell] ?? []).map((digit) => `Shift+Digit${digit}`);
    if (keys.length > 0) await page.getByRole("gridcell").nth(cell).click();
    for (const key of keys) await page.keyboard.press(key);
  }
  return sampleOf(await page.screenshot(), played);
}

/** From choosing the file until its review shows, on a page that has read no picture yet. */
async function timeReview(page: Page, url: string, buffer: Buffer, line: string): Promise<number> {
  await page.goto(url, { waitUntil: "networkidle" });
  const watch = await page.evaluateHandle(() => ({
    seconds: new Promise<number>((resolve) => {
      let chosenAt = 0;
      const note = ({ timeStamp }: Event) => {
        chosenAt = timeStamp;
      };
      addEventListener("change", note, { capture: true });
      const look = () =>
        document.getElementById("photo-grid") && resolve((performance.now() - chosenAt) / 1e3);
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    }),
  }));
  await page
    .locator("#picture-file")
    .setInputFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await page.locator("#photo-grid").waitFor();
  const read = (await page.locator("#photo-grid button").allTextContents()).map(
    (text) => text || ".",
  );
  if (read.join("") !== line) throw new Error(`the page read ${read.join("")}, not ${line}`);
  return watch.evaluate(({ seconds }) => seconds);
}

export async function* madePictures({ newPage, serve }: Browsing): AsyncIterable<Row> {
  const [page, url] = [await newPage(), `${serve("dist")}index.html`];
  for (const [name, scene, floor] of [
    ["Made photos", photo, 97],
    ["Made screenshots", screenshot, 90],
  ] as const) {
    const shot = async (dice: Dice) => {
      const drawn = scene(dice);
      return sampleOf(await shoot(page, drawn), drawn.game);
    };
    yield* accuracy(name, await made(100, shot), floor);
  }
  yield* accuracy("Screenshots of Play", await made(20, (dice) => ownPage(page, url, dice)), 90);

  for (const size of [
    [3000, 4000],
    [6000, 8000],
  ] as [number, number][]) {
    const [scene, megapixels] = [photo(new Dice(FIRST_SEED), size), (size[0] * size[1]) / 1e6];
    const [bytes, times] = [
      await shoot(await newPage(), { ...scene, quality: 92 }),
      [] as number[],
    ];
    for (let run = 0; run < runs; run++)
      times.push(await timeReview(page, url, bytes, lineOf(scene.game.givens)));
    const seconds = Math.min(...times);
    const target = megapixels === 12 ? within(1, seconds) : undefined;
    yield {
      what: `A ${megapixels}-megapixel photo, until its review`,
      ours: time(seconds),
      target,
    };
  }
  const files = readdirSync("dist").filter((name) => name.startsWith("photo-"));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  const target = { text: `<= ${MOST_KILOBYTES} KB`, met: bytes <= MOST_KILOBYTES * 1000 };
  yield {
    what: "The reader with its model and worker, gzipped",
    ours: `${Math.round(bytes / 1000)} KB`,
    target,
  };
}
