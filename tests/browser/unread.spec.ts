import { expectAccessible } from "./access";
import { expect, test } from "./app";
import { MANY, MANY_SOLUTIONS, UNIQUE } from "./puzzles";

const RULES = "Digits in a cage sum to its clue. <b>Digits may repeat within a cage.</b>";
const KILLER = JSON.stringify({
  size: 4,
  grid: Array.from({ length: 4 }, () => [{}, {}, {}, {}]),
  ruleset: RULES,
  killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }],
});

test("a rules text stands beside the rules read, and nothing opens unasked", async ({
  app,
  page,
}) => {
  await app.open(MANY, 3);
  await app.paste(KILLER);
  const dialog = page.getByRole("dialog", { name: "Is a rule missing?" });
  await expect(dialog).toContainText(RULES);
  await expect(dialog).toContainText("1 cage: the digits differ");
  await expectAccessible(app);
  await app.button("Cancel").click();
  await expect(app.notice).toContainText("The grid is unchanged");
  await app.expectDigits(MANY_SOLUTIONS[2]);

  await app.paste(KILLER);
  await app.button("Open it with the rules read").click();
  await expect(app.verdict).toHaveText("Solution 1 of 48");
  await page.reload();
  await expect(page.locator("#sheet-description")).toHaveText(RULES);
  await expect(page.locator("#sheet-notes")).toContainText("not read as a rule");
});

test("a puzzle with one solution opens, and shows what was not read", async ({ app, page }) => {
  await app.open();
  await app.paste(`${UNIQUE.line}\nRules: both diagonals hold 1 to 9.`);
  await app.expectDigits(UNIQUE.solution);
  await expect(page.locator("#sheet-notes")).toContainText("both diagonals hold 1 to 9");
});

test("a collection's row in doubt asks when it is chosen", async ({ app, page }) => {
  await app.open();
  await app.chooseFile("Open a file", "x.txt", `# Sudoku X\n${UNIQUE.line}\n${MANY}\n`);
  await app.expectGivens(UNIQUE.line);
  const row = page.locator("#collection-rows").getByRole("button").nth(1);
  await row.click();
  await expect(page.getByRole("dialog")).toContainText("Sudoku X");
  await app.button("Open it with the rules read").click();
  await app.expectGivens(MANY);
  await expect(row).toHaveAttribute("aria-current", "true");
});

test("boxes that may stand upright are asked about", async ({ app }) => {
  await app.open();
  await app.paste("1.......1".padEnd(36, "."));
  await app.button("Boxes of 3 rows by 2 columns").click();
  await expect(app.verdict).toHaveText("Solution 1 of 1,175,040");
});

test("a file from Windows keeps its title", async ({ app, page }) => {
  await app.open();
  await app.chooseFile("Open a file", "a.txt", Buffer.from(`Rätsel\r\n${UNIQUE.line}`, "latin1"));
  await expect(page.locator("#sheet-title")).toHaveText("Rätsel");
});
