import { expect, test } from "./app";
import { fixture } from "./fixtures";
import { MANY, MANY_SOLUTIONS, UNIQUE } from "./puzzles";

test("the link holds the puzzle and the position", async ({ app, page }) => {
  await app.open(MANY.replaceAll(".", "0"), 1613);
  await app.expectDigits(MANY_SOLUTIONS[1612]);
  await app.press("n");
  await expect(page).toHaveURL(`./#p=${MANY}&n=1614`);
  await app.open(MANY, -2);
  await app.expectDigits(MANY_SOLUTIONS.at(-2));
});

/** The fixture has the names that the modes had when it was released. */
const MODES = { Solutions: "Solve", "Solve it yourself": "Play", "Set a puzzle": "Set" };

test("every form of released link still opens", async ({ app, page }) => {
  for (const { form, link, mode = "Solutions", verdict, board } of JSON.parse(fixture("links"))) {
    await test.step(form, async () => {
      await page.goto(`./${link}`);
      await expect(app.verdict).toHaveText(verdict);
      await app.expectDigits(board);
      await expect(app.button(MODES[mode])).toHaveAttribute("aria-pressed", "true");
    });
  }
});

test("a reload loses nothing, not even the latest key or the undo history", async ({
  app,
  page,
}) => {
  await app.open();
  await page.keyboard.type("12.45");
  await page.reload();
  await app.press("6");
  await app.expectGivens("12.456");
  await app.press("Control+z", "Control+z");
  await app.expectGivens("12.4");
});

test("a reload from an address that lags behind keeps the newer state", async ({ app, page }) => {
  await app.open(MANY, 1);
  await app.press("n");
  await expect(page).toHaveURL(/&n=2$/);
  await page.evaluate((older) => history.replaceState(null, "", older), `#p=${MANY}&n=1`);
  await page.reload();
  await expect(app.verdict).toHaveText("Solution 2 of 2,770");
});

test("a new tab resumes the latest puzzle, and a link over it can be undone", async ({
  app,
  page,
}) => {
  await app.open(MANY, 9);
  const visitAnew = async (address: string) => {
    await page.goto("./missing");
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(address);
  };
  await visitAnew("./");
  await app.expectDigits(MANY_SOLUTIONS[8]);
  await visitAnew(`./#p=${UNIQUE.line}`);
  await expect(app.verdict).toHaveText("Unique solution");
  await app.button("Undo").click();
  await app.expectDigits(MANY_SOLUTIONS[8]);
});

test("a link with a bad position opens the puzzle and gives the range", async ({ app, page }) => {
  for (const position of ["0", "2771", "-2771", "abc", 2n ** 128n + 5n]) {
    await app.open(UNIQUE.line);
    await expect(app.verdict).toHaveText("Unique solution");
    await app.open(MANY, `${position}`);
    await expect(page.locator("#position-error"), `${position}`).toContainText("from 1 to 2,770");
    await expect(app.verdict).toHaveText("Solution 1 of 2,770");
  }
});

test("a damaged link is named as such and leaves the puzzle", async ({ app }) => {
  await app.open(MANY);
  const causes = {
    [UNIQUE.line.slice(1)]: "80 cells, expected 81",
    [`q${UNIQUE.line.slice(1)}`]: "the character “q”",
    [`${UNIQUE.line}&c=fv`]: "pencil marks are damaged",
  };
  for (const [link, cause] of Object.entries(causes)) {
    await app.open(link);
    await expect(app.notice).toContainText(cause);
    await app.expectGivens(MANY);
  }
});

test("the page works with damaged or forbidden storage", async ({ app, page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("lexidoku", '{"version":1,"current":{"link":"#p=12"}}');
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await app.open(MANY, 2);
  await app.press("n");
  await expect(page).toHaveURL(/&n=3$/);
});

test("saved state of version 1 stays readable", async ({ app, page }) => {
  const saved = fixture("state-v1-classic");
  await page.addInitScript((text) => localStorage.setItem("lexidoku", text), saved);
  await app.open();
  await app.expectDigits(MANY_SOLUTIONS[3]);
  await expect(app.cell(2, 2)).toBeFocused();
  await expect(page.getByText("Monday")).toBeVisible();
  await app.press("Control+z");
  await app.expectGivens(UNIQUE.line);
});
