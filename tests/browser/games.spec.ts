// Saved games: none is dropped unasked, whatever other tabs and the storage do.
import type { Page } from "@playwright/test";
import { expectAccessible, PHONE } from "./access";
import { App, expect, test } from "./app";
import { EASY, enter, play } from "./player";
import { UNIQUE } from "./puzzles";

const KEY = "lexidoku-games";
const CHANGED = "The puzzle has changed.";

const openList = ({ page }: App, count: number) =>
  page.getByText(`Your other games (${count})`).click();

/** Games of different puzzles, each with one entry. */
async function storeGames(page: Page, count: number, more = {}) {
  const games = Array.from({ length: count }, (_, at) => ({
    link: `#p=${"1".padStart(at + 2, ".").padEnd(81, ".")}&n=1`,
    title: `Game ${at + 1}`,
    cells: [[0, 2, 0]],
    past: [[[0, 0, 0]]],
    future: [],
    ...more,
  }));
  await page.goto("./missing");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, JSON.stringify({ version: 1, games })],
  );
}

async function secondTab({ page }: App, line: string) {
  const other = new App(await page.context().newPage());
  await play(other, line);
  return other;
}

/** Takes up all the room that the browser gives the page. */
function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}

test("a 31st game pushes out no other", async ({ app, page }) => {
  await storeGames(page, 30);
  await play(app, EASY.line);
  await enter(app, 1, 3, "4");
  await page.reload();
  await openList(app, 30);
  await app.button("Game 30: 1 of 80 filled").click();
  await app.press("Control+z");
  await expect(app.cell(1, 1)).toHaveText("");
});

test("a solved game is listed as such, and only an old one loses its undo", async ({
  app,
  page,
}) => {
  await storeGames(page, 12, { solved: true });
  await play(app, `.${EASY.solution.slice(1)}`);
  await app.press("5");
  await expect(app.verdict).toHaveText("Solved!");
  await openList(app, 12);
  await app.button("Game 1: solved").click();
  await expect(app.button("Undo")).toBeEnabled();
  await openList(app, 12);
  await expect(app.button("9×9 sudoku: solved")).toBeVisible();
  await app.button("Game 12: solved").click();
  await expect(app.cell(1, 1)).toHaveText("2");
  await expect(app.button("Undo")).toBeDisabled();
});

test("a game that was started over stays listed, with its undo", async ({ app }) => {
  await play(app, EASY.line);
  await enter(app, 1, 3, "4");
  await app.button("Start over").click();
  await play(app, UNIQUE.line);
  await openList(app, 1);
  await app.button("9×9 sudoku: 0 of 51 filled").click();
  await app.press("Control+z");
  await expect(app.cell(1, 3)).toHaveText("4");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Remove takes one game, even at a double tap, and can be undone", async ({ app, page }) => {
    await storeGames(page, 3);
    await play(app, EASY.line);
    await openList(app, 3);
    await app.button("Remove Game 1: 1 of 80 filled").dblclick();
    await app.button("Remove Game 2: 1 of 80 filled").tap();
    await expect(page.getByText("Your other games (1)")).toBeVisible();
    await expectAccessible(app);
    await app.button(/^Undo the removal of Game 2/).tap();
    await page.reload();
    await openList(app, 2);
    await expect(app.button(/^Game/)).toHaveText([/^Game 2: 1 of/, /^Game 3: 1 of/]);
  });
});

test("tabs with different games keep both, and list each other's", async ({ app }) => {
  await play(app, EASY.line);
  const other = await secondTab(app, UNIQUE.line);
  await enter(other, 1, 2, "1");
  await expect(app.page.getByText("Your other games (1)")).toBeVisible();
  await enter(app, 1, 3, "4");
  await other.page.close();
  await openList(app, 1);
  await app.button("9×9 sudoku: 1 of 60 filled").click();
  await expect(app.cell(1, 2)).toHaveText("1");
});

test("a tab that missed another's moves adds its own to them", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const type of ["storage", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await play(app, EASY.line);
  const other = await secondTab(app, EASY.line);
  await enter(other, 1, 3, "4");
  await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), KEY)).not.toBeNull();
  await enter(app, 1, 4, "6");
  for (const tab of [app, other]) await tab.expectDigits(`5346${EASY.line.slice(4)}`);
});

