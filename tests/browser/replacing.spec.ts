// What an edit or a new puzzle does to the work on the board, and to what is said about it.
import { expect, test } from "./app";
import { blank, KINDS } from "./kinds";
import { MANY, MANY_SOLUTIONS, TYPO, UNIQUE } from "./puzzles";

test("a key past the last cell is refused", async ({ app, page }) => {
  await app.open();
  await page.keyboard.type(`${UNIQUE.solution}7 `);
  await app.button("9").click();
  await expect(app.notice).toContainText("one too many");
  await app.expectGivens(UNIQUE.solution);
  await app.cell(9, 9).click();
  await app.press("7");
  await app.expectGivens(`${UNIQUE.solution.slice(0, 80)}7`);
});

test("a last cell takes both digits of a number, and no third", async ({ app, page }) => {
  await app.open();
  await app.paste(JSON.stringify({ size: 16, givens: blank(16) }));
  await expect(app.cells).toHaveCount(256);
  for (const [keys, value] of [
    ["1211", "12"],
    ["19", "1"],
    ["1 12", "1"],
  ]) {
    await app.cells.last().click();
    await page.keyboard.type(keys);
    await expect(app.notice).toContainText("one too many");
    await expect(app.cells.last()).toHaveAccessibleName(new RegExp(`given ${value}$`));
  }
});

test("whatever replaces the puzzle offers Undo in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(MANY, 3);
  await app.expectDigits(MANY_SOLUTIONS[2]);
  const acts = [
    () => app.paste(UNIQUE.line),
    () => app.chooseFile("Open a file", "two.txt", `${UNIQUE.line}\n${TYPO}`),
    () => app.example("One solution"),
    () => app.open(UNIQUE.line),
    () => app.button("Clear").dblclick(),
  ];
  for (const act of acts) {
    await act();
    await expect(app.button("Undo this change")).toBeInViewport({ ratio: 1 });
    await app.button("Undo this change").dblclick();
    await app.expectDigits(MANY_SOLUTIONS[2]);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("Clear removes a killer's cages only when asked again", async ({ app, page }) => {
  await app.open();
  await app.paste(JSON.stringify(KINDS.killer));
  const cages = page.locator("#board [data-rule=cage]");
  await expect(cages).toHaveCount(2);
  await app.button("Clear").click();
  await expect(app.notice).toContainText("No givens to clear");
  await expect(cages).toHaveCount(2);
  await app.button("Remove the rules").click();
  await expect(cages).toHaveCount(0);
  await app.button("Undo this change").click();
  await expect(cages).toHaveCount(2);
});

test("a title outlives a mended typo, but not another puzzle", async ({ app, page }) => {
  await app.open();
  await app.paste(`${TYPO} # Monday`);
  const title = page.locator("#sheet-title");
  await expect(title).toHaveText("Monday");
  await app.cell(2, 6).click();
  await app.press("Delete", "5", "Control+Home");
  await page.keyboard.type("123");
  await page.reload();
  await expect(title).toHaveText("Monday");
  await app.press("4");
  await expect(title).toBeEmpty();
  await app.button("Keep the title").click();
  await expect(title).toHaveText("Monday");
});

test("a generated title ends at an edit, even from a file", async ({ app, page }) => {
  await app.open();
  await app.paste(`${UNIQUE.line} # Easy sudoku`);
  const title = page.locator("#sheet-title");
  await expect(title).toHaveText("Easy sudoku");
  await app.open(UNIQUE.line, "1&h=1");
  await expect(page.getByLabel("Hide the answer")).toBeChecked();
  await expect(title).toHaveText("Easy sudoku");
  await app.press("Delete");
  await expect(title).toBeEmpty();
  await app.press("Control+z");
  await expect(title).toHaveText("Easy sudoku");
});

test("the collection marks a row only while its puzzle is on the board", async ({ app, page }) => {
  await app.open();
  await app.paste(`${MANY}\n${TYPO}`);
  const current = page.locator("#collection [aria-current=true]");
  await expect(current).toHaveText(/^1 /);
  for (const leave of [() => app.example("One solution"), () => app.press("Delete")]) {
    await leave();
    await expect(current).toHaveCount(0);
    await app.button("Undo").click();
    await expect(current).toHaveText(/^1 /);
  }
  await app.button(/^2.*no solution/).click();
  await expect(current).toHaveText(/^2 /);
  await app.button("Undo").click();
  await expect(current).toHaveText(/^1 /);
  await app.button("Close the collection").click();
  await app.button("Undo this change").click();
  await expect(current).toHaveText(/^1 /);
});
