import { expect, test } from "./app";
import { MANY, TYPO, UNIQUE } from "./puzzles";

test("a puzzle is typed straight in, over the solved digits, with any blank", async ({
  app,
  page,
}) => {
  await app.open();
  let blanks = 0;
  await page.keyboard.type(UNIQUE.line.replaceAll(".", () => "0. "[blanks++ % 3]));
  await expect(app.verdict).toHaveText("Unique solution");
  await app.expectGivens(UNIQUE.line);
  await app.expectDigits(UNIQUE.solution);
  for (const name of ["First", "Previous", "Next", "Last"])
    await expect(app.button(name)).toBeHidden();
});

test("Backspace takes back cells, Delete blanks in place, and Enter starts a row", async ({
  app,
}) => {
  await app.open();
  await app.press("1", "2", "3", "Backspace", "Backspace", "4", "5");
  await app.expectGivens("145");
  await app.cell(1, 2).click();
  await app.press("Backspace");
  await app.expectGivens("1.5");
  await app.press("Home", "Delete", "Enter", "7", "End", "8", "Enter", "9");
  await app.expectGivens("..5......7.......89");
  await app.press("Control+End", "6", "Backspace");
  await app.expectGivens("..5......7.......89");
});

test("arrows, Home and End move the focus and stop at the edges", async ({ app }) => {
  await app.open();
  const moves = [
    ["ArrowUp", 1, 1],
    ["ArrowLeft", 1, 1],
    ["ArrowDown", 2, 1],
    ["ArrowRight", 2, 2],
    ["End", 2, 9],
    ["ArrowRight", 3, 1],
    ["Control+End", 9, 9],
    ["ArrowDown", 9, 9],
    ["Home", 9, 1],
    ["Control+Home", 1, 1],
  ] as const;
  for (const [key, row, column] of moves) {
    await app.press(key);
    await expect(app.cell(row, column), key).toBeFocused();
  }
});

test("the numeric pad and other layouts work", async ({ app, page }) => {
  await app.open();
  const keys = [
    { key: "1", code: "Numpad1" },
    { key: "é", code: "Digit2" }, // French
    { key: ",", code: "NumpadDecimal" }, // German
    { key: "۴", code: "Digit4" }, // Persian
    { key: "ArrowRight", code: "Numpad6" }, // Num Lock off
    { key: "-", code: "Digit6" }, // French
    { key: "７", code: "" }, // full width
    { key: "8", code: "Digit8" },
    { key: "я", code: "KeyZ", ctrlKey: true }, // Russian undo
  ];
  for (const key of keys) await page.locator(":focus").dispatchEvent("keydown", key);
  await app.expectGivens("12.4.67");
});

test("edits and Clear can be undone and redone", async ({ app }) => {
  await app.open();
  await expect(app.button("Undo")).toBeDisabled();
  await app.press("1", "2", "3", "Control+z", "Control+z", "Control+Shift+z");
  await app.expectGivens("12");
  await app.button("Redo").click();
  await app.button("Clear").click();
  await app.expectGivens("");
  await app.button("Undo").click();
  await app.expectGivens("123");
  await app.press("9");
  await expect(app.button("Redo")).toBeDisabled();
});

test("typing goes on after a click on a button", async ({ app }) => {
  await app.open(".".repeat(81));
  await app.button("Next").click();
  await app.press("5", "Space", "6");
  await app.expectGivens("5.6");
});

test("the examples show each kind of verdict", async ({ app }) => {
  await app.open();
  const verdicts = {
    "One solution": "Unique solution",
    "Many solutions": "Solution 1 of 2,770",
    "A typo": "No solution",
  };
  for (const [name, verdict] of Object.entries(verdicts)) {
    await app.example(name);
    await expect(app.verdict).toHaveText(verdict);
  }
});

test("hiding the answer keeps only the verdict, also after a reload", async ({ app, page }) => {
  await app.open(MANY);
  await page.getByRole("switch", { name: "Hide the answer" }).check();
  await page.reload();
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
  await app.expectDigits(MANY);
  expect(await app.cellsCalled("solved")).toEqual([]);
  await expect(await app.item("Copy this solution")).toBeHidden();
});

test("clashing givens are marked as they are typed", async ({ app, page }) => {
  await app.open();
  await page.keyboard.type("1.1......55");
  await expect(app.verdict).toHaveText("No solution");
  expect(await app.cellsCalled("clash")).toEqual([0, 2, 9, 10]);
  await expect(app.cell(1, 3)).toHaveAttribute("aria-invalid", "true");
  await app.press("Backspace");
  await expect.poll(() => app.cellsCalled("clash")).toEqual([0, 2]);
});

test("no solution comes with its conflict, its reason and fixes that work", async ({
  app,
  page,
}) => {
  await app.open(TYPO);
  const why = page.getByRole("region", { name: "Why there is no solution" });
  await app.button("Show the conflict").click();
  await expect(why).toContainText("Column 5 has no place for a 4.");
  expect(await app.cellsCalled("conflict")).toEqual([14, 31, 36, 49, 66]);
  await expect(why.getByRole("button", { name: "Remove" })).toHaveCount(3);
  await app.button("Remove 4 at row 2, column 6").click();
  await expect(why).toBeHidden();
  await app.press("5");
  await app.expectGivens(TYPO.replace("194", "195"));
  await expect(app.verdict).toHaveText("Unique solution");
});
