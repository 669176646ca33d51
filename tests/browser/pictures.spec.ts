// A puzzle from a photo or a screenshot.
import { readFileSync } from "node:fs";
import { expectAccessible, PHONE, SETTINGS } from "./access";
import { type App, expect, test } from "./app";
import { choosePicture, expectReading, GAME, NEWSPAPER, reviewCells, WRITTEN_ON } from "./pictures";
import { cardOf, EASY, enter, play } from "./player";
import { UNIQUE } from "./puzzles";

const review = ({ page }: App) => page.getByRole("dialog");
const inReview = (app: App, name: string) => review(app).getByRole("button", { name, exact: true });

function send({ page }: App, how: "paste" | "drop", path: string, name: string) {
  return page.evaluate(
    ([how, bytes, name]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], name));
      // A file manager copies the name too.
      if (how === "paste") data.setData("text/plain", name);
      const options = { clipboardData: data, dataTransfer: data, bubbles: true };
      document.body.dispatchEvent(new (how === "paste" ? ClipboardEvent : DragEvent)(how, options));
    },
    [how, [...readFileSync(path)], name] as const,
  );
}

/** A JPEG of a picture at a size, which is plain black without one. */
async function redrawn({ page }: App, path: string | undefined, width: number, height: number) {
  const bytes = path ? [...readFileSync(path)] : [];
  const url = await page.evaluate(
    async ([bytes, width, height]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const picture =
        bytes.length > 0 && (await createImageBitmap(new Blob([Uint8Array.from(bytes)])));
      if (picture) canvas.getContext("2d")?.drawImage(picture, 0, 0, width, height);
      return canvas.toDataURL("image/jpeg", 0.7);
    },
    [bytes, width, height] as const,
  );
  return Buffer.from(url.split(",")[1] ?? "", "base64");
}

test("a photo is reviewed, then solved, and neither sent nor stored", async ({ app, page }) => {
  const sent: string[] = [];
  page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  await app.open(UNIQUE.line);
  await choosePicture(app, NEWSPAPER.path, "Take a photo");
  await expectReading(app, NEWSPAPER.line);
  await expect(review(app)).toContainText("No cell is in doubt. It has one solution.");
  await expect(review(app).getByRole("img", { name: "straightened" })).toBeVisible();
  await app.press("Enter");
  await app.expectGivens(NEWSPAPER.line);
  await expect(app.verdict).toHaveText("Unique solution");
  await app.button("Undo this change").click();
  await app.expectGivens(UNIQUE.line);
  expect(sent).toEqual([]);
  const stored = await page.evaluate(async () => [
    JSON.stringify(localStorage).length,
    (await indexedDB.databases()).length,
  ]);
  expect(stored[0]).toBeLessThan(5000);
  expect(stored[1]).toBe(0);
});

for (const how of ["paste", "drop"] as const) {
  test(`a ${how} of a picture works whatever its name, and replaces a review`, async ({ app }) => {
    await app.open();
    await send(app, how, NEWSPAPER.path, "scan");
    await expectReading(app, NEWSPAPER.line);
    await send(app, how, GAME.path, "game.txt");
    await expectReading(app, GAME.line);
  });
}

test("a sideways photo of 48 megapixels is read", async ({ app }) => {
  await app.open();
  const upright = await redrawn(app, NEWSPAPER.path, 6000, 8000);
  // Exif with one tag: the orientation is 6, a quarter turn.
  const exif = Buffer.from(
    "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  await choosePicture(app, Buffer.concat([upright.subarray(0, 2), exif, upright.subarray(2)]));
  await expectReading(app, NEWSPAPER.line);
});

test("a screenshot of a game goes on in Play, mistake and all", async ({ app, page }) => {
  await app.open();
  await choosePicture(app, GAME.path);
  await expectReading(app, GAME.line);
  await inReview(app, "Play on").click();
  await app.expectGivens(GAME.givens);
  await app.expectDigits(GAME.line);
  await app.button("Check my entries").click();
  await expect(cardOf(app)).toContainText("2 in row 1, column 1");
  await page.reload();
  await app.expectDigits(GAME.line);
});

test("a picture's entries replace a saved game's in one step, or become givens", async ({
  app,
}) => {
  await play(app, GAME.givens);
  await enter(app, 1, 5, "6");
  const before = await app.digits();
  await choosePicture(app, GAME.path);
  await expect(inReview(app, "Play on")).toBeVisible();
  await expect(inReview(app, "Solve it")).toHaveCount(0);
  await inReview(app, "Play on").click();
  await app.expectDigits(GAME.line);
  await expect(cardOf(app)).toContainText("Undo brings them back");
  await app.press("Control+z");
  await app.expectDigits(before);

  await choosePicture(app, GAME.path);
  await review(app).getByRole("switch").uncheck();
  await expect(review(app)).toContainText("no solution");
  await inReview(app, "Play it").click();
  await app.expectGivens(GAME.line);
});

test("our own board is read back from a screenshot, dark and with marks", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await play(app, EASY.line);
  await app.button("Fill in marks").click();
  await enter(app, 1, 3, "4");
  await choosePicture(app, await page.screenshot());
  await expectReading(app, EASY.line.replace(".", "4"));
  await expect(reviewCells(app).nth(2)).toHaveAccessibleName("row 1, column 3, entry 4");
});

