// Lines, dots and every other clue: entered, drawn, said, kept and explained.
import { expectAccessible, PHONE } from "./access";
import { type App, expect, test } from "./app";
import { blank, type PuzzleFile, rows, solutionsOf, spots } from "./kinds";
import { showStep } from "./player";
import type { Rule } from "./rules";
import { drag, expectTotal, menu, message, openEditor, undo } from "./rules-editor";

const small = (rules: PuzzleFile["rules"], givens = blank(4)): PuzzleFile => ({
  size: 4,
  box: [2, 2],
  givens,
  rules,
});
const on = (rule: string, cells: string, keys = {}): Rule => ({
  rule,
  cells: spots(cells),
  ...keys,
});
const thermometer = (cells: string, slow = false) => on("thermometer", cells, { slow });

async function expectRules(app: App, rules: Rule[]) {
  const total = solutionsOf(small(rules)).length;
  expect(total).toBeGreaterThan(1);
  await expectTotal(app, total);
}

async function openClues(app: App, kind?: string) {
  await openEditor(app, 4);
  await app.button("Clues").click();
  if (kind) await app.button(kind).click();
}

/** On the screen, the point so many cells down and right of a 4x4's top left corner. */
async function point({ page }: App, down: number, right: number) {
  await page.locator("#view").scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0 } = (await page.locator("#board").boundingBox()) ?? {};
  return [x + (right * width) / 4, y + (down * width) / 4] as const;
}
const click = async (app: App, down: number, right: number) =>
  app.page.mouse.click(...(await point(app, down, right)));
const tap = async (app: App, down: number, right: number) =>
  app.page.touchscreen.tap(...(await point(app, down, right)));

test("a drag through corners draws a thermometer, and Undo takes it back", async ({ app }) => {
  await openClues(app);
  await drag(app, 0, 10);
  await expect(message(app)).toHaveText("Added the thermometer from r1c1.");
  await expectRules(app, [thermometer("00 11 22")]);
  await expect(app.cells.nth(0)).toHaveAccessibleName(/thermometer 1, bulb/);
  await expect(app.cells.nth(10)).toHaveAccessibleName(/thermometer 1, cell 3 of 3/);
  await expect(app.page.locator("#board [data-rule=thermometer] path")).toHaveCount(2);
  await expect(app.page.locator("#sheet-rules")).toContainText("Thermometer: ");
  await expectAccessible(app);
  await undo(app);
  await expectTotal(app, 288);
});

test("the keyboard alone finds a rule, draws it, puts a dot and removes one", async ({
  app,
  page,
}) => {
  await openClues(app);
  const search = page.getByLabel("Find a rule");
  await search.fill("pill");
  await app.press("Enter");
  await app.cells.nth(1).focus();
  await app.press("Space", "ArrowDown", "ArrowRight", "Space", "Shift+ArrowDown");
  await app.press("Shift+ArrowRight", "Backspace", "Enter");
  const arrow = on("arrow", "12 22", { head: spots("01") });
  await expectRules(app, [arrow]);
  await search.fill("white");
  await app.press("Enter");
  await app.cells.nth(12).focus();
  await app.press("Shift+ArrowRight");
  await expectRules(app, [arrow, on("difference", "30 31")]);
  await app.button("Remove the arrow from r1c2").click();
  await expectRules(app, [on("difference", "30 31")]);
});

test("edges, marks and corners take a press, and a second press removes", async ({ app }) => {
  await openClues(app, "Greater than");
  await click(app, 0.5, 1.1);
  const greater = on("greater-than", "01 00");
  await expectRules(app, [greater]);
  await app.button("Odd").click();
  await drag(app, 4, 5);
  await expectRules(app, [greater, on("odd", "10 11")]);
  await click(app, 1.5, 0.5);
  await app.button("Quadruple").click();
  await click(app, 1.9, 2.1);
  await app.press("2", "4", "Enter");
  await expectRules(app, [
    greater,
    on("odd", "11"),
    on("contains", "11 12 21 22", { digits: [2, 4] }),
  ]);
});

