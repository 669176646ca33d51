// A first visit, what applies to each verdict, and the layout on small screens.
import { expectAccessible, PHONE } from "./access";
import { type App, expect, test } from "./app";
import { EASY } from "./player";
import { EMPTY, MANY, MANY_SOLUTIONS, TYPO } from "./puzzles";

const WELCOME = /^Type a sudoku/;

async function expectInView(app: App, ...names: (string | RegExp)[]) {
  for (const part of [
    app.verdict,
    app.page.getByRole("grid"),
    ...names.map((name) => app.button(name)),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
}

test("a first visit has an empty board, and a link to it has all the grids", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.verdict).toHaveText(WELCOME);
  await app.press("n");
  await app.expectDigits(EMPTY.line);
  await expect(app.button("Next")).toBeHidden();
  await expectAccessible(app);

  await app.open(EMPTY.line);
  await expect(app.verdict).toHaveText(`Solution 1 of ${EMPTY.total}`);
  await page.reload();
  await expect(app.verdict).toHaveText(/^Solution 1 of/);
});

test("solved digits are faint while givens are typed, until a step", async ({ app }) => {
  await app.open(MANY);
  const size = () =>
    app.cell(9, 9).evaluate((cell) => Number.parseFloat(getComputedStyle(cell).fontSize));
  const full = await size();
  await app.press("Delete");
  await expect.poll(size).toBeLessThan(0.8 * full);
  await app.press("n");
  await expect.poll(size).toBe(full);
});

test("a unique puzzle has its rating, Play and Explain, and no stepper", async ({ app, page }) => {
  await app.open(EASY.line);
  await expect(page.locator("#unique-rating")).toHaveText(/^Rated easy\. Hardest technique/);
  await expect(page.locator("#browse, #listing").filter({ visible: true })).toHaveCount(0);
  await app.button("Explain it").click();
  await expect(page.getByRole("heading", { name: "Step 1 of 51" })).toBeVisible();
});

test("no solution leads with the typo and its digit, and keeps the conflict", async ({ app }) => {
  await app.open(TYPO);
  await expect(app.button("Change it to 5")).toBeVisible();
  expect(await app.cellsCalled("conflict")).toEqual([14]);
  await app.button("Show the conflict").click();
  await expect.poll(async () => (await app.cellsCalled("conflict")).length).toBeGreaterThan(1);
  await expectAccessible(app);
  await app.button("Change it to 5").click();
  await app.expectDigits(EASY.solution);
});

test("a digit typed one cell off is moved back", async ({ app, page }) => {
  await app.open(`53.7.....${EASY.line.slice(9)}`);
  await expect(page.locator("#typo")).toContainText(
    "7 at row 1, column 4 may belong at row 1, column 5",
  );
  await app.button("Move it").click();
  await app.expectGivens(EASY.line);
});

test("keys step on after a jump and after a click", async ({ app, page }) => {
  await app.open(MANY);
  await app.jump("100");
  await app.expectDigits(MANY_SOLUTIONS[99]);
  await app.press("n");
  await app.expectDigits(MANY_SOLUTIONS[100]);
  await expect(page.getByLabel("Solution number")).toHaveValue("");
  await app.button("Next").click();
  await app.press("PageDown");
  await app.expectDigits(MANY_SOLUTIONS[102]);
});

test("Back to the bare address empties the board, and can be undone", async ({ app, page }) => {
  await app.open();
  await app.open(MANY);
  await page.goBack();
  await expect(app.verdict).toHaveText(WELCOME);
  await app.button("Undo this change").click();
  await app.expectGivens(MANY);
});

test("the address catches up after the browser has refused a change", async ({ app, page }) => {
  await app.open(MANY, 1);
  await page.evaluate(() => {
    history.replaceState = () => {
      Reflect.deleteProperty(history, "replaceState");
      throw new DOMException("too many", "SecurityError");
    };
  });
  await app.press("n");
  await expect(page).toHaveURL(/&n=2$/);
  expect(await page.evaluate(() => Object.hasOwn(history, "replaceState"))).toBe(false);
});

test("a file dropped on a dialog opens, and dialogs forget the last puzzle", async ({
  app,
  page,
}) => {
  await app.open(MANY);
  await app.choose("Download solutions");
  await page.getByLabel("From solution").fill("2000");
  const dataTransfer = await page.evaluateHandle((line) => {
    const data = new DataTransfer();
    data.items.add(new File([line], "easy.txt"));
    return data;
  }, EASY.line);
  await page.getByRole("dialog").dispatchEvent("drop", { dataTransfer });
  await app.expectDigits(EASY.solution);
  await app.choose("Download solutions");
  await expect(page.getByLabel("From solution")).toHaveValue("");
  await app.press("Escape");

  await app.choose("Paste text");
  await app.button("Read it").click();
  await expect(page.locator("#paste-error")).toContainText("Could not read");
  await app.press("Escape");
  await app.choose("Paste text");
  await expect(page.locator("#paste-error")).toBeEmpty();
});

test("a menu works by the arrows, and Escape closes it", async ({ app }) => {
  await app.open(MANY);
  await app.button("Open").focus();
  await app.press("ArrowDown", "ArrowDown");
  await expect(app.button("Open a file")).toBeFocused();
  await expectAccessible(app);
  await app.press("Escape");
  await expect(app.button("Open")).toBeFocused();
  await expect(app.button("Open a file")).toBeHidden();
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [768, 1024],
]) {
  test.describe(`by touch at ${width}x${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("every state has its board, its keypad and its first action in view", async ({
      app,
      page,
    }) => {
      await app.open();
      await expectInView(app, "9", "Paste", "File", "Example", "New");
      const keypad = await app.button("9").boundingBox();
      const actions = {
        [MANY]: "Next",
        [TYPO]: "Change it to 5",
        [EASY.line]: "Play it",
        [`${EASY.line}&m=play`]: "Hint",
        [`${MANY}&m=set`]: "Make unique",
      };
      for (const [link, action] of Object.entries(actions)) {
        await page.goto(`./#p=${link}`);
        await expectInView(app, action, "9", "Undo");
        expect(await app.button("9").boundingBox()).toEqual(keypad);
      }
      await app.button("Make unique").tap();
      await expect(page.locator("#setter-report")).toContainText("Added");
      await expect(page.locator("#setter-report p")).toBeInViewport({ ratio: 1 });
      await expectAccessible(app);
    });

    test("a refused jump, a bad link and a collection are in view", async ({ app, page }) => {
      await app.open(MANY);
      await app.jump("99999");
      await expect(page.locator("#position-error")).toContainText("2,770");
      await expect(page.locator("#position-error")).toBeInViewport({ ratio: 1 });
      await page.goto("./#p=123");
      await expect(app.notice).toBeInViewport({ ratio: 1 });
      await app.paste(`${EASY.line}\n${TYPO}`);
      await expectInView(app, "Puzzle 1 of 2");
      await app.button("Next puzzle").tap();
      await expect(app.verdict).toHaveText("No solution");
    });
  });
}