test("doubtful cells come first for the keyboard, and corrections outlive Escape", async ({
  app,
}) => {
  await app.open();
  await choosePicture(app, WRITTEN_ON.path);
  const cells = reviewCells(app);
  await expect(cells.nth(2)).toBeFocused();
  await expect(cells.nth(2)).toHaveAccessibleName(/handwriting/);
  await app.press("Tab", "Tab");
  await expect(cells.nth(5)).toBeFocused();
  await app.press("2");
  await expect(cells.nth(6)).toBeFocused();
  await expect(review(app)).toContainText("10 cells to check");
  await app.press("Escape");
  await app.expectGivens("");
  await app.button("Undo this change").click();
  await expect(cells.nth(5)).toHaveAccessibleName("row 1, column 6, entry 2");
  await inReview(app, "Solve it").click();
  await app.expectDigits(EASY.solution);
});

test("corners are dragged onto a grid that was missed", async ({ app, page }) => {
  await app.open(UNIQUE.line);
  // With no lines, nothing is found.
  const other = await page.context().newPage();
  await other.setViewportSize({ width: 600, height: 600 });
  const cells = [...EASY.line].map((cell) => `<span>${cell.replace(".", "")}</span>`).join("");
  const style =
    "position:absolute;inset:120px 30px 30px 120px;display:grid;place-items:center;grid-template:repeat(9,50px)/repeat(9,50px);font:34px/1 sans-serif";
  await other.setContent(`<div style="${style}">${cells}</div>`);
  await choosePicture(app, await other.screenshot());
  await expect(app.notice).toContainText("no whole sudoku grid was found");
  await app.button("Mark the grid’s corners").click();
  const picture = review(app).getByRole("img");
  const side = (await picture.boundingBox())?.width ?? 0;
  for (const [at, [x, y]] of (
    [
      [0.2, 0.2],
      [0.95, 0.2],
      [0.95, 0.95],
      [0.2, 0.95],
    ] as const
  ).entries()) {
    const handle = review(app).getByRole("button", { name: `Corner ${at + 1}` });
    await handle.dragTo(picture, { targetPosition: { x: x * side, y: y * side }, force: true });
  }
  await inReview(app, "Read this grid").click();
  await expectReading(app, EASY.line);
});

test("a picture that holds no puzzle gets its cause, and the board stays", async ({ app }) => {
  await app.open();
  await app.example(/^6×6/);
  await expect(app.verdict).toHaveText("Unique solution");
  const small = await app.page.screenshot();
  await app.open(UNIQUE.line);
  const whole = readFileSync(NEWSPAPER.path);
  const huge = Buffer.from(whole);
  huge.writeUInt32BE(0x30003000, huge.indexOf(Buffer.of(0xff, 0xc0)) + 5);
  const causes: [Buffer, string][] = [
    [small, "6x6"],
    [whole.subarray(0, 100), "damaged"],
    [await redrawn(app, undefined, 300, 200), "no whole sudoku grid"],
    [whole.subarray(0, whole.length / 2), "damaged"],
    [huge, "110 megapixels"],
  ];
  for (const [file, cause] of causes) {
    await choosePicture(app, file);
    await expect(app.notice).toContainText(cause);
    await app.expectGivens(UNIQUE.line);
  }
});

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(settings);
    test("the review and the corners are accessible", async ({ app }) => {
      await app.open();
      await choosePicture(app, WRITTEN_ON.path);
      await expect(inReview(app, "Play on")).toBeVisible();
      await expectAccessible(app);
      await inReview(app, "Move the corners").click();
      await expectAccessible(app);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a double tap corrects one cell, and all is in view either way up", async ({
    app,
    page,
  }) => {
    await app.open();
    await choosePicture(app, WRITTEN_ON.path);
    await inReview(app, "9").dblclick();
    await expect(reviewCells(app).nth(2)).toHaveText("9");
    await expect(reviewCells(app).nth(3)).toHaveAccessibleName(/handwriting/);
    for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
      for (const control of [
        reviewCells(app).first(),
        reviewCells(app).last(),
        inReview(app, "Blank"),
        inReview(app, "Cancel"),
      ]) {
        await expect(control).toBeInViewport({ ratio: 1 });
      }
    }
  });
});
