// The rules editor, by mouse, touch and keyboard. Counts on the 4x4 grid show what the rules became.
import { expectAccessible, PHONE, SETTINGS } from "./access";
import { type App, centre, expect, test } from "./app";
import { MANY } from "./puzzles";
import { drag, expectTotal, menu, message, openEditor, undo } from "./rules-editor";

/** The 4x4 grids where `keep` holds, among those whose rows and columns have no digit twice. */
function countSquares(keep: (grid: number[]) => boolean, grid: number[] = []): number {
  if (grid.length === 16) return Number(keep(grid));
  const sees = (cell: number) => cell % 4 === grid.length % 4 || cell >> 2 === grid.length >> 2;
  return [1, 2, 3, 4]
    .filter((digit) => !grid.some((other, cell) => other === digit && sees(cell)))
    .reduce((total, digit) => total + countSquares(keep, [...grid, digit]), 0);
}

/** Houses are written as cells in hexadecimal. */
const differ = (grid: number[], houses: string) =>
  houses
    .split(" ")
    .every(
      (house) => new Set([...house].map((at) => grid[parseInt(at, 16)])).size === house.length,
    );
const BOXES = "0145 2367 89cd abef";
const countWith = (houses: string) => countSquares((grid) => differ(grid, houses));
const countCaged = (cells: number[], sum: number) =>
  countSquares(
    (grid) => differ(grid, BOXES) && cells.reduce((all, at) => all + (grid[at] ?? 0), 0) === sum,
  );

test("the editor is closed, and not fetched, until it is asked for", async ({ app, page }) => {
  await page.route("**/editor-*.js", (route) => route.abort());
  await app.open(MANY);
  await expect(page.locator("#rules")).toBeHidden();
  await expect(app.notice).toBeHidden();
  await app.button("Rules").click();
  await expect(app.notice).toContainText("could not be fetched");
  await app.expectGivens(MANY);
});

test("size, boxes, diagonals and windows combine, and undo", async ({ app, page }) => {
  await openEditor(app, 4);
  await expectTotal(app, 288);
  await menu(app, "Boxes").selectOption("none");
  await expectTotal(app, 576);
  await page.getByLabel("Windoku windows").check();
  await expectTotal(app, countWith("569a"));
  await page.getByLabel("Diagonals").check();
  await expectTotal(app, countWith("569a 05af 369c"));
  await undo(app);
  await expect(page.getByLabel("Diagonals")).not.toBeChecked();
  await menu(app, "Size").selectOption("9");
  await expect(page.getByLabel("Windoku windows")).toBeChecked();
  await expect(menu(app, "Boxes")).toHaveValue("none");
  await app.button("Back to classic").click();
  await expect(page).toHaveURL(/\/$/);
});

test("a box can stand upright", async ({ app }) => {
  await openEditor(app, 6);
  await expect.poll(app.digits).toMatch(/^123456456123/);
  await menu(app, "Boxes").selectOption("3 high, 2 wide");
  await expect.poll(app.digits).toMatch(/^123456345612/);
});

test("what a change removes is told, and comes back", async ({ app }) => {
  await openEditor(app, 4, `${"19".padEnd(80, ".")}3`);
  await expect(message(app)).toHaveText("That removed 2 givens. Undo takes it back.");
  await app.button("Cages").click();
  await drag(app, 14, 15);
  await app.press("3", "Enter");
  await app.button("Back to classic").click();
  await expect(message(app)).toHaveText("That removed 1 cage. Undo takes it back.");
  await app.press("Control+z", "Control+z", "Control+z");
  await app.expectGivens(`${"19".padEnd(80, ".")}3`);
});

test("a cage is drawn, changed and removed with the mouse", async ({ app, page }) => {
  await openEditor(app, 4);
  await app.button("Cages").click();
  await app.button("Add cage").click();
  await expect(message(app)).toContainText("First select");
  await drag(app, 0, 2);
  await page.getByLabel("Sum", { exact: true }).fill("six");
  await app.button("Add cage").click();
  await expect(message(app)).toContainText("whole number");
  await app.press("6", "Enter");
  await expectTotal(app, countCaged([0, 1, 2], 6));

  await app.cells.nth(1).click();
  await app.cells.nth(2).click();
  await app.button("Save cage").click();
  await expectTotal(app, countCaged([0, 1], 6));
  await app.cells.nth(0).click();
  await app.button("Remove").click();
  await expectTotal(app, 288);
});