test("full storage is told, costs no game, and a removal makes room", async ({ app, page }) => {
  await storeGames(page, 4);
  await play(app, EASY.line);
  await expect(page).toHaveURL(/&n=1/);
  await page.evaluate(fillStorage);
  await enter(app, 1, 3, "4");
  const warning = page.getByText("refuses to store this game");
  await expect(warning).toBeInViewport();
  await openList(app, 4);
  for (const game of [1, 2]) await app.button(`Remove Game ${game}: 1 of 80 filled`).click();
  await expect(warning).toBeHidden();
  await page.reload();
  await expect(app.cell(1, 3)).toHaveText("4");
  await expect(page.getByText("Your other games (2)")).toBeVisible();
});

test("a tab that was refused once does not write over later games", async ({ app, page }) => {
  await play(app, EASY.line);
  await expect(page).toHaveURL(/&n=1/);
  await page.evaluate(fillStorage);
  await enter(app, 1, 3, "4");
  await expect(page.getByText("refuses to store this game")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler"));
  const other = await secondTab(app, UNIQUE.line);
  await enter(other, 1, 2, "1");
  await expect(page.getByText("Your other games (1)")).toBeVisible();
  await enter(app, 1, 4, "6");
  await openList(other, 1);
  await expect(other.button("9×9 sudoku: 2 of 51 filled")).toBeVisible();
  await other.page.reload();
  await expect(other.cell(1, 2)).toHaveText("1");
});

/** A 4x4 killer of the cages of two cells that lie across or down this grid. */
function killer(grid: string, step: 1 | 4) {
  const firsts = step === 1 ? [0, 2, 4, 6, 8, 10, 12, 14] : [0, 1, 2, 3, 8, 9, 10, 11];
  const cages = firsts.map((first) => ({
    sum: Number(grid[first]) + Number(grid[first + step]),
    cells: [first, first + step].map((cell) => [cell >> 2, cell % 4]),
  }));
  return { size: 4, cages };
}

const [GRID, OTHER_GRID] = ["1234341221434321", "1324241331424231"];
const regions = (rows: string) => ({
  size: 4,
  regions: rows.split(" ").map((row) => [...row].map(Number)),
  givens: Array(4).fill([0, 0, 0, 0]),
});
const marked = (first: number) =>
  Array.from({ length: 81 }, (_, cell) =>
    [..."123456789"]
      .map((digit, at) => (digit === EASY.solution[cell] || at % 2 === first ? digit : "."))
      .join(""),
  ).join("");
const PAIRS = {
  "killers of other cages": [killer(GRID, 1), killer(GRID, 4), false],
  "killers of other sums": [killer(GRID, 1), killer(OTHER_GRID, 1), false],
  jigsaws: [regions("0001 0211 2213 2333"), regions("0111 0021 0322 3332"), false],
  "puzzles of pencil marks": [marked(0), marked(1), false],
  "small grids of few givens": ["12.............4", "...4.1......4...", false],
  "a killer and the same less a cage": [
    killer(GRID, 1),
    { size: 4, cages: killer(GRID, 1).cages.slice(1) },
    true,
  ],
} as const;

for (const [name, [one, other, isEdit]] of Object.entries(PAIRS)) {
  test(`${name} are ${isEdit ? "" : "no "}edits of each other`, async ({ app, page }) => {
    const textOf = (puzzle: unknown) =>
      typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle);
    await app.open();
    await app.mode("Play");
    await app.chooseFile("Open a file", "one.txt", textOf(one));
    await expect(app.button("Hint")).toBeEnabled();
    await enter(app, 1, 3, "3");
    await app.chooseFile("Open a file", "other.txt", textOf(other));
    await expect(page.getByText("Your other games (1)")).toBeVisible();
    await expect(page.getByText(CHANGED)).toHaveCount(Number(isEdit));
  });
}

test("a resumed game has its title and seed, until it is edited", async ({ app, page }) => {
  await app.open();
  await app.choose("New puzzle");
  await page.getByLabel("Difficulty").selectOption("easy");
  await page.getByLabel("Seed").fill("7");
  await app.press("Enter");
  const sheet = page.locator("#sheet");
  await expect(sheet).toContainText("from seed 7");
  await app.mode("Play");
  await app.button("Fill in marks").click();
  await expect(app.button("Start over")).toBeEnabled();
  await play(app, EASY.line);
  await page.reload();
  await openList(app, 1);
  await app.button(/^Easy sudoku/).click();
  await expect(sheet).toContainText("Easy sudoku");
  await expect(sheet).toContainText("from seed 7");
  await app.mode("Solve");
  await app.cells.nth((await app.cellsCalled("given"))[0]).click();
  await app.press("Delete");
  await expect(sheet).toHaveText("");
});
