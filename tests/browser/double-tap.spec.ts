// A second tap never lands on another action, and never cancels the first.
import { PHONE } from "./access";
import { expect, test } from "./app";
import { cardOf, EASY, enter, play } from "./player";
import { MANY, MANY_SOLUTIONS } from "./puzzles";

test("a double click opens a menu, and on its item does that alone", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await app.open(MANY);
  await app.button("Share").dblclick();
  // The stepper and the list lie beneath the menu.
  for (const name of ["Copy a link to this solution", "Copy this solution"]) {
    await (await app.item(name)).dblclick();
    await expect(app.notice).toContainText("is copied");
    await app.expectDigits(MANY_SOLUTIONS[0]);
  }
  await app.button("Next").dblclick();
  await app.expectDigits(MANY_SOLUTIONS[2]);
  await expect(app.notice).toBeHidden();
});

test("it cancels neither Save nor Check", async ({ app, page }) => {
  await app.open(MANY);
  await app.choose("Download solutions");
  await app.hold("writeBatch");
  await app.button("Save the file").dblclick();
  await expect.poll(app.held).toBe(1);
  await app.release("checkOutput");
  await expect(page.locator("#download-status")).toHaveText("Saved 2,770 solutions.");
  await app.press("Escape");
  await app.choose("Check my output");
  await page.getByLabel("Your program’s output").fill("-1");
  await app.button("Check the text").dblclick();
  await expect.poll(app.held).toBe(1);
  await app.release();
  await expect(page.locator("#check-message")).toContainText("Wrong");
});

test("in Set it places no candidate", async ({ app, page }) => {
  await page.goto(`./#p=${MANY}&m=set`);
  const box = await app.cell(1, 2).locator("i").first().boundingBox();
  await page.mouse.dblclick((box?.x ?? 0) + 4, (box?.y ?? 0) + 4);
  await expect(app.cell(1, 2)).toBeFocused();
  await app.expectGivens(MANY);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on a hint's Close does not reach what lay beneath", async ({ app, page }) => {
    await play(app, EASY.line);
    await enter(app, 1, 3, "4");
    await app.button("Hint").tap();
    await expect(app.button("Which technique?")).toBeVisible();
    const { x = 0, y = 0 } = (await app.button("Close").boundingBox()) ?? {};
    await page.mouse.dblclick(x + 20, y + 15);
    await expect(cardOf(app)).toBeEmpty();
    await expect(app.cell(1, 3)).toHaveText("4");
    await expect(app.button("Hint")).toBeVisible();
  });

  test("quick taps on the keypad all count", async ({ app, page }) => {
    await app.open();
    const { x = 0, y = 0 } = (await app.button("Blank").boundingBox()) ?? {};
    for (let taps = 0; taps < 3; taps++) await page.touchscreen.tap(x + 20, y + 20);
    await app.button("7").tap();
    await app.expectGivens("...7");
  });
});
