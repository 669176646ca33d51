// Solve it yourself: entries, marks, checks and saved games.

import { PHONE } from "./access";
import { expect, test } from "./app";
import { fixture } from "./fixtures";
import { cardOf, EASY, enter, play, playExample } from "./player";
import { MANY, TYPO, UNIQUE } from "./puzzles";

const withDigit = (line: string, cell: number, digit: number) =>
  `${line.slice(0, cell)}${digit}${line.slice(cell + 1)}`;

test("the answer is nowhere in the page, and Solutions brings it back", async ({ app, page }) => {
  await app.open(EASY.line);
  await app.mode("Play");
  await expect(page.getByText("Rated easy.")).toBeVisible();
  await app.expectDigits(EASY.line);
  expect(await app.cellsCalled("solved")).toEqual([]);
  await expect(await app.item("Download solutions")).toBeHidden();
  await expect(page).toHaveURL(/&m=play$/);
  await app.mode("Solve");
  await app.expectDigits(EASY.solution);
  await expect(app.button("Hint")).toBeHidden();
  await expect(page).toHaveURL(/&n=1$/);
});

test("until the mode's code has come, no answer shows and no key edits", async ({ app, page }) => {
  await page.route(/\/play-\w+\.js$/, (route) => route.abort());
  await page.goto(`./#p=${EASY.line}&m=play`);
  await expect(app.notice).toContainText("could not be fetched");
  await expect(app.verdict).toHaveText("Unique solution");
  await app.press("9");
  await app.expectDigits(EASY.line);
});

test("entries stay apart from givens, and have their own undo", async ({ app }) => {
  await play(app, EASY.line);
  await enter(app, 1, 1, "9", "Delete", "ArrowRight", "ArrowRight", "4");
  await expect(app.cell(1, 3)).toHaveAccessibleName("row 1, column 3: entered 4");
  await app.expectGivens(EASY.line);
  await app.press("Control+z", "Control+z");
  await app.expectDigits(EASY.line);
  await app.press("Control+y");
  await app.button("Start over").click();
  await app.expectDigits(EASY.line);
  await app.button("Undo").click();
  await app.expectDigits(withDigit(EASY.line, 2, 4));
});

test("pencil marks come by Shift, by the pencil, or filled in", async ({ app }) => {
  await play(app, EASY.line);
  await enter(app, 1, 3, "Shift+Digit1", "Space", "2", "7", "7", "Space");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/blank, pencil marks 1 2$/);
  await expect(app.cell(1, 3)).toHaveText("");
  await app.button("Fill in marks").click();
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 1 2 4$/);
  await enter(app, 1, 8, "1");
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 2 4$/);
  await app.press("Backspace");
  await expect(app.cell(1, 8)).toHaveAccessibleName(/pencil marks 1 2 4 9$/);
});

test("numbers of two digits are entered and marked, each as one step", async ({ app }) => {
  await playExample(app, "16×16");
  const cell = app.cells.nth((await app.cellsCalled("blank"))[0]);
  await cell.click();
  await app.press("Space", "1", "2", "1", "Space", "2", "Space");
  await expect(cell).toHaveAccessibleName(/pencil marks 1 2 12$/);
  await app.press("1", "0");
  await expect(cell).toHaveText("10");
  await app.press("Control+z");
  await expect(cell).toHaveAccessibleName(/blank, pencil marks 1 2 12$/);
});

test("a check rings each wrong entry until it is changed", async ({ app }) => {
  await play(app, EASY.line);
  await enter(app, 1, 3, "2", "ArrowRight", "6", "ArrowRight", "ArrowRight", "4");
  await app.button("Check my entries").click();
  await expect(cardOf(app)).toContainText("The 2 in row 1, column 3 is wrong");
  expect(await app.cellsCalled("mistake")).toEqual([2, 5]);
  await enter(app, 1, 3, "4");
  expect(await app.cellsCalled("mistake")).toEqual([5]);
  await app.button("Erase it").click();
  await app.button("Check my entries").click();
  await expect(cardOf(app)).toHaveText("No mistakes in your 2 entries.");
});

test("a full grid is called solved only if it is", async ({ app }) => {
  await play(app, `.${EASY.solution.slice(1)}`);
  await app.press("1");
  await expect(cardOf(app)).toHaveText("Every cell is filled, but this is no solution.");
  await app.press("5");
  await expect(app.verdict).toHaveText("Solved!");
  await expect(app.button("Play another")).toBeVisible();
  await app.press("Delete");
  await expect(app.verdict).toHaveText("Unique solution");
});

