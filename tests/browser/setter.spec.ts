// The mode "Set a puzzle", against the plain solvers.
import { expectAccessible, SETTINGS } from "./access";
import { type App, expect, test } from "./app";
import { KINDS, solutionsOf as solutionsOfKind } from "./kinds";
import { BILLIONS, MANY, MANY_SOLUTIONS, solutionsOf, TYPO, UNIQUE } from "./puzzles";

const summary = ({ page }: App) => page.locator("#setter-summary");
const choices = ({ page }: App) => page.locator("#setter-cell button");
const labels = (app: App) => app.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

const givensOn = async (app: App) =>
  (await labels(app)).map((label) => /given (\d)/.exec(label ?? "")?.[1] ?? ".").join("");

const withCell = (line: string, cell: number, text: string) => [...line].with(cell, text).join("");

async function openSetter(app: App, line: string, position?: number) {
  await app.open(line, position);
  await app.mode("Set");
  await expect(summary(app)).toContainText("given");
}

/** For each cell with a choice, its digits and how many solutions have each. */
function tally(solutions: string[]): [string, number][][] {
  return [...solutions[0]].map((_, cell) => {
    const counts = [..."123456789"]
      .map((digit): [string, number] => [digit, solutions.filter((s) => s[cell] === digit).length])
      .filter(([, count]) => count > 0);
    return counts.length > 1 ? counts : [];
  });
}

/** Both what is said and what is drawn. */
async function expectCandidates(app: App, solutions: string[]) {
  const expected = tally(solutions);
  const counted = (label: string | null) =>
    [...(label ?? "").matchAll(/(\d) in ([\d,]+) solution/g)].map(([, digit, count]) => [
      digit,
      Number(count.replaceAll(",", "")),
    ]);
  await expect.poll(async () => (await labels(app)).map(counted)).toEqual(expected);
  const drawn = await app.cells.evaluateAll((cells) =>
    cells.map((cell) =>
      [...cell.querySelectorAll("i")].map((mark) => [mark.dataset.symbol, mark.matches(".unique")]),
    ),
  );
  expect(drawn).toEqual(expected.map((cell) => cell.map(([digit, count]) => [digit, count === 1])));
  const fixed = expected.map((counts, cell) => (counts.length > 0 ? "." : solutions[0][cell]));
  await app.expectDigits(fixed.join(""));
}

test("shows every candidate's count, and follows an edit and its undoing", async ({ app }) => {
  await openSetter(app, MANY);
  await expectCandidates(app, MANY_SOLUTIONS);
  await app.cell(1, 2).click();
  const counts = tally(MANY_SOLUTIONS)[1];
  await expect(choices(app)).toHaveText(
    counts.map(([digit, count]) => `${digit} ${count.toLocaleString("en-US")}`),
  );
  await choices(app).first().click();
  const placed = withCell(MANY, 1, counts[0][0]);
  await app.expectGivens(placed);
  await expectCandidates(app, solutionsOf(placed));
  await app.press("Control+z");
  await expectCandidates(app, MANY_SOLUTIONS);
});

for (const [name, puzzle] of Object.entries(KINDS)) {
  test(`counts the candidates of ${name}`, async ({ app }) => {
    await openSetter(app, MANY);
    await app.paste(JSON.stringify(puzzle));
    await expectCandidates(app, solutionsOfKind(puzzle));
  });
}

test("a marked candidate makes the puzzle unique, and it is then rated", async ({ app, page }) => {
  const nearly = withCell(UNIQUE.line, 0, ".");
  await openSetter(app, nearly);
  const counts = tally(solutionsOf(nearly));
  const unique = counts.flat().filter(([, count]) => count === 1);
  await expect(summary(app)).toContainText(`${unique.length} candidates would make it unique`);
  await expectCandidates(app, solutionsOf(nearly));
  await page.locator("#setter-strongest button").first().click();
  await expect(app.verdict).toHaveText("Unique solution");
  await expect(summary(app)).toHaveText(/^21 givens\. Rated \w+\.\sHardest technique: .+\.$/);
});

test("a mouse places a candidate only in the cursor's cell", async ({ app, page }) => {
  await openSetter(app, MANY);
  await expectCandidates(app, MANY_SOLUTIONS);
  const mark = await app.cell(1, 2).locator("i").last().boundingBox();
  const click = () => mark && page.mouse.click(mark.x + mark.width / 2, mark.y + mark.height / 2);
  await click();
  await app.expectGivens(MANY);
  await expect(page.getByRole("grid")).toHaveAttribute("title", /^\d in [\d,]+ solutions\n/);
  await click();
  await app.expectGivens(withCell(MANY, 1, `${tally(MANY_SOLUTIONS)[1].at(-1)?.[0]}`));
});