test("a sum waits for its value, and the next selection adds it", async ({ app }) => {
  await openClues(app, "Sum");
  await drag(app, 1, 2);
  await app.button("Done").click();
  await expect(message(app)).toHaveText("Fill in “Value”, or press Deselect.");
  await app.page.getByLabel("Value").fill("４");
  await click(app, 3.5, 3.5);
  const sum = on("sum", "01 02", { value: 4 });
  await expectRules(app, [sum]);
  await app.button("Equal sums").click();
  await drag(app, 8, 9);
  await app.button("Next group").click();
  await drag(app, 7, 11);
  await app.button("Add it").click();
  await expectRules(app, [sum, { rule: "equal-sums", groups: [spots("20 21"), spots("13 23")] }]);
});

test("a malformed clue is named, and stays selected", async ({ app }) => {
  await openClues(app, "Entropic");
  await drag(app, 0, 2);
  await expect(message(app)).toContainText("The entropic line from r1c1");
  expect(await app.cellsCalled("selected")).toEqual([0, 1, 2]);
  await expectTotal(app, 288);
});

test("a setter makes a pair rule, a pattern, and a choice of the two", async ({ app, page }) => {
  await openClues(app, "Pair rule");
  await page.getByLabel("1 then 1").focus();
  await app.press("ArrowRight", "Space", "ArrowDown", "ArrowRight", "Space");
  await expectAccessible(app);
  await drag(app, 0, 2);
  const pairs = on("pairs", "00 01 02", { allowed: rows("12 23") });
  await expectRules(app, [pairs]);
  await app.button("Pattern").click();
  await page.getByLabel("Pattern", { exact: true }).fill("4.[12]");
  await drag(app, 12, 14);
  const pattern = on("pattern", "30 31 32", { regex: "4.[12]" });
  await expectRules(app, [pairs, pattern]);
  await app.button("Either of these").click();
  for (const box of await page.locator("#rule-list input").all()) await box.check();
  await app.button("Join them").click();
  const either = [{ rule: "any-of", options: [[pairs], [pattern]] }];
  await expectRules(app, either);
  await page.reload();
  await expectRules(app, either);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a tapped line is kept by Done, and a double tap makes one dot", async ({ app, page }) => {
    await openClues(app, "Black dot");
    const edge = await point(app, 3.5, 2.95);
    for (const _ of [1, 2]) await page.touchscreen.tap(...edge);
    await app.button("Thermometer").click();
    for (const [row, column] of spots("11 10 00")) await tap(app, row + 0.5, column + 0.5);
    await app.button("Done").click();
    await expectRules(app, [on("ratio", "32 33"), thermometer("11 10 00")]);
  });

  test("outside clues are tapped into a margin that fits the screen", async ({ app, page }) => {
    await openClues(app, "Sandwich");
    await tap(app, 4.5, 1.5);
    await page.keyboard.type("5");
    await app.button("Little killer").click();
    await tap(app, 0.5, -0.5);
    await page.keyboard.type("7\n");
    await app.button("Done").click();
    await expectRules(app, [
      on("sandwich", "31 21 11 01", { value: 5 }),
      on("little-killer", "10 21 32", { value: 7 }),
    ]);
    await expect(page.locator("[data-rule=little-killer] text").first()).toBeInViewport({
      ratio: 1,
    });
    await expect(app.cells.nth(13)).toHaveAccessibleName(/sandwich 5, cell 1 of 4/);
    await expectAccessible(app);
  });
});

