// Thermometers and anti-knight: entered, drawn, said, kept and explained.
import { expectAccessible, PHONE } from "./access";
import { type App, expect, test } from "./app";
import { blank, type PuzzleFile, rows, solutionsOf, spots } from "./kinds";
import { showStep } from "./player";
import { centre, drag, expectTotal, menu, message, openEditor, undo } from "./rules-editor";

const small = (rules: PuzzleFile["rules"], givens = blank(4)): PuzzleFile => ({
  size: 4,
  box: [2, 2],
  givens,
  rules,
});
const thermometer = (cells: string, slow = false) =>
  ({ rule: "thermometer", cells: spots(cells), slow }) as const;
const expectRules = (app: App, rules: PuzzleFile["rules"]) =>
  expectTotal(app, solutionsOf(small(rules)).length);

async function openLines(app: App) {
  await openEditor(app, 4);
  await app.button("Lines").click();
}

test("a drag through corners draws a thermometer, and Undo takes it back", async ({ app }) => {
  await openLines(app);
  await drag(app, 0, 10);
  await expect(message(app)).toHaveText("Added a thermometer from r1c1 to r3c3.");
  await expectRules(app, [thermometer("00 11 22")]);
  await expect(app.cells.nth(0)).toHaveAccessibleName(/thermometer 1, bulb/);
  await expect(app.cells.nth(10)).toHaveAccessibleName(/thermometer 1, cell 3 of 3/);
  await expect(app.page.locator("[data-rule=thermometer] path")).toHaveCount(2);
  await expectAccessible(app);
  await undo(app);
  await expectTotal(app, 288);
});

test("the keyboard draws a slow one, which is removed from the list", async ({ app }) => {
  await openLines(app);
  await menu(app, "Kind of line").selectOption("Slow thermometer");
  await app.cells.nth(1).focus();
  await app.press("Space", "ArrowDown", "ArrowRight", "Space", "Shift+ArrowDown");
  await app.press("Shift+ArrowRight", "Backspace", "Enter");
  await expectRules(app, [thermometer("01 12 22", true)]);
  await app.button("Remove the thermometer from r1c2 to r3c3").click();
  await expectTotal(app, 288);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a line that was tapped and not added is kept by Done", async ({ app, page }) => {
    await openLines(app);
    for (const cell of [5, 4, 0]) {
      const { x, y } = await centre(app, cell);
      await page.touchscreen.tap(x, y);
    }
    await app.button("Done").click();
    await expectRules(app, [thermometer("11 10 00")]);
  });
});

test("anti-knight is a switch, said in words and kept by a reload", async ({ app, page }) => {
  await openEditor(app, 4);
  await page.getByLabel("Anti-knight", { exact: true }).check();
  await expectRules(app, [{ rule: "anti-knight" }]);
  await expect(page).toHaveURL(/#p=v3-/);
  await page.reload();
  await expectRules(app, [{ rule: "anti-knight" }]);
  await expect(page.locator("#sheet-rules")).toContainText("a knight’s move apart");
});

test("another change of the rules keeps these, also on a 9×9", async ({ app, page }) => {
  await app.open();
  const rules = [thermometer("00 01 02 03 04 05 06 07 08"), thermometer("10 11")];
  await app.paste(JSON.stringify({ size: 9, givens: blank(9), rules }));
  await expect(page.locator("[data-rule=thermometer]")).toHaveCount(2);
  await app.button("Rules").click();
  await page.getByLabel("Diagonals").check();
  await page.getByLabel("Diagonals").uncheck();
  await expect(page.locator("[data-rule=thermometer]")).toHaveCount(2);
  await menu(app, "Size").selectOption("4");
  await expect(message(app)).toContainText("That removed 1 thermometer");
  await expectRules(app, [thermometer("10 11")]);
});

test("why there is no solution marks the thermometer at fault", async ({ app, page }) => {
  await app.open();
  const rules = [thermometer("33 32"), thermometer("00 01 02")];
  await app.paste(JSON.stringify(small(rules, rows("3000 0000 0000 0000"))));
  await expect(app.verdict).toHaveText("No solution");
  await app.button("Show the conflict").click();
  await expect.poll(() => app.cellsCalled("thermometer at fault")).toEqual([0, 1, 2]);
  await expect(page.locator(".rule.faulty")).toHaveCount(1);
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
  await expect(page.locator("#caption")).toContainText("Along a thermometer");
});
