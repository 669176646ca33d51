// What players expect: typing a printed puzzle, no spoilers, selection, marks, colours and time.
import { expectAccessible } from "./access";
import { type App, expect, test } from "./app";
import { solutionsOf } from "./kinds";
import { EASY, enter, play } from "./player";
import { drag } from "./rules-editor";

const cellsWith = (app: App, selector: string) =>
  app.cells.evaluateAll(
    (cells, wanted) => cells.flatMap((cell, at) => (cell.matches(wanted) ? at : [])),
    selector,
  );
const timer = ({ page }: App) => page.locator("#timer button").first();

test("a printed puzzle is typed with no answer shown, and then played", async ({ app, page }) => {
  await app.open();
  await app.mode("Play");
  await app.cell(1, 1).click();
  await page.keyboard.type(EASY.line.slice(0, 40));
  await page.reload();
  await expect(app.button("Start playing")).toBeVisible();
  await page.keyboard.type(EASY.line.slice(40));
  await expect(app.verdict).toHaveText("Unique solution");
  await app.expectDigits(EASY.line);
  await expectAccessible(app);
  await app.button("Start playing").click();
  await enter(app, 1, 3, "4");
  await expect(app.cell(1, 3)).toHaveAccessibleName("row 1, column 3: entered 4");
  await app.expectGivens(EASY.line);
});

test("leaving for the answer asks first, and the technique is named on request", async ({
  app,
  page,
}) => {
  await play(app, EASY.line);
  await expect(page.locator("#play-standing")).toHaveText("Rated easy.");
  await app.button("Name the hardest technique").click();
  await expect(page.locator("#play-standing")).toContainText("single");
  for (const mode of ["Solve", "Set"]) {
    await app.button(mode).click();
    await expectAccessible(app);
    await app.press(mode === "Set" ? "Escape" : "Enter");
    await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  }
  await app.button("Solve").click();
  await app.button("Go on with it hidden").click();
  await expect(page.locator("#unique-rating")).toHaveText("Rated easy.");
  await app.expectDigits(EASY.line);
});

test("the cursor's houses and digit stand out, and the keys count what is left", async ({
  app,
}) => {
  await play(app, EASY.line);
  await enter(app, 1, 3, "4");
  const cells = [...EASY.line].map((_, at) => at).filter((at) => at !== 2);
  const peers = cells.filter((at) => at < 9 || at % 9 === 2 || (at < 27 && at % 9 < 3));
  await expect.poll(() => cellsWith(app, ".peer")).toEqual(peers);
  expect(await cellsWith(app, ".same")).toEqual(cells.filter((at) => EASY.line[at] === "4"));
  await expect(app.button("4")).toHaveAccessibleDescription("6 left");
});

test("several cells take marks and colours at once, which a reload keeps", async ({
  app,
  page,
}) => {
  await play(app, EASY.line);
  await drag(app, 5, 7);
  await app.cell(3, 1).click({ modifiers: ["Control"] });
  expect(await cellsWith(app, "[aria-selected=true]")).toEqual([5, 6, 7, 18]);
  await app.press("Shift+Digit2", "Control+Digit4", "x", "1");
  await app.cell(1, 1).click();
  await app.press("Shift+ArrowRight", "Shift+ArrowRight", "v", "3");
  await expectAccessible(app);
  await page.reload();
  await expect
    .poll(() => app.cellsCalled("pencil marks 2, corner marks 1 4"))
    .toEqual([5, 6, 7, 18]);
  expect(await app.cellsCalled("orange")).toEqual([0, 1, 2]);

  await app.press("Control+a", "Delete");
  await expect.poll(() => app.cellsCalled("marks")).toEqual([]);
  expect(await app.cellsCalled("orange")).toEqual([0, 1, 2]);
  await app.press("Control+z", "ArrowDown");
  await expect.poll(() => app.cellsCalled("corner marks")).toEqual([5, 6, 7, 18]);
  expect(await cellsWith(app, "[aria-selected=true]")).toHaveLength(1);
});

test("the timer pauses, hides, outlives a reload and is listed", async ({ app, page }) => {
  await page.clock.install();
  await play(app, EASY.line);
  await enter(app, 1, 3, "4");
  await page.clock.runFor(120_000);
  await app.button("Pause").click();
  await expect(timer(app)).toHaveText(/^2:[0-2]\d$/);
  const time = (await timer(app).textContent()) ?? "";
  await expect(app.cell(1, 1)).toHaveCSS("color", "rgba(0, 0, 0, 0)");
  await app.press("9");
  await page.clock.runFor(600_000);
  await expect(timer(app)).toHaveText(time);
  await app.button("Resume").click();
  await expect(app.cell(1, 3)).toHaveText("4");

  await timer(app).click();
  await page.reload();
  await app.button("Show the timer").click();
  await expect(timer(app)).toHaveText(/^2:\d\d$/);
  await app.example("4×4");
  await page.getByText("Your other games (1)").click();
  await expect(page.locator(".game-row")).toContainText(/1 of 51 filled\s*2:\d\d/);
});

test("the puzzle of the day goes by the date alone", async ({ app, page }) => {
  const puzzleOn = async (time: string, title: string) => {
    await page.clock.setFixedTime(new Date(time));
    await app.choose("Empty grid");
    await app.button("Daily").click();
    await expect(page.locator("#sheet-title")).toHaveText(`Puzzle of the day, ${title}`);
    return app.digits();
  };
  await app.open();
  const morning = await puzzleOn("2027-03-01T00:30", "1 March 2027");
  expect(await puzzleOn("2027-03-01T23:30", "1 March 2027")).toBe(morning);
  expect(await puzzleOn("2027-03-02T00:30", "2 March 2027")).not.toBe(morning);
  const givens =
    morning.match(/.{9}/g)?.map((row) => [...row].map((digit) => Number(digit) || 0)) ?? [];
  expect(solutionsOf({ size: 9, box: [3, 3], givens })).toHaveLength(1);
});