test("anti-knight is a switch, said in words and kept by a reload", async ({ app, page }) => {
  await openClues(app);
  await page.getByLabel("Anti-knight", { exact: true }).check();
  await expectRules(app, [{ rule: "anti-knight" }]);
  await expect(page).toHaveURL(/#p=v3-/);
  await page.reload();
  await expectRules(app, [{ rule: "anti-knight" }]);
  await expect(page.locator("#sheet-rules")).toContainText("move apart");
});

test("another change of the rules keeps these, also on a 9×9", async ({ app, page }) => {
  await app.open();
  const rules = [thermometer("00 01 02 03 04 05 06 07 08"), thermometer("10 11")];
  await app.paste(JSON.stringify({ size: 9, givens: blank(9), rules }));
  await expect(page.locator("#board [data-rule=thermometer]")).toHaveCount(2);
  await app.button("Rules").click();
  await page.getByLabel("Diagonals").check();
  await page.getByLabel("Diagonals").uncheck();
  await expect(page.locator("#board [data-rule=thermometer]")).toHaveCount(2);
  await menu(app, "Size").selectOption("4");
  await expect(message(app)).toContainText("That removed 1 thermometer");
  await expectRules(app, [thermometer("10 11")]);
});

test("why there is no solution marks the thermometer at fault, and offers to remove it", async ({
  app,
  page,
}) => {
  await app.open();
  const rules = [thermometer("33 32"), thermometer("00 01 02")];
  await app.paste(JSON.stringify(small(rules, rows("3000 0000 0000 0000"))));
  await expect(app.verdict).toHaveText("No solution");
  await app.button("Show the conflict").click();
  await expect.poll(() => app.cellsCalled("thermometer at fault")).toEqual([0, 1, 2]);
  await expect(page.locator(".rule.faulty")).toHaveCount(1);
  await app.button("Remove the thermometer from r1c1").click();
  await expectTotal(app, solutionsOf(small([rules[0]], rows("3000 0000 0000 0000"))).length);
});

test("Minimise finds a needless clue, and removes it", async ({ app, page }) => {
  const rules = [thermometer("00 01 02 03"), on("difference", "00 01")];
  await app.open();
  await app.paste(JSON.stringify(small(rules)));
  await expectRules(app, rules);
  await app.mode("Set");
  await app.button("Minimise").click();
  await expect(page.locator("#setter-report")).toContainText(
    "white dot between r1c1 and r1c2 can go",
  );
  await expect(page.locator(".rule.marked")).toHaveAttribute("data-rule", "difference");
  await app.button("Remove 1 clue").click();
  await expect(page.locator("#board .rule")).toHaveAttribute("data-rule", "thermometer");
  await expectRules(app, rules);
});

test("ISS text comes in, and goes out to other programs or is refused", async ({ app, page }) => {
  await app.open();
  await app.paste(".Shape~4x4.Renban~R1C1~R2C2~R3C3.Cage~5~R4C1~R4C2");
  await expectRules(app, [on("renban", "00 11 22"), on("sum", "30 31", { value: 5 })]);
  await app.choose("SudokuPad, f-puzzles or ISS");
  const link = (name: string) => page.getByRole("link", { name: `Open in ${name}` });
  await expect(link("Interactive Sudoku Solver")).toHaveAttribute(
    "href",
    /\.Renban~R1C1~R2C2~R3C3/,
  );
  await expect(link("SudokuPad")).toHaveAttribute("href", /^https:\/\/sudokupad\.app\/fpuzzles\w/);
  await expectAccessible(app);
  await app.button("Close").click();
  await app.example("Twin");
  await expect(app.verdict).toHaveText("Unique solution");
  await app.choose("SudokuPad, f-puzzles or ISS");
  await expect(page.locator("#elsewhere")).toContainText("SudokuPad cannot hold overlapping grids");
  await expect(link("SudokuPad")).toBeHidden();
});

test("New puzzle invents clues for the variants that are ticked", async ({ app, page }) => {
  await app.open();
  await app.choose("New puzzle");
  await menu(app, "Size").selectOption("6");
  await page.getByLabel("Seed").fill("1");
  for (const name of ["Arrows", "Kropki dots"]) await page.getByLabel(name).check();
  await app.button("Generate").click();
  await expect(page.locator("#sheet-title")).toHaveText(
    "Easy 6×6 sudoku with arrow and Kropki rules",
  );
  await expect(page.locator("#board [data-rule=arrow]")).not.toHaveCount(0);
  await app.mode("Solve");
  await expect(app.verdict).toHaveText("Unique solution");
});

test("a hint speaks of the thermometer, and the lab keeps it", async ({ app, page }) => {
  const puzzle = small([thermometer("00 01 02 03"), thermometer("20 30")]);
  await app.open();
  await app.paste(JSON.stringify(puzzle));
  await expectRules(app, puzzle.rules);
  await app.mode("Play");
  await showStep(app);
  await expect(page.locator("#play-words")).toContainText(/thermometer/i);
  await app.choose("Backtracking lab");
  await expect(page.locator("#caption")).toContainText("Thermometer: ");
});
