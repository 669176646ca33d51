// What the browser downloads for each job, and a page that gets the variants' module only later.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { type App, expect } from "./app";
import { type Host, test } from "./host";
import { choosePicture, expectReading, NEWSPAPER } from "./pictures";
import { EASY, enter, play, showStep } from "./player";
import { BILLIONS, HARD, MANY, TYPO, UNIQUE } from "./puzzles";

const KILLER_LINK = "v2-4000241b81vano00005k7m";

function expectAtMost(kilobytes: number, { requested }: Host) {
  const sizes = [...requested].map((name) => gzipSync(readFileSync(`dist/${name}`)).length);
  const used = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`\n${test.info().title}: ${used} KB gzipped, in ${sizes.length} files`);
  expect(used).toBeLessThanOrEqual(kilobytes);
}

const modulesOf = ({ requested }: Host) =>
  [...requested].flatMap((name) => /^(.*)-\w+\.wasm$/.exec(name)?.[1] ?? []).sort();

/** The rating follows a unique solution unasked, and the solution does not wait for it. */
const withoutRating = ({ page }: App) => page.route("**/tools-*", (route) => route.abort());

test("a classic puzzle's first solution", async ({ app, host }) => {
  await withoutRating(app);
  // This one needs a worker too.
  await app.open(HARD.line);
  await app.expectDigits(HARD.solution);
  expectAtMost(150, host);
});

test("a classic puzzle's long count", async ({ app, host }) => {
  await app.open(BILLIONS.line);
  await expect(app.verdict).toHaveText(`Solution 1 of ${BILLIONS.total}`);
  expectAtMost(300, host);
});

test("a classic link's jump", async ({ app, host }) => {
  await app.open(MANY, 2000);
  await expect(app.verdict).toHaveText("Solution 2,000 of 2,770");
  expectAtMost(300, host);
});

test("why there is no solution", async ({ app, host }) => {
  await app.open(TYPO);
  await expect.poll(() => app.cellsCalled("conflict")).not.toEqual([]);
  expectAtMost(880, host);
});

test("a hint", async ({ app, host }) => {
  await play(app, EASY.line);
  await showStep(app);
  expectAtMost(880, host);
});

test("a variant's count", async ({ app, host }) => {
  await app.open(KILLER_LINK);
  await expect(app.verdict).toHaveText(/^Solution 1 of \d+$/);
  expect(modulesOf(host)).toEqual(["classic", "tools", "variant"]);
  expectAtMost(1280, host);
});

test("the lab's first screen", async ({ page, host }) => {
  await page.goto("lab.html", { waitUntil: "networkidle" });
  expect(modulesOf(host)).toEqual(["lab"]);
  expectAtMost(440, host);
});

test("the reader of pictures", async ({ app, host }) => {
  await app.open();
  expect(modulesOf(host)).not.toContain("photo");
  host.requested.clear();
  await choosePicture(app, NEWSPAPER.path);
  await expectReading(app, NEWSPAPER.line);
  expect(modulesOf(host)).toContain("photo");
  expectAtMost(250, {
    ...host,
    requested: new Set([...host.requested].filter((name) => !name.startsWith("classic"))),
  });
});

test("the readers load with the first import", async ({ app, host }) => {
  await withoutRating(app);
  await app.open(UNIQUE.line);
  await app.expectDigits(UNIQUE.solution);
  expect(modulesOf(host)).toEqual(["classic"]);
  await app.paste(HARD.line);
  await app.expectDigits(HARD.solution);
  expect(modulesOf(host)).toEqual(["classic", "complete"]);
});

test("a variant's link opens on a page that began as classic", async ({ app, page }) => {
  await app.open(UNIQUE.line);
  await app.expectDigits(UNIQUE.solution);
  await page.evaluate((code) => location.assign(`#p=${code}&n=2`), KILLER_LINK);
  await expect(app.verdict).toHaveText(/^Solution 2 of \d+$/);
});

test("a variant whose module did not load is kept, and solved on retry", async ({ app, page }) => {
  await app.open(UNIQUE.line);
  await page.route("**/variant-*.wasm", (route) => route.abort());
  await app.example("Killer");
  await expect(app.verdict).toHaveText("The solver is not running");
  await page.unrouteAll();
  await app.button("Try again").click();
  await expect(app.verdict).toHaveText("Unique solution");
  await expect(page).toHaveURL(/#p=v2-/);
});

test("a variant's game is listed, and resumed, on a page that began as classic", async ({
  app,
  page,
}) => {
  await page.goto(`./#p=${KILLER_LINK}&m=play`);
  await expect(app.button("Hint")).toBeEnabled();
  await enter(app, 1, 1, "1");
  await page.goto("./missing");
  await page.goto(`./#p=${EASY.line}&m=play`);
  await page.getByText("Your other games (1)").click();
  await app.button(/^4×4.*1 of 16 filled/).click();
  await expect(app.cell(1, 1)).toHaveText("1");
});
