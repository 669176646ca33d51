// The list of solutions, its index, and what a step says.
import { expectAccessible } from "./access";
import { type App, expect, test } from "./app";
import { blank, KINDS, solutionsOf } from "./kinds";
import { EMPTY, MANY, MANY_SOLUTIONS } from "./puzzles";

const list = ({ page }: App) => page.locator("#solution-list");
const row = (app: App, position: string) =>
  list(app).getByRole("option", { name: new RegExp(`^${position}(,? |$)`) });
const entries = ({ page }: App) => page.locator("#index-entries button");
const grouped = (value: number) => value.toLocaleString("en-US");

/** Checks every row in the document against the plain solver's list, and gives their positions. */
async function expectRows(app: App, solutions: string[]) {
  const rows = (await list(app).getByRole("option").allTextContents()).map((text) => {
    const [position, ...digits] = text.split(" ");
    return { position: Number(position.replaceAll(",", "")), digits: digits.join("") };
  });
  const positions = rows.map((_, at) => rows[0].position + at);
  expect(rows).toEqual(positions.map((at) => ({ position: at, digits: solutions[at - 1] })));
  return positions;
}

/** The runs of one digit in the first cell that varies, among the solutions from `first` on. */
function indexOf(solutions: string[], first = 1) {
  const cell = [...solutions[0]].findIndex((digit, at) => digit !== solutions.at(-1)?.[at]);
  const digits = solutions.map((solution) => solution[cell]);
  return [...new Set(digits)].map((digit) => {
    const ends = new Set([digits.indexOf(digit), digits.lastIndexOf(digit)]);
    return `${digit} ${[...ends].map((at) => grouped(first + at)).join("–")}`;
  });
}

test("the list is around the solution on the board, with the shared start grey", async ({
  app,
}) => {
  await app.open(MANY, 1613);
  await expect(row(app, "1,614")).toBeInViewport();
  await expect(row(app, "1,612")).toBeInViewport();
  await expect(row(app, "1,613")).toHaveAttribute("aria-selected", "true");
  await expectRows(app, MANY_SOLUTIONS);
  const [above, own] = MANY_SOLUTIONS.slice(1611);
  const cell = [...own].findIndex((digit, at) => digit !== above[at]);
  const shared = await row(app, "1,613").locator(".shared").textContent();
  expect(shared?.replaceAll(" ", "")).toBe(own.slice(0, cell));
  await expect(row(app, "1,613").locator("b")).toHaveText(own[cell]);
  await expectAccessible(app);

  await row(app, "1,616").click();
  await expect(app.verdict).toHaveText("Solution 1,616 of 2,770");
  await app.expectDigits(MANY_SOLUTIONS[1615]);
  await app.jump("7");
  await expect(row(app, "7")).toBeInViewport();
});

test("rows wrap alike, so that a cell stands under the same cell", async ({ app, page }) => {
  await page.setViewportSize({ width: 1180, height: 760 });
  await app.open(MANY, 1613);
  await expect(row(app, "1,617")).toBeAttached();
  const ends = await page.locator("#solution-list .digits").evaluateAll((rows) =>
    rows.map((digits) => {
      const text = new Range();
      text.selectNodeContents(digits);
      return [...text.getClientRects()].at(-1).right;
    }),
  );
  expect(Math.max(...ends) - Math.min(...ends)).toBeLessThan(2);
});

test("it scrolls as far as one likes, either way, in bounded room", async ({ app }) => {
  await app.open(MANY, 2500);
  const scrollTo = (top: number, position: string) =>
    expect(async () => {
      await list(app).evaluate((element, top) => element.scrollTo(0, top), top);
      await expect(row(app, position)).toBeAttached({ timeout: 50 });
    }).toPass({ intervals: [0] });
  await scrollTo(1e6, "2,770");
  expect((await expectRows(app, MANY_SOLUTIONS)).length).toBeLessThanOrEqual(120);
  await scrollTo(0, "2,400");
  await expectRows(app, MANY_SOLUTIONS);
  await expect(app.verdict).toHaveText("Solution 2,500 of 2,770");
  await app.button("Next").click();
  await expect(row(app, "2,501")).toBeInViewport();
});