test("Make unique keeps the solution on view, by keyboard, and is undone", async ({ app }) => {
  await openSetter(app, MANY, 1000);
  await app.press("n");
  await expect(app.verdict).toHaveText("Solution 1,001 of 2,770");
  for (let stop = 0; stop < 10; stop++) await app.press("Tab");
  await expect(app.button("Make unique")).toBeFocused();
  await app.press("Enter");
  await expect(app.verdict).toHaveText("Unique solution");
  await app.expectDigits(MANY_SOLUTIONS[1000]);
  expect(solutionsOf(await givensOn(app))).toEqual([MANY_SOLUTIONS[1000]]);
  const added = await app.cellsCalled("added");
  expect(added.length).toBeLessThanOrEqual(6);
  expect(added.reduce((line, cell) => withCell(line, cell, "."), await givensOn(app))).toBe(MANY);
  await app.press("Control+z");
  await app.expectGivens(MANY);
  await expect(app.verdict).toHaveText("Solution 1,001 of 2,770");
});

test("Minimise shows the redundant givens, removes some, and is undone", async ({ app }) => {
  const crowded = UNIQUE.solution.slice(0, 20) + UNIQUE.line.slice(20);
  const redundantIn = (line: string) =>
    [...line].flatMap((given, cell) =>
      given !== "." && solutionsOf(withCell(line, cell, ".")).length === 1 ? cell : [],
    );
  await openSetter(app, crowded);
  await app.button("Minimise").press("Enter");
  await expect.poll(() => app.cellsCalled("redundant")).toEqual(redundantIn(crowded));
  await app.expectGivens(crowded);
  const struck = await app.cellsCalled("to be removed");
  await app.press("Tab");
  await expect(app.button(`Remove ${struck.length} givens`)).toBeFocused();
  await app.press("Enter");
  const minimal = struck.reduce((line, cell) => withCell(line, cell, "."), crowded);
  await app.expectGivens(minimal);
  expect(solutionsOf(minimal)).toEqual([UNIQUE.solution]);
  await expect(app.verdict).toHaveText("Unique solution");
  await app.press("Enter");
  await expect(app.page.locator("#setter-report")).toContainText("No given is redundant");
  await app.press("Control+z");
  await app.expectGivens(crowded);
});

test("a stopped count never looks exact, and can be taken up again", async ({ app, page }) => {
  await app.open(BILLIONS.line);
  await app.cell(1, 5).click();
  await app.hold("countCandidates");
  await app.mode("Set");
  while ((await app.cellsCalled("not yet known")).length > 0 || (await app.held()) === 0) {
    await app.release("countCandidates");
    await expect.poll(app.held).toBe(1);
  }
  await expect(page.locator("#setter-work progress")).toBeVisible();
  await app.button("Stop").click();
  await expect(page.locator("#setter-work")).toContainText("Stopped");
  await expect(choices(app)).toHaveText(Array(5).fill(/^\d at least [\d,]+$/));
  await app.release();
  await app.button("Count the candidates").click();
  await expect(choices(app)).toHaveText(Array(5).fill(/^\d [\d,]+$/));
  const figures = await choices(app).locator("span").allTextContents();
  const sum = figures.reduce((total, figure) => total + Number(figure.replaceAll(",", "")), 0);
  expect(sum.toLocaleString("en-US")).toBe(BILLIONS.total);
});

test("work for an earlier puzzle is dropped", async ({ app }) => {
  await openSetter(app, MANY);
  await app.hold("makeUnique");
  await app.button("Make unique").click();
  await expect.poll(app.held).toBe(1);
  await app.cell(1, 2).click();
  await app.press(MANY_SOLUTIONS[0][1]);
  await app.release();
  const edited = withCell(MANY, 1, MANY_SOLUTIONS[0][1]);
  await expectCandidates(app, solutionsOf(edited));
  await app.expectGivens(edited);
});

test("shows no candidates with no solution, a hidden answer or another mode", async ({ app }) => {
  await openSetter(app, TYPO);
  await expect(app.button("Make unique")).toBeDisabled();
  await expect(app.button("Minimise")).toBeDisabled();
  await app.expectDigits(TYPO);
  await app.paste(MANY);
  await expectCandidates(app, MANY_SOLUTIONS);
  await app.page.getByLabel("Hide the answer").check();
  await app.expectDigits(MANY);
  await expect(app.page.locator("#board i, .clues button")).toHaveCount(0);
  await app.page.getByLabel("Hide the answer").uncheck();
  await app.mode("Solve");
  await app.expectDigits(MANY_SOLUTIONS[0]);
  await app.mode("Set");
  await expectCandidates(app, MANY_SOLUTIONS);
});

for (const [screen, settings] of Object.entries(SETTINGS)) {
  test.describe(`on ${screen}`, () => {
    test.use(settings);
    test("the setter's view is accessible", async ({ app }) => {
      await openSetter(app, withCell(UNIQUE.line, 0, "."));
      await expect(choices(app).first()).toBeVisible();
      await expectAccessible(app);
      await app.paste(UNIQUE.solution.slice(0, 20) + UNIQUE.line.slice(20));
      await expect(summary(app)).toContainText("Rated");
      await app.button("Minimise").click();
      await expect(app.button("Keep them")).toBeVisible();
      await expectAccessible(app);
    });
  });
}
