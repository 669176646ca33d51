// The rules editor loses no cage, house or given: not to the next action, and not to a menu.
import { readFileSync } from "node:fs";
import { PHONE } from "./access";
import { type App, expect, test } from "./app";
import { EASY } from "./player";
import { drag, menu, message, openEditor, undo } from "./rules-editor";

const KILLER: { cages: { sum: number; cells: [number, number][] }[] } = JSON.parse(
  readFileSync(new URL("../../www/features/import/examples/killer.json", import.meta.url), "utf8"),
);

const sumField = ({ page }: App) => page.getByLabel("Sum", { exact: true });
const selected = ({ page }: App) => page.getByRole("gridcell", { selected: true });

async function openPane(app: App, pane: string, size?: number) {
  await openEditor(app, size);
  await app.button(pane).click();
}

/** What the pane lists, after reopening the editor if need be. */
async function expectListed(app: App, noun: "cage" | "house", groups: string[]) {
  if (await app.page.locator("#rules").isHidden()) await app.button("Rules").click();
  await app.button(noun === "cage" ? "Cages" : "Houses").click();
  const numbered = groups.map((group, at) => `No. ${at + 1}: ${group}`);
  await expect(menu(app, noun).getByRole("option")).toHaveText([`A new ${noun}`, ...numbered]);
}

async function expectKiller(app: App) {
  await app.button("Done").click();
  await expect(app.verdict).toHaveText("Unique solution");
  const digits = await app.digits();
  const sums = KILLER.cages.map(({ cells }) =>
    cells.reduce((sum, [row, column]) => sum + Number(digits[9 * row + column]), 0),
  );
  expect(sums).toEqual(KILLER.cages.map(({ sum }) => sum));
}

test("a whole killer is entered cage after cage, with no Enter", async ({ app }) => {
  await openPane(app, "Cages");
  for (const [at, { sum, cells }] of KILLER.cages.entries()) {
    for (const [row, column] of cells) await app.cell(row + 1, column + 1).click();
    if (at % 2) await sumField(app).fill(`${sum}`);
    else await app.press(...`${sum}`);
  }
  await expectKiller(app);
});

test("the keyboard goes from cage to cage", async ({ app }) => {
  await openPane(app, "Cages");
  await app.press("ArrowDown", "Shift+ArrowRight", "1", "9", "Backspace", "2");
  await app.press(
    "ArrowRight",
    "Shift+ArrowRight",
    "7",
    "Shift+ArrowRight",
    "Shift+ArrowDown",
    "9",
  );
  await app.press("ArrowRight", "Space", "4", "ArrowRight", "5", "Escape");
  await expectListed(app, "cage", [
    "2 cells from r1c1, sum 12",
    "2 cells from r1c3, sum 7",
    "2 cells from r1c5, sum 9",
    "1 cell from r2c6, sum 4",
    "1 cell from r2c7, sum 5",
  ]);
});

const WAYS_OUT: Record<string, (app: App) => Promise<unknown>> = {
  Done: (app) => app.button("Done").click(),
  Escape: (app) => app.press("Escape"),
  "another pane": (app) => app.button("Regions").click(),
  "another mode": async (app) => {
    await app.mode("Set");
    await expect(selected(app)).toHaveCount(0);
  },
  "a reload": (app) => app.page.reload(),
  "Undo and Redo": (app) => app.press("Control+z", "Control+y"),
  "a pasted puzzle and Undo": async (app) => {
    await app.paste(EASY.line);
    await app.expectGivens(EASY.line);
    await undo(app);
  },
};

for (const [name, leave] of Object.entries(WAYS_OUT)) {
  test(`a typed cage and a selected house outlast ${name}`, async ({ app }) => {
    await openPane(app, "Cages", 4);
    await drag(app, 0, 1);
    await app.press("3");
    await leave(app);
    await expectListed(app, "cage", ["2 cells from r1c1, sum 3"]);
    await app.button("Houses").click();
    await drag(app, 4, 6);
    await leave(app);
    await expectListed(app, "house", ["3 cells from r2c1"]);
  });
}

