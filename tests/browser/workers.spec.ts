// Long counts, stale work, and what happens when the solver fails.
import { type App, expect, test } from "./app";
import { HARD, MANY, MANY_SOLUTIONS, SPARSE, UNIQUE } from "./puzzles";

async function startLongCount(app: App) {
  await app.open(MANY);
  await app.hold("countShare");
  await app.paste(SPARSE.line);
  await expect.poll(app.held).toBeGreaterThan(0);
}

test("during a long count there is a bound, an estimate, and stepping", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 16 }),
  );
  await startLongCount(app);
  expect(await app.workers("count")).toBe(4);
  await expect(page.getByText(/^Estimate: about \d\.\d × 10¹[³⁴] solutions/)).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("n", "n");
  await expect(app.verdict).toHaveText(/^Solution 3 of at least [\d,]+$/);
  await app.press("l");
  await expect(app.verdict).toHaveText(/^Last solution of at least/);
  await app.press("p");
  await expect(app.verdict).toHaveText(/^Solution 2 from the end of at least/);
  await expect(page).toHaveURL(/&n=-2$/);

  await app.release();
  await expect(app.verdict).toHaveText(`Solution 173,125,125,979,823 of ${SPARSE.total}`);
  await expect(page.getByText("Estimate")).toBeHidden();
  await expect.poll(() => app.workers("count")).toBe(0);
});

test("a jump shares its long tally, and its solution ranks back to it", async ({ app }) => {
  const line = ".......7........3........48...................4..6....3......6...25...81.........";
  await app.open(MANY);
  await app.hold("tallyShare");
  await app.paste(`#p=${line}&n=1e11`);
  await expect.poll(app.held).toBeGreaterThan(0);
  await app.expectDigits(line);
  await app.release();
  await expect(app.verdict).toHaveText(/^Solution 100,000,000,000 of/);
  await app.press("n");
  await expect(app.verdict).toHaveText(/^Solution 100,000,000,001 of/);
  const solution = await app.digits();
  await app.press("f");
  await app.paste(solution);
  await expect(app.notice).toContainText("is solution 100,000,000,001.");
});

test("a jump can be cancelled, and the view stays", async ({ app }) => {
  await app.open(MANY, 5);
  await app.hold("solutionAt");
  await app.jump("9");
  await app.button("Cancel").click();
  await app.release();
  await app.button("Next").click();
  await expect(app.verdict).toHaveText("Solution 6 of 2,770");
});

test("a cancelled count is never shown as exact, and can start again", async ({ app }) => {
  await startLongCount(app);
  await app.button("Cancel").click();
  await expect.poll(() => app.workers("count")).toBe(0);
  await app.release();
  await expect(app.verdict).toHaveText(/^Solution 1 of at least/);
  await app.hold("countShare");
  await app.button("Count exactly").click();
  await expect.poll(app.held).toBeGreaterThan(0);
});

test("typing starts no long count until it pauses", async ({ app, page }) => {
  await page.clock.install({ time: 0 });
  await app.open(MANY);
  await page.clock.pauseAt(3_600_000);
  await app.hold("countShare");
  await app.button("Clear").click();
  await page.keyboard.type(SPARSE.line);
  await expect(app.button("Count exactly")).toBeVisible();
  expect(await app.workers("count")).toBe(0);
  await page.clock.runFor(2000);
  await expect.poll(app.held).toBeGreaterThan(0);
});

test("an edit ends the workers of a stale count", async ({ app }) => {
  await startLongCount(app);
  await app.paste(UNIQUE.line);
  await expect.poll(() => app.workers("count")).toBe(0);
  await expect(app.verdict).toHaveText("Unique solution");
});

test("a stale answer is never shown", async ({ app, page }) => {
  await app.open(MANY);
  await app.hold("step");
  await app.paste(HARD.line);
  await expect(app.verdict).toHaveText("Solving…");
  expect(await app.digits()).toBe(HARD.line);
  const verdicts = await page.evaluateHandle(() => {
    const [seen, verdict] = [[] as unknown[], document.querySelector("#verdict") as Node];
    new MutationObserver(() => seen.push(verdict.textContent)).observe(verdict, {
      childList: true,
    });
    return seen;
  });
  await app.example("A typo");
  await app.release();
  // Nothing should happen, so there is no event to wait for.
  await page.waitForTimeout(500);
  expect(await verdicts.jsonValue()).toEqual(["No solution"]);
});

test("without the wasm file the page says so and keeps the puzzle", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(`./#p=${MANY}&n=7`);
  await expect(page.getByRole("alert")).toContainText(
    "could not be loaded (the server answered 404)",
  );
  await expect(app.verdict).toHaveText("The solver is not running");
  await app.expectGivens(MANY);
  await app.press("Delete", "Control+z");
  await page.unrouteAll();
  await app.button("Try again").click();
  await app.expectDigits(MANY_SOLUTIONS[6]);
});

test("a worker that does not load is reported, and tried again", async ({ app, page }) => {
  await page.route("**/step-worker-*.js", (route) => route.abort());
  await page.goto(`./#p=${HARD.line}`);
  await expect(page.getByRole("alert")).toContainText("A worker stopped");
  await expect(app.verdict).toHaveText("The solver is not running");
  await page.unrouteAll();
  await app.button("Try again").click();
  await expect(app.verdict).toHaveText("Unique solution");
});

test("a worker that dies in a search is reported, and it runs on retry", async ({ app, page }) => {
  await app.open(MANY);
  await app.hold("step");
  await app.paste(HARD.line);
  await expect.poll(app.held).toBeGreaterThan(0);
  await expect(() => app.endWorker("stepper")).toPass();
  await expect(page.getByRole("alert")).toContainText("Your puzzle is kept");
  await app.expectDigits(HARD.line);
  await app.release();
  await app.button("Try again").click();
  await app.expectDigits(HARD.solution);
});

test("an idle worker that dies is replaced", async ({ app }) => {
  await app.open(MANY);
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
  await app.endWorker("analyst");
  await expect(app.notice).toContainText("A worker stopped");
  await app.example("One solution");
  await app.example("Many solutions");
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
});