test("several solutions and none are told as they are", async ({ app }) => {
  await play(app, MANY);
  await expect(app.verdict).toHaveText("2,770 solutions");
  await play(app, TYPO);
  await expect(app.verdict).toHaveText("No solution");
  for (const name of ["Hint", "Check my entries", "Walk through"]) {
    await app.button(name).click();
    await expect(cardOf(app)).toContainText("has no solution");
  }
});

test("a game outlives a reload, with its marks and its undo", async ({ app, page }) => {
  await playExample(app, "Killer");
  const [first, second] = (await app.cellsCalled("blank")).map((at) => app.cells.nth(at));
  await first.click();
  await app.press("3");
  await second.click();
  await app.press("Shift+Digit8");
  await expect(page).toHaveURL(/&m=play$/);
  await page.reload();
  await expect(first).toHaveAccessibleName(/entered 3/);
  await expect(second).toHaveAccessibleName(/pencil marks 8$/);
  await app.press("Control+z");
  await expect(second).not.toHaveAccessibleName(/pencil marks/);
});

test("saved games of version 1 stay readable, beside a damaged one", async ({ app, page }) => {
  const saved = JSON.parse(fixture("games-v1"));
  saved.games.unshift(null, { link: `#p=${EASY.line}&n=1`, cells: [[2, 10, 0]] });
  const state = { version: 1, mode: "play", addresses: [""], past: [], future: [] };
  const current = { link: `#p=${EASY.line}&n=1`, cursor: 0 };
  await page.addInitScript(
    ([games, rest]) => {
      localStorage.setItem("lexidoku-games", games);
      localStorage.setItem("lexidoku", rest);
    },
    [JSON.stringify(saved), JSON.stringify({ ...state, current })],
  );
  await app.open();
  await page.getByText("Your other games (1)").click();
  await app.expectDigits(EASY.line);
  await app.button("Monday: 1 of 60 filled").click();
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 2 4 6$/);
  await app.press("Control+y");
  await app.expectDigits(`81.7${UNIQUE.line.slice(4)}`);
});

test("a link without a mode opens at its solution, and the game is kept", async ({ app }) => {
  await play(app, EASY.line);
  await enter(app, 1, 3, "1");
  await app.open(EASY.line, 1);
  await app.expectDigits(EASY.solution);
  await app.mode("Play");
  await app.expectDigits(withDigit(EASY.line, 2, 1));
});

test("a pasted link to a game shows no answer", async ({ app }) => {
  await app.open();
  await app.paste(`#p=${EASY.line}&n=1&m=play`);
  await expect(app.button("Hint")).toBeEnabled();
  await app.expectDigits(EASY.line);
});

test("editing the givens loses no game", async ({ app, page }) => {
  await play(app, EASY.line);
  await enter(app, 1, 3, "4", "ArrowRight", "2");
  await app.mode("Solve");
  await enter(app, 1, 4, "6");
  await app.mode("Play");
  await app.button("Bring my entries here").click();
  await app.expectDigits(`5346${EASY.line.slice(4)}`);
  await page.getByText("Your other games (1)").click();
  await app.button("9×9 sudoku: 2 of 51 filled").click();
  await app.expectDigits(`5342${EASY.line.slice(4)}`);
});

test("two tabs share a game", async ({ app, page }) => {
  await play(app, EASY.line);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByRole("button", { name: "Fill in marks" }).click();
  await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 1 2 4$/);
});

test("a game that cannot be stored says so, and goes on", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await play(app, EASY.line);
  await enter(app, 1, 3, "4");
  await expect(page.getByText("refuses to store this game")).toBeVisible();
  await app.mode("Solve");
  await app.mode("Play");
  await app.expectDigits(withDigit(EASY.line, 2, 4));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("touch enters and marks, and all it needs fits one screen", async ({ app, page }) => {
    await play(app, EASY.line);
    for (const part of [page.getByRole("grid"), app.button("Erase"), app.button("Hint")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await app.cell(1, 3).tap();
    for (const name of ["Centre", "1", "4", "Digit", "2"]) await app.button(name).tap();
    await expect(app.cell(1, 3)).toHaveText("2");
    await app.button("Erase").tap();
    await expect(app.cell(1, 3)).toHaveAccessibleName(/pencil marks 1 4$/);
  });
});