test("the solver, not the page, objects to cages that overlap", async ({ app, page }) => {
  await openEditor(app, 4);
  await app.button("Cages").click();
  await drag(app, 0, 1);
  await app.press("3", "Enter");
  await drag(app, 2, 1);
  await app.press("5", "Enter");
  await expect(page.getByText(/cages 1 and 2 overlap: r1c2/i)).toBeVisible();
});

test("an extra house is added and removed", async ({ app }) => {
  await openEditor(app, 4);
  await app.button("Houses").click();
  for (const cell of [0, 6, 11]) await app.cells.nth(cell).click();
  await app.button("Add house").click();
  await expectTotal(app, countWith(`${BOXES} 06b`));
  await menu(app, "house").selectOption("No. 1: 3 cells from r1c1");
  await app.button("Remove").click();
  await expectTotal(app, 288);
});

test("regions are painted a stroke at a time, and survive while unsound", async ({ app, page }) => {
  await openEditor(app, 4);
  await app.button("Regions").click();
  await app.button("Start from the boxes").click();
  await drag(app, 1, 3);
  await expect(app.button("Region 1: 6 cells")).toBeVisible();
  await undo(app);
  await expect(app.button("Region 1: 4 cells")).toBeVisible();
  await app.cells.nth(2).click();

  await page.reload();
  await expect(page.getByText(/a region has 5 cells, expected 4/i)).toBeVisible();
  await app.button("Rules").click();
  await app.button("Regions").click();
  await app.button("Region 2: 3 cells").click();
  await app.cells.nth(5).click();
  await expectTotal(app, countWith("0124 3567 89cd abef"));
  await app.button("Remove").click();
  await expect(message(app)).toContainText("removed the painted regions");
  await expectTotal(app, 288);
});

test("layouts are ready-made or typed, and follow the size", async ({ app, page }) => {
  const corners = page.getByLabel("Corners");
  await openEditor(app);
  await app.button("Overlap").click();
  await menu(app, "Layout").selectOption("Samurai");
  await expect(corners).toHaveValue("r1c1 r1c13 r7c7 r13c1 r13c13");
  await menu(app, "Layout").selectOption("Twin");
  await app.button("Grid").click();
  await menu(app, "Size").selectOption("4");
  // The shared box fixes the second grid's names for the digits.
  await expectTotal(app, 288 * 12);

  await app.button("Overlap").click();
  for (const [text, fault] of [
    ["1,1 x", "“x” is not a corner"],
    ["0,0", "count from 1"],
    ["1,1 99999,1", "at most 64"],
    ["", "0 corners"],
  ] as const) {
    await corners.fill(text);
    await app.press("Enter");
    await expect(message(app)).toContainText(fault);
    await expect(corners).toHaveValue(text);
  }
  await corners.fill("(1, 1), R1C5");
  await app.press("Enter");
  await expectTotal(app, 288 * 288);
  await expect(menu(app, "Layout")).toHaveValue("Your own");
});

test("each ready-made layout has its cells and a solution, where it fits", async ({ app }) => {
  await openEditor(app, 6);
  await app.button("Overlap").click();
  const boxes = { Twin: 11, Samurai: 26, Sohei: 20, Staircase: 14, Butterfly: 12, Flower: 16 };
  for (const [name, count] of Object.entries(boxes)) {
    await menu(app, "Layout").selectOption(name);
    await expect(app.cells).toHaveCount(count * 6);
    await expect(app.verdict).toHaveText(/^Solution 1 of/);
  }
  await menu(app, "Layout").selectOption("Samurai");
  await app.button("Grid").click();
  await menu(app, "Size").selectOption("25");
  await expect(message(app)).toContainText("removed 4 grids");
  await app.button("Overlap").click();
  const fitting = ["One grid", "Twin", "Staircase", "Butterfly", "Flower"];
  await expect(menu(app, "Layout").getByRole("option")).toHaveText(fitting);
});

