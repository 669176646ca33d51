// The page "How many grids?", against the published counts.
import type { Page } from "@playwright/test";
import { expectAccessible, SETTINGS } from "./access";
import { expect, test } from "./app";

async function openCensus(page: Page) {
  await page.goto("./census.html");
  await expect(page.getByRole("status")).toHaveText(/^Counted in/);
}

const column = (page: Page, table: string, index: number) =>
  page.getByRole("table", { name: table }).locator(`td:nth-of-type(${index})`);

test("it is linked from the main page, and counts what others have", async ({ app, page }) => {
  await app.open();
  await app.choose("How many grids?");
  const counted = (table: string, index: number) => column(page, table, index).getByRole("link");
  const latin = ["1", "2", "12", "576", "161,280", "812,851,200", "61,479,419,904,000"];
  await expect(counted("Latin", 1)).toHaveText([...latin, "108,776,032,459,082,956,800"]);
  await expect(counted("Latin", 2)).toHaveText([
    "1",
    "1",
    "1",
    "4",
    "56",
    "9,408",
    "16,942,080",
    "535,281,401,856",
  ]);
  const sudoku = ["288", "28,200,960", "6,670,903,752,021,072,936,960"];
  await expect(counted("Sudoku", 1)).toHaveText(sudoku);
  await expect(column(page, "Sudoku", 2)).toHaveText(["2", "49", ""]);
});

test("the two largest figures are counted on request, side by side", async ({ app, page }) => {
  await openCensus(page);
  await app.hold("census");
  await app.button("Count order 9").dblclick();
  await expect(page.getByRole("progressbar", { name: "Counting order 9" })).toBeVisible();
  await app.button("Count the essentially different 9×9 grids").click();
  await expect(column(page, "Sudoku", 2).last()).toHaveText("5,472,730,538");
  await app.release();
  await expect(column(page, "Latin", 2).last()).toHaveText("377,597,570,964,258,816");
  await expect(column(page, "Latin", 1).last()).toHaveText("5,524,751,496,156,892,842,531,225,600");
});

test("a cancelled count ends its worker and shows no figure", async ({ app, page }) => {
  await openCensus(page);
  await app.hold("census");
  await app.button("Count order 9").click();
  await expect.poll(app.held).toBe(1);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect.poll(() => app.workers("census")).toBe(0);
  await expect(column(page, "Latin", 2).last()).toBeEmpty();
  await expect(app.button("Count order 9")).toBeFocused();
});

test("the counts come from a worker", async ({ app, page }) => {
  await page.route("**/tools-worker-*.js", (route) => route.abort());
  await page.goto("./census.html");
  await expect(app.verdict).toContainText("The count is unfinished");
  await expect(page.locator("td a")).toHaveCount(0);
});

test("the squares of order 3 stand in order, and open in the stepper", async ({ app, page }) => {
  // A square of order 3 is any first row, then that row turned one way and the other.
  const turned = (row: string, by: number) => row.slice(by) + row.slice(0, by);
  const squares = ["123", "132", "213", "231", "312", "321"]
    .flatMap((row) => [1, 2].map((by) => row + turned(row, by) + turned(row, 3 - by)))
    .sort();
  await openCensus(page);
  await expect(page.locator(".square")).toHaveText(squares);
  await expect(page.getByRole("link", { name: /Reduced/ })).toHaveText(["123231312Reduced"]);
  await page.getByRole("link", { name: /No\. 7$/ }).click();
  await expect(app.verdict).toHaveText("Solution 7 of 12");
  await app.expectDigits(squares[6]);
});

for (const [count, first] of [
  ["288", "1234341221434321"],
  ["576", "1234214334124321"],
  ["56", "1234521453345124523153124"],
  ["6,670,903,752,021,072,936,960", "123456789456789123"],
] as const) {
  test(`the ${count} grids can be browsed`, async ({ app, page }) => {
    await openCensus(page);
    await page.getByRole("link", { name: new RegExp(`^${count.replaceAll(",", ", ?")}$`) }).click();
    await expect(app.verdict).toHaveText(`Solution 1 of ${count}`);
    expect((await app.digits()).slice(0, first.length)).toBe(first);
    await app.button("Next").click();
    await expect(app.verdict).toHaveText(`Solution 2 of ${count}`);
  });
}

for (const [name, setting] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(setting);

    test("the census has no violations and no overflow", async ({ app, page }) => {
      await openCensus(page);
      await expectAccessible(app);
    });
  });
}
