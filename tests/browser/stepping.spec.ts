import { expect, test } from "./app";
import { BILLIONS, EMPTY, MANY, MANY_SOLUTIONS, UNIQUE } from "./puzzles";

const plain = (grouped: string) => grouped.replaceAll(",", "");

test("buttons and keys step through the list in order", async ({ app }) => {
  await app.open(MANY);
  const expectAt = async (position: number) => {
    await expect(app.verdict).toHaveText(`Solution ${position.toLocaleString("en")} of 2,770`);
    expect(await app.digits()).toBe(MANY_SOLUTIONS[position - 1]);
  };
  await expectAt(1);
  for (const [key, position] of Object.entries({
    PageDown: 2,
    n: 3,
    PageUp: 2,
    l: 2770,
    p: 2769,
    f: 1,
  })) {
    await app.press(key);
    await expectAt(position);
  }
  for (const [name, position] of Object.entries({
    Next: 2,
    Last: 2770,
    Previous: 2769,
    First: 1,
  })) {
    await app.button(name).click();
    await expectAt(position);
  }
  await app.press("p", "l", "n", "n", "p");
  await expectAt(2769);
});

test("no step is lost in a quick run of keys", async ({ app }) => {
  await app.open(MANY);
  await app.press("n", "n", "n", "n", "p");
  await expect(app.verdict).toHaveText("Solution 4 of 2,770");
});

test("holding a button or a key repeats", async ({ app, page }) => {
  await app.open(MANY);
  await app.button("Next").hover();
  await page.mouse.down();
  await expect(app.verdict).toHaveText(/Solution (\d\d+|[5-9]) of/);
  await page.mouse.up();
  await app.press("l");
  for (const position of ["2,770", "2,769", "2,768"]) {
    await expect(app.verdict).toHaveText(`Solution ${position} of 2,770`);
    await page.keyboard.down("p");
  }
});

test("the cells that a step changed are marked", async ({ app }) => {
  await app.open(MANY, 1612);
  expect(await app.cellsCalled("changed")).toEqual([]);
  await app.press("n");
  const [before, after] = MANY_SOLUTIONS.slice(1611);
  await app.expectDigits(after);
  const differing = [...after].flatMap((digit, cell) => (digit === before[cell] ? [] : cell));
  expect(await app.cellsCalled("changed")).toEqual(differing);
});

test("the field takes grouped digits and powers of ten", async ({ app }) => {
  await app.open(MANY);
  for (const [text, position] of Object.entries({ "1,613": 1613, "2e3": 2000, " 7 ": 7 })) {
    await app.jump(text);
    await app.expectDigits(MANY_SOLUTIONS[position - 1]);
  }
});

test("a bad position gets the valid range, and the view stays", async ({ app, page }) => {
  await app.open(MANY, 5);
  for (const text of ["0", "2771", "abc", "-1", "1.5", "", `${2n ** 128n + 1n}`]) {
    await app.jump(text);
    await expect(page.locator("#position-error"), text).toContainText("from 1 to 2,770");
    await expect(app.verdict).toHaveText("Solution 5 of 2,770");
    await app.jump("5");
    await expect(page.locator("#position-error")).toBeEmpty();
  }
});

test("a jump and a rank agree with the reference counter", async ({ app }) => {
  await app.open(BILLIONS.line, plain(BILLIONS.position));
  const verdict = `Solution ${BILLIONS.position} of ${BILLIONS.total}`;
  await expect(app.verdict).toHaveText(verdict);
  await app.expectDigits(BILLIONS.solution);
  await app.press("f");
  await expect(app.verdict).toHaveText(`Solution 1 of ${BILLIONS.total}`);
  await app.paste(BILLIONS.solution);
  await expect(app.verdict).toHaveText(verdict);
  await app.expectGivens(BILLIONS.line);
});

test("positions above 2^64 are exact in the field, the verdict and the link", async ({
  app,
  page,
}) => {
  await app.open(EMPTY.line);
  await expect(app.verdict).toHaveText(`Solution 1 of ${EMPTY.total}`);
  await app.expectDigits(EMPTY.first);
  await app.jump("6,670,903,752,021,072,936,959");
  await expect(page).toHaveURL(/&n=6670903752021072936959$/);
  await page.reload();
  await expect(app.verdict).toHaveText(`Solution 6,670,903,752,021,072,936,959 of ${EMPTY.total}`);
  await app.press("n");
  await app.expectDigits(EMPTY.last);
  await app.jump("6670903752021072936961");
  await expect(page.locator("#position-error")).toContainText(`from 1 to ${EMPTY.total}`);
});

test("the slider spans the whole list and follows the steps", async ({ app, page }) => {
  await app.open(EMPTY.line);
  const slider = page.getByRole("slider");
  await slider.fill("500");
  await expect(app.verdict).toHaveText(`Solution 3,335,451,876,010,536,468,481 of ${EMPTY.total}`);
  await slider.press("End");
  await app.expectDigits(EMPTY.last);
  await app.button("First").click();
  await expect(slider).toHaveValue("0");
  await app.example("Many solutions");
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
  await slider.fill("1000");
  await app.expectDigits(MANY_SOLUTIONS.at(-1));
});

test("a random draw is uniform: bits past the end are drawn again", async ({ app, page }) => {
  await app.open(MANY);
  await page.evaluate(() => {
    const draws = [2770n, 4095n, 4096n + 2769n, 0n];
    Object.assign(crypto, {
      getRandomValues: (words: BigUint64Array) => words.fill(draws.shift() ?? 9n),
    });
  });
  await app.button("Random").click();
  await app.expectDigits(MANY_SOLUTIONS[2769]);
  await app.button("Random").click();
  await app.expectDigits(MANY_SOLUTIONS[0]);
});

test("a full grid that is no solution leaves the puzzle, and can be opened", async ({ app }) => {
  await app.open(MANY);
  await app.paste(UNIQUE.solution);
  await expect(app.notice).toContainText("not a solution of this puzzle");
  await app.expectGivens(MANY);
  await app.button("Open it as a puzzle").click();
  await app.expectGivens(UNIQUE.solution);
});