test("the keyboard alone draws cages and paints regions", async ({ app, page }) => {
  const reach = async (target: ReturnType<App["button"]>, key = "Tab") => {
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element.matches(":focus-within"))) return;
      await app.press(key);
    }
    throw new Error(`${key} does not reach ${target}`);
  };
  const choose = async (name: string, key?: string) => {
    await reach(app.button(name), key);
    await app.press("Enter");
  };
  await app.open();
  await choose("Rules", "Shift+Tab");
  await reach(menu(app, "Size"));
  await app.press("End", "Control+z");
  await expect(app.cells).toHaveCount(81);
  await app.press("Home");
  await choose("Cages", "Shift+Tab");
  await app.press(
    "ArrowDown",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
    "1",
    "0",
    "Enter",
  );
  await expect(message(app)).toHaveText("Saved a cage of 4 cells from r1c1, sum 10.");
  await app.press("Space", "Space", "7", "Enter");
  await expectTotal(app, countCaged([0, 1, 2], 7));
  await app.press("Home", "Space", "Delete");
  await expectTotal(app, 288);

  await app.press("Escape");
  await expect(app.button("Cages")).toBeFocused();
  await choose("Regions", "Shift+Tab");
  await choose("Start from the boxes");
  await reach(page.getByRole("grid"), "Shift+Tab");
  await app.press("ArrowRight", "Shift+ArrowRight", "ArrowDown", "Enter", "ArrowLeft", "Space");
  await expectTotal(app, countWith("0124 3567 89cd abef"));
  await choose("Done");
  await expect(app.button("Rules")).toBeFocused();
  await app.press("3");
  await expect.poll(() => app.cellsCalled("given 3")).toEqual([5]);
});

test.describe("by touch at 360 px", () => {
  test.use(PHONE);

  test("a finger draws a cage, with board and controls on one screen", async ({ app, page }) => {
    await openEditor(app, 4);
    await app.button("Cages").tap();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    await expect(app.button("Add cage")).toBeInViewport({ ratio: 0.99 });
    const screen = await page.context().newCDPSession(page);
    const touch = async (type: "touchStart" | "touchMove" | "touchEnd", ...cells: number[]) => {
      const touchPoints = await Promise.all(cells.map((cell) => centre(app.cells.nth(cell))));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 12);
    await touch("touchMove", 8);
    await touch("touchMove", 4);
    await touch("touchEnd");
    await page.getByLabel("Sum", { exact: true }).fill("9");
    await app.button("Add cage").tap();
    await expect(message(app)).toHaveText("Saved a cage of 3 cells from r2c1, sum 9.");
    await expectTotal(app, countCaged([4, 8, 12], 9));

    // The first finger of a pinch selects nothing.
    await touch("touchStart", 2);
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(1);
    await touch("touchStart", 2, 11);
    await touch("touchEnd");
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(0);
  });
});

for (const [name, setting] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(setting);

    test("no pane has violations or overflow", async ({ app }) => {
      await openEditor(app, 6);
      await menu(app, "Boxes").selectOption("jigsaw");
      await app.button("Regions").click();
      await app.cells.nth(3).click();
      for (const pane of ["Grid", "Regions", "Houses", "Cages", "Clues", "Overlap"]) {
        await app.button(pane).click();
        await expectAccessible(app);
      }
    });
  });
}

test("a file's box shape that is not on offer passes for no other", async ({ app }) => {
  await app.open();
  await app.paste(JSON.stringify({ size: 4, box: [1, 4], givens: Array(4).fill([0, 0, 0, 0]) }));
  await expectTotal(
    app,
    countSquares(() => true),
  );
  await app.button("Rules").click();
  await expect(menu(app, "Boxes").locator(":checked")).toHaveText("");
  await menu(app, "Boxes").selectOption("2,2");
  await expectTotal(app, countWith(BOXES));
});
