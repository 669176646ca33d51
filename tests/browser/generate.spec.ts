// The New puzzle dialog.
import { readFileSync } from "node:fs";
import { expectAccessible, SETTINGS } from "./access";
import { type App, expect, test } from "./app";
import { KINDS } from "./kinds";
import { MANY, solutionsOf } from "./puzzles";

/** What the native tests hold the generator to. */
const FIXTURE = new URL("../../crates/logic/tests/data/generated.tsv", import.meta.url);

const dialog = ({ page }: App) => page.getByRole("dialog", { name: "New puzzle" });
const seedField = (app: App) => dialog(app).getByLabel("Seed (optional)");

/** Every digit on the board, as the fixture writes them. */
const board = async ({ cells }: App) =>
  (await cells.allTextContents()).map((text) => (text ? Number(text).toString(36) : ".")).join("");

async function order(app: App, choices: Record<string, string> = {}, seed = "") {
  if (!(await dialog(app).isVisible())) await app.choose("New puzzle");
  for (const [name, value] of Object.entries(choices)) {
    await dialog(app).getByRole("combobox", { name }).selectOption(value);
  }
  await seedField(app).fill(seed);
  await app.button("Generate").click();
}

test("a seed gives the same puzzle as natively", async ({ app }) => {
  const firsts = readFileSync(FIXTURE, "utf8")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([, , , , , index]) => index === "0");
  expect(new Set(firsts.map(([, kind]) => kind)).size).toBeGreaterThanOrEqual(3);
  await app.open();
  for (const [Size, Kind, difficulty, Symmetry, seed, , givens] of firsts) {
    const Difficulty = difficulty === "any" ? "" : difficulty;
    await order(app, { Kind, Size, Difficulty, Symmetry }, seed);
    await expect(dialog(app)).toBeHidden();
    expect(await board(app)).toBe(givens.toLowerCase());
  }
});

test("by keyboard, a new puzzle opens unsolved with its seed, and is undone", async ({ app }) => {
  await app.open(MANY);
  await (await app.item("New puzzle")).press("Enter");
  await expect(dialog(app).getByRole("combobox", { name: "Difficulty" })).toBeFocused();
  await app.press("m", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(app.page.locator("#sheet-title")).toHaveText("Medium sudoku");
  await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  await expect(app.cell(1, 1)).toBeFocused();
  const first = await board(app);
  await app.expectGivens(first);
  expect(solutionsOf(first)).toHaveLength(1);
  const seed = /seed (\d+)/.exec(await app.page.locator("#sheet-notes").innerText())?.[1];
  await app.mode("Solve");
  await app.press("Control+z");
  await app.expectGivens(MANY);
  await order(app, {}, seed);
  await app.expectGivens(first);
  await app.button("Undo this change").click();
  await app.expectGivens(MANY);
});

test("a setter gets the answer hidden, and an edit drops the label", async ({ app, page }) => {
  await app.open(MANY);
  await app.mode("Set");
  await order(app, {}, "7");
  await expect(page.locator("#setter-summary")).toContainText("Rated easy");
  await expect(page.getByLabel("Hide the answer")).toBeChecked();
  await app.expectGivens(await board(app));
  await app.cells.nth((await app.cellsCalled("given"))[0]).click();
  await app.press("Delete");
  await expect(page.locator("#sheet")).toHaveText("");
});

test("keeps the rules on the board", async ({ app }) => {
  await app.open();
  await app.paste(JSON.stringify(KINDS.twins));
  await expect(app.cells).toHaveCount(28);
  await order(app, { Kind: "board" });
  await expect(app.page.locator("#sheet-title")).toHaveText("Easy 4×4 sudoku of 2 grids");
  await app.mode("Solve");
  await expect(app.verdict).toHaveText("Unique solution");
});

test("a bad seed or a request that cannot be met gets its message", async ({ app }) => {
  await app.open(MANY);
  for (const seed of ["-1", "1.5", "monday", "18446744073709551616"]) {
    await order(app, {}, seed);
    await expect(dialog(app)).toContainText("A seed is a whole number from 0 to");
    await expect(seedField(app)).toBeFocused();
  }
  await order(app, { Size: "4", Difficulty: "expert" });
  await expect(dialog(app)).toContainText("Found no expert puzzle");
  await app.press("Escape");
  await app.expectGivens(MANY);
});

test("Cancel and Escape end the worker and leave the board alone", async ({ app }) => {
  await app.open(MANY);
  await app.hold("generate");
  for (const cancel of [() => app.button("Cancel").click(), () => app.press("Escape")]) {
    await order(app);
    await expect.poll(() => app.workers("generator")).toBe(1);
    await cancel();
    await expect.poll(() => app.workers("generator")).toBe(0);
  }
  await app.release();
  await app.expectGivens(MANY);
});

for (const [screen, settings] of Object.entries(SETTINGS)) {
  test.describe(`on ${screen}`, () => {
    test.use(settings);
    test("the dialog is accessible", async ({ app }) => {
      await app.open();
      await app.hold("generate");
      await order(app);
      await expect(dialog(app).getByRole("progressbar")).toBeVisible();
      await expectAccessible(app);
    });
  });
}
