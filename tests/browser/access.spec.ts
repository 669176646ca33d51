// Phones and desktops, light and dark, the keyboard alone and screen readers.
import { expectAccessible, PHONE, SETTINGS } from "./access";
import { expect, test } from "./app";
import { EMPTY, MANY, MANY_SOLUTIONS, SPARSE, TYPO } from "./puzzles";

for (const [name, setting] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(setting);

    test("the page has no violations and no overflow in any state", async ({ app, page }) => {
      await app.open(MANY);
      await app.hold("countShare");
      await app.paste(
        `${SPARSE.line} # ${`${"title".repeat(8)} `.repeat(5)}\n${MANY.slice(1)}\n${TYPO}`,
      );
      await expect(app.button("Cancel")).toBeVisible();
      await app.button("Next").click();
      await app.paste("nonsense");
      await expect(app.notice).toBeVisible();
      await expectAccessible(app);

      await app.example("A typo");
      await app.press("5", "5");
      await expect(page.getByRole("region", { name: "Why" })).toContainText("more than one");
      await expectAccessible(app);
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      expect(Number(paper.match(/\d+/)) < 128).toBe(setting.colorScheme === "dark");
    });

    test("nor have the dialogs", async ({ app, page }) => {
      await app.open(MANY);
      for (const dialog of ["Help", "Download solutions", "Check my output"]) {
        await app.choose(dialog);
        await expect(page.getByRole("dialog")).toBeVisible();
        await expectAccessible(app);
        await app.press("Escape");
        await expect(app.button("More")).toBeFocused();
      }
    });
  });
}

test.describe("by touch at 360 px", () => {
  test.use(PHONE);

  test("the keypad types", async ({ app }) => {
    await app.open();
    await app.cell(1, 2).tap();
    for (const key of ["7", "Blank", "8", "9", "Erase"]) await app.button(key).tap();
    await app.expectGivens(".7.8");
  });

  test("the main job fits one screen, and the longest verdict moves nothing", async ({
    app,
    page,
  }) => {
    await app.open(MANY);
    const before = await app.button("Next").boundingBox();
    await app.open(EMPTY.line, -1);
    await expect(app.verdict).toHaveText(`Solution ${EMPTY.total} of ${EMPTY.total}`);
    expect(await app.button("Next").boundingBox()).toEqual(before);
    for (const part of [
      app.verdict,
      page.getByRole("grid"),
      app.button("Last"),
      app.button("Erase"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe("by touch at 320 px", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test("why there is no solution is in view, and moves no key", async ({ app }) => {
    await app.open(MANY);
    const before = await app.button("Erase").boundingBox();
    await app.open(TYPO);
    await expect(app.button("Change it to 5")).toBeInViewport({ ratio: 1 });
    expect(await app.button("Erase").boundingBox()).toEqual(before);
  });

  test("each mode's first action is in view, and nothing overflows", async ({ app, page }) => {
    await page.goto("./");
    await app.mode("Play");
    await expect(app.button("New")).toBeInViewport({ ratio: 1 });
    for (const [mode, action] of Object.entries({ play: "Walk through", set: "Minimise" })) {
      await page.goto(`./#p=${MANY}&m=${mode}`);
      await expect(app.button(action)).toBeInViewport({ ratio: 1 });
      await expectAccessible(app);
    }
  });
});

test("cells are named for a screen reader", async ({ app }) => {
  await app.open(MANY);
  await expect(app.cells).toHaveCount(81);
  await expect(app.verdict).toHaveId("verdict");
  await expect(app.cell(1, 1)).toHaveAccessibleName("row 1, column 1: given 8");
  await expect(app.cell(2, 1)).toHaveAccessibleName(
    `row 2, column 1: solved ${MANY_SOLUTIONS[0][9]}`,
  );
});

test("the keyboard alone reaches everything, and the grid is one stop", async ({ app, page }) => {
  await app.open(MANY);
  const tabTo = async (name: string) => {
    for (let stops = 0; stops < 25; stops++) {
      await app.press("Tab");
      if (await page.locator(":focus").evaluate((at, name) => at.id === name, name)) return;
    }
    throw new Error(`Tab does not reach ${name}`);
  };
  await app.press("Tab");
  await expect(app.button("Undo")).toBeFocused();
  await tabTo("last");
  await app.press("Enter");
  await expect(app.verdict).toHaveText("Solution 2,770 of 2,770");
  await expect(app.button("Last")).toBeFocused();
  await app.press("Shift+Tab", "Shift+Tab");
  await app.press("4", "2", "Enter");
  await app.expectDigits(MANY_SOLUTIONS[41]);
  await app.press("Shift+Tab", "Enter");
  await tabTo("download-open");
  await app.press("Space");
  await tabTo("download-start");
  const download = page.waitForEvent("download");
  await app.press("Enter");
  expect((await download).suggestedFilename()).toBe("solutions.txt");
});
