// Solve it yourself: hints and the walkthrough.
import { expectAccessible, SETTINGS } from "./access";
import { expect, test } from "./app";
import { cardOf, EASY, play, playExample, showStep } from "./player";
import { MANY, MANY_SOLUTIONS, UNIQUE } from "./puzzles";

test("a hint grows in three steps, and tells the digit only in the last", async ({ app }) => {
  await play(app, EASY.line);
  await app.button("Hint").click();
  await expect(cardOf(app)).toHaveText(/^Look at \w+ \d\.$/);
  const house = await app.cellsCalled("look here");
  expect(house).toHaveLength(9);
  await app.button("Which technique?").click();
  await expect(cardOf(app)).toHaveText(/^Hidden single\. Look at/);
  expect(await app.cellsCalled("goes here")).toEqual([]);
  await app.button("Show the step").click();
  const [cell] = await app.cellsCalled("goes here");
  expect(house).toContain(cell);
  await expect(cardOf(app)).toContainText(
    `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`,
  );
  await app.expectDigits(EASY.line);
  await app.button("Apply it").click();
  await expect(app.cells.nth(cell)).toHaveText(EASY.solution[cell]);
  await expect(app.page.locator("#board :focus")).toHaveCount(1);
});

test("a hint points out a mistake first, in entries or in marks", async ({ app }) => {
  await play(app, EASY.line);
  await app.cell(1, 3).click();
  for (const [key, words] of [
    ["2", "The 2 in row 1, column 3 is wrong"],
    ["Shift+Digit2", "The pencil marks in row 1, column 3 leave out"],
  ]) {
    await app.press(key, "h");
    await expect(cardOf(app)).toContainText("There is a mistake.");
    await app.button("Show the mistake").click();
    await expect(cardOf(app)).toContainText(words);
    await app.button("Erase it").click();
    await expect(app.cell(1, 3)).toHaveAccessibleName("row 1, column 3: blank");
  }
});

test("the key H alone solves a puzzle that needs removals", async ({ app, page }) => {
  await play(
    app,
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......",
  );
  let removals = 0;
  while ((await app.digits()).includes(".")) {
    await app.press("h");
    await expect(app.button("Which technique?")).toBeVisible();
    await app.press("h", "h");
    removals += await page.locator("#board .mark.remove").count();
    await app.press("h");
  }
  expect(removals).toBeGreaterThan(0);
  await expect(app.verdict).toHaveText("Solved!");
});

test("a long search can be cancelled, and a move ends it too", async ({ app }) => {
  await play(app, EASY.line);
  await app.hold("hint");
  await app.button("Hint").click();
  await expect.poll(app.held).toBe(1);
  await app.button("Cancel").click();
  await expect(cardOf(app)).toContainText("You stopped the search");
  await app.button("Hint").click();
  await app.cell(1, 3).click();
  await app.press("4");
  await app.release();
  await expect(cardOf(app)).toBeEmpty();
  await app.button("Check my entries").click();
  await expect(cardOf(app)).toHaveText("No mistakes in your entry.");
});

test("a rating can be stopped, and asked for again", async ({ app, page }) => {
  await app.open(EASY.line);
  await app.hold("rating");
  await app.mode("Play");
  await app.button("Stop rating").click();
  await expect(page.getByText("Not rated.")).toBeVisible();
  await app.release();
  await app.button("Rate it").click();
  await expect(page.getByText("Rated easy.")).toBeVisible();
});

test("a walkthrough goes both ways by keyboard, and leaves the game alone", async ({
  app,
  page,
}) => {
  await play(app, EASY.line);
  await app.press("ArrowRight", "ArrowRight", "1");
  const mine = await app.digits();
  await app.button("Walk through").press("Enter");
  await expect(app.button("Forward")).toBeFocused();
  await app.expectDigits(EASY.line);
  await app.press("Enter", "n", "ArrowRight", "p", "7");
  await expect(page.getByRole("heading", { name: "Step 3 of 51" })).toBeVisible();
  expect(await app.cellsCalled("solved")).toHaveLength(2);
  await app.press("Tab", "Tab", "Tab", "ArrowDown");
  const steps = page.getByRole("list", { name: "Steps" }).getByRole("button");
  await expect(steps.nth(3)).toBeFocused();
  await expect(steps.nth(3)).toHaveAttribute("aria-current", "step");
  await app.press("l");
  await app.expectDigits(EASY.solution);
  await app.press("Escape");
  await app.expectDigits(mine);
  await expect(page.locator("#play-steps li")).toHaveCount(0);
  await expect(app.cell(1, 3)).toBeFocused();
});

test("a chain is drawn with its links and a key, and none of it is printed", async ({
  app,
  page,
}) => {
  await play(app, UNIQUE.line);
  await app.button("Walk through").click();
  await app
    .button(/^Alternating inference chain/)
    .first()
    .click();
  const strong = await page.locator("#board .link:not(.weak)").count();
  expect(strong).toBeGreaterThan(1);
  await expect(page.locator("#board .link.weak")).toHaveCount(strong - 1);
  await expect(page.getByRole("list", { name: "Key" })).toContainText("at most one is true");
  expect(await app.cellsCalled("true in the chain")).not.toEqual([]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#board .scene")).toBeHidden();
});

test("with several solutions, a walkthrough ends at what they share", async ({ app, page }) => {
  await play(app, MANY);
  await app.button("Walk through").click();
  await app.button("End").click();
  await expect(page.getByText("no further step holds in all of them")).toBeVisible();
  const shared = [...MANY_SOLUTIONS[0]].map((digit, cell) =>
    MANY_SOLUTIONS.every((solution) => solution[cell] === digit) ? digit : ".",
  );
  await app.expectDigits(shared.join(""));
});

for (const name of ["6×6", "Jigsaw", "Killer", "Samurai"]) {
  test(`hints and the walkthrough agree with the solution: ${name}`, async ({ app }) => {
    await playExample(app, name);
    await showStep(app);
    await app.button("Apply it").click();
    await app.button("Check my entries").click();
    await expect(cardOf(app)).toHaveText(/^(No mistakes|You have no entries)/);
    await app.button("Walk through").click();
    await app.button("End").click();
    const walked = await app.cells.allTextContents();
    await app.mode("Solve");
    await expect(app.cells).toHaveText(walked);
  });
}

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(`on ${name}`, () => {
    test.use(settings);

    test("no stage has a violation or overflows", async ({ app, page }) => {
      await play(app, UNIQUE.line);
      await app.press("ArrowRight", "2");
      await app.button("Check my entries").click();
      await expect(app.button("Erase it")).toBeVisible();
      await expectAccessible(app);
      await app.button("Erase it").click();
      await showStep(app);
      await expectAccessible(app);
      await app.button("Close").click();
      await app.button("Walk through").click();
      await expect(page.getByRole("list", { name: "Steps" })).toBeVisible();
      await expectAccessible(app);
    });
  });
}
