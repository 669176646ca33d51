// After a quick drag the browser may fling, unseen, and spend the next tap on stopping that.
import type { Locator } from "@playwright/test";
import { PHONE } from "./access";
import { type App, centre, expect, test } from "./app";
import { choosePicture, NEWSPAPER } from "./pictures";
import { EASY, play } from "./player";
import { message, openEditor } from "./rules-editor";

test.use(PHONE);

/** The events carry their own times, so the finger is as quick on a slow machine. */
async function flick({ page }: App, from: Locator, to: Locator) {
  const [start, end] = [await centre(from), await centre(to)];
  const screen = await page.context().newCDPSession(page);
  const [began, steps] = [Date.now() / 1000, 6];
  for (let step = 0; step <= steps + 1; step++) {
    const part = step / steps;
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await screen.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : step <= steps ? "touchMove" : "touchEnd",
      touchPoints: step <= steps ? [point] : [],
      timestamp: began + step / 60,
    });
  }
}

test("a tap counts after a cage is flicked", async ({ app }) => {
  await openEditor(app, 4);
  await app.button("Cages").tap();
  await flick(app, app.cells.nth(12), app.cells.nth(4));
  await app.button("9").tap();
  await expect(message(app)).toHaveText("3 cells selected, sum 9.");
});

test("a tap counts after cells are flicked in Play", async ({ app }) => {
  await play(app, EASY.line);
  await flick(app, app.cell(9, 3), app.cell(4, 3));
  await app.button("4").tap();
  await expect(app.cell(4, 3)).toHaveText("4");
});

test("a finger still pans a large board in Play", async ({ app, page }) => {
  await app.open();
  await app.mode("Play");
  await app.example(/^16×16/);
  await page.locator("#zoom-in").tap();
  const scrolled = () => page.locator("#view").evaluate(({ scrollLeft }) => scrollLeft);
  const before = await scrolled();
  await flick(app, app.cells.nth(16 * 3 + 7), app.cells.nth(16 * 3 + 2));
  await expect.poll(scrolled).toBeGreaterThan(before);
});

test("a tap counts after a picture's corner is flicked", async ({ app }) => {
  await app.open();
  await choosePicture(app, NEWSPAPER.path);
  await app.button("Move the corners").tap();
  await flick(app, app.button(/^Corner 1/), app.button(/^Corner 3/));
  await app.button("Back").tap();
  await expect(app.button("Move the corners")).toBeVisible();
});