test("a changed sum is saved when another cage is picked", async ({ app }) => {
  await openPane(app, "Cages", 4);
  await drag(app, 0, 1);
  await app.press("3");
  await drag(app, 2, 3);
  await app.press("7");
  await app.cells.nth(0).click();
  await app.press("4");
  await app.cells.nth(2).click();
  await app.press("6");
  await menu(app, "cage").selectOption("0");
  await app.cells.nth(3).click();
  await expect(sumField(app)).toHaveValue("6");
  await expectListed(app, "cage", ["2 cells from r1c1, sum 4", "2 cells from r1c3, sum 6"]);
});

test("a sum that is missing or impossible says why, and stays to be mended", async ({ app }) => {
  await openPane(app, "Cages", 4);
  await drag(app, 0, 1);
  await app.button("Done").click();
  await expect(message(app)).toContainText("Type the sum of the 2 cells");
  const ways = [() => drag(app, 4, 5), () => app.press("Escape"), () => app.button("Grid").click()];
  for (const [at, leave] of ways.entries()) {
    const text = ["8", "2", "3x"][at];
    await sumField(app).fill(text);
    await leave();
    await expect(message(app)).toContainText("must be a whole number from 3 to 7");
    await expect(sumField(app)).toHaveValue(text);
    await expect(selected(app)).toHaveCount(2);
  }
  await drag(app, 4, 5);
  await app.press("7");
  await drag(app, 4, 5);
  await app.press("9");
  await app.button("Deselect").click();
  await expectListed(app, "cage", ["2 cells from r1c1, sum 7"]);
});

test("a full house ends when the next cell is pressed", async ({ app }) => {
  await openPane(app, "Houses", 4);
  for (const cell of [0, 5, 10, 15, 3, 6, 9, 12]) await app.cells.nth(cell).click();
  await expectListed(app, "house", ["4 cells from r1c1", "4 cells from r1c4"]);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("the pane's keys type a whole killer, in view of the board", async ({ app, page }) => {
    await openPane(app, "Cages");
    for (const { sum, cells } of KILLER.cages) {
      for (const [row, column] of cells) await app.cell(row + 1, column + 1).tap();
      for (const digit of `${sum}`) await app.button(digit).tap();
    }
    for (const part of [page.getByRole("grid"), app.button("1"), sumField(app)]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await expectKiller(app);
  });
});

const MENUS = [
  ["Size", "Grid", "Killer"],
  ["Size", "Grid", "Jigsaw"],
  ["Size", "Grid", "Samurai"],
  ["Size", "Grid", "Windoku"],
  ["Boxes", "Grid", "Jigsaw"],
  ["Layout", "Overlap", "Samurai"],
];

for (const [name, pane, example] of MENUS) {
  test(`arrowing through every value of ${name} costs nothing: ${example}`, async ({
    app,
    page,
  }) => {
    await app.open();
    await app.example(example);
    await expect(app.verdict).toHaveText("Unique solution");
    await app.button("Rules").click();
    await app.button(pane).click();
    const names = () => app.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const [before, title] = [await names(), await page.locator("#sheet-title").innerText()];
    const select = menu(app, name);
    const start = await select.evaluate((menu: HTMLSelectElement) => menu.selectedIndex);
    await select.focus();
    await app.press("End", "ArrowUp", "Home", ...Array(start).fill("ArrowDown"));
    await expect.poll(names).toEqual(before);
    await expect(page.locator("#sheet-title")).toHaveText(title);
    await expect(message(app)).not.toContainText("removed");
  });
}

test("only a menu's final choice removes givens, as one step for Undo", async ({ app }) => {
  await openEditor(app, undefined, EASY.line);
  await menu(app, "Size").focus();
  await app.press("ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown", "ArrowDown");
  await expect(message(app)).toBeEmpty();
  expect(await app.cellsCalled("given")).toHaveLength(30);
  await app.press("ArrowUp", "ArrowUp", "ArrowUp");
  const kept = [...EASY.line].filter((digit, at) => at < 63 && at % 9 < 7 && /[1-7]/.test(digit));
  await expect(message(app)).toHaveText(
    `That removed ${30 - kept.length} givens. Undo takes it back.`,
  );
  await undo(app);
  await app.expectGivens(EASY.line);
});

test("a layout of one's own stays on offer while others are tried", async ({ app, page }) => {
  await openPane(app, "Overlap", 4);
  await page.getByLabel("Corners").fill("1,1 1,5");
  await app.press("Enter");
  await menu(app, "Layout").focus();
  await app.press("ArrowUp", "Home", "End");
  await expect(page.getByLabel("Corners")).toHaveValue("r1c1 r1c5");
});