test("the keyboard walks it, and a screen reader follows", async ({ app }) => {
  await app.open(MANY);
  await expect(row(app, "16")).toBeAttached();
  await list(app).focus();
  for (const [key, position] of [
    ["ArrowDown", 2],
    ["PageDown", 12],
    ["ArrowUp", 11],
    ["End", 2770],
  ] as const) {
    await app.press(key);
    await app.expectDigits(MANY_SOLUTIONS[position - 1]);
    await expect(list(app)).toHaveAttribute("aria-activedescendant", `solution-${position}`);
  }
  await expect(list(app)).toBeFocused();
});

test("a step does not wait for the list, nor the list for the count", async ({ app }) => {
  await app.open();
  await app.hold("run");
  await app.paste(MANY);
  await expect.poll(app.held).toBe(1);
  await app.press("n", "n");
  await app.expectDigits(MANY_SOLUTIONS[2]);
  await app.release();
  await expect(row(app, "9")).toBeAttached();
  await expectRows(app, MANY_SOLUTIONS);

  await app.hold("extent");
  await app.example("Every grid there is");
  await expect.poll(app.held).toBeGreaterThan(0);
  await app.button("Last").click();
  await expect(row(app, "2 from the end")).toBeVisible();
  await app.release();
  await expect(row(app, EMPTY.total)).toHaveAttribute("aria-selected", "true");
});

test("hiding the answer leaves nothing of the list or the index", async ({ app, page }) => {
  await app.open(MANY, 5);
  await expect(entries(app)).toHaveCount(3);
  await page.getByLabel("Hide the answer").check();
  await expect(page.locator("#listing")).toHaveText("");
  await expect(page.locator("#difference")).toHaveText("");
});

test("a step says where it first differs, and shows the old digits", async ({ app, page }) => {
  await app.open(MANY, 1612);
  await app.button("Next").click();
  const [old, now] = MANY_SOLUTIONS.slice(1611);
  const changed = [...now].flatMap((digit, at) => (digit === old[at] ? [] : at));
  const [cell] = changed;
  await expect(page.locator("#difference")).toHaveText(
    `Differs from 1,612 first at row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}: ` +
      `${old[cell]} became ${now[cell]}.`,
  );
  const small = (cells: Element[]) => cells.map((one) => getComputedStyle(one, "::after").content);
  expect(await page.locator(".changed").evaluateAll(small)).toEqual(
    changed.map((at) => `"${old[at]}"`),
  );
  await expect(app.cells.nth(cell)).toHaveAccessibleName(new RegExp(`changed from ${old[cell]}`));
});

test("the index has each digit's range, down to one solution", async ({ app }) => {
  await app.open(MANY);
  let [first, last] = [1, MANY_SOLUTIONS.length];
  while (first < last) {
    const index = indexOf(MANY_SOLUTIONS.slice(first - 1, last), first);
    await expect(entries(app)).toHaveText(index);
    await entries(app).nth(1).click();
    const ends = index[1].slice(2).replaceAll(",", "").split("–").map(Number);
    [first, last] = [ends[0], ends.at(-1) ?? 0];
    await expect(app.verdict).toHaveText(`Solution ${grouped(first)} of 2,770`);
    await app.expectDigits(MANY_SOLUTIONS[first - 1]);
  }
  await app.button("First").click();
  await expect(entries(app)).toHaveText(indexOf(MANY_SOLUTIONS));
});

test("both serve other rules, and keep to pencil marks", async ({ app }) => {
  await app.open();
  for (const puzzle of [KINDS.thermometers, KINDS.twins]) {
    const solutions = solutionsOf(puzzle);
    await app.paste(JSON.stringify(puzzle));
    await expect(entries(app)).toHaveText(indexOf(solutions));
    await expect(row(app, "3")).toBeAttached();
    await expectRows(app, solutions);
  }
  const candidates = blank(4).map((line) => line.map(() => [1, 2, 3, 4]));
  candidates[0][0] = [1, 3, 4];
  await app.paste(JSON.stringify({ size: 4, givens: blank(4), candidates }));
  await expect(entries(app)).toHaveText(["1 1–72", "3 73–144", "4 145–216"]);
});

test("the index of all the grids gives each digit a ninth", async ({ app }) => {
  await app.open(EMPTY.line);
  const ninth = BigInt(EMPTY.total.replaceAll(",", "")) / 9n;
  const span = [4n * ninth + 1n, 5n * ninth].map((end) => end.toLocaleString("en-US")).join("–");
  await expect(entries(app).nth(4)).toHaveText(`5 ${span}`);
});
