// Solve it yourself: the marks that an entry rubs out come back when it goes.
import { type App, expect, test } from "./app";
import { cardOf, EASY, enter, play, showStep } from "./player";

const marksOf = (app: App) =>
  app.cells.evaluateAll((cells) =>
    cells.map((cell) => /pencil marks ([\d ]+)/.exec(cell.ariaLabel ?? "")?.[1] ?? ""),
  );

const housesOf = (cell: number) => {
  const [row, column] = [Math.floor(cell / 9), cell % 9];
  return [row, column, 3 * Math.floor(row / 3) + Math.floor(column / 3)];
};

/** The digits that no row, column or box rules out, for each blank of a line. */
const candidatesOf = (line: string) =>
  [...line].map((own, cell) => {
    const sees = (other: number) => housesOf(other).some((at, kind) => at === housesOf(cell)[kind]);
    const seen = [...line].filter((_, other) => sees(other));
    return own === "." ? [..."123456789"].filter((digit) => !seen.includes(digit)).join(" ") : "";
  });

const expectCandidates = (app: App, line: string) =>
  expect.poll(() => marksOf(app)).toEqual(candidatesOf(line));

async function playWithMarks(app: App) {
  await play(app, EASY.line);
  await app.button("Fill in marks").click();
  await expectCandidates(app, EASY.line);
}

test("after Check and Erase it, the marks are whole and a hint blames nothing", async ({ app }) => {
  await playWithMarks(app);
  await enter(app, 1, 3, "2");
  await expectCandidates(app, `532${EASY.line.slice(3)}`);
  await app.button("Check my entries").click();
  await app.button("Erase it").click();
  await expectCandidates(app, EASY.line);
  await app.button("Hint").click();
  await expect(cardOf(app)).toHaveText(/^Look at/);
});

test("marks follow any run of entries, erasures, undos and reloads", async ({ app, page }) => {
  await playWithMarks(app);
  const cells = [2, 3, 5, 10, 11, 18];
  const keys = ["1", "2", "2", "4", "4", "Delete", "Control+z"];
  const lines = [EASY.line];
  let seed = 13;
  const pick = <Item>(items: Item[]) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length];
  };
  for (let move = 1; move <= 45; move++) {
    const [cell, key, line] = [pick(cells), pick(keys), lines[lines.length - 1]];
    const next = [...line].with(cell, key === "Delete" ? "." : key).join("");
    if (key === "Control+z" ? lines.length === 1 : next === line) continue;
    if (key === "Control+z") lines.pop();
    else lines.push(next);
    await app.cells.nth(cell).click();
    await app.press(key);
    await expectCandidates(app, lines[lines.length - 1]);
    if (move % 12 > 0) continue;
    await page.reload();
    await expect(app.button("Hint")).toBeEnabled();
  }
});

test("marks filled in while a wrong digit stands are whole once it goes", async ({ app }) => {
  await play(app, EASY.line);
  await enter(app, 1, 3, "2");
  await app.button("Fill in marks").click();
  await expectCandidates(app, `532${EASY.line.slice(3)}`);
  await enter(app, 1, 3, "Delete");
  await expectCandidates(app, EASY.line);
});

test("the player's own changes to the marks outlast an entry", async ({ app }) => {
  await playWithMarks(app);
  await enter(app, 1, 4, "Shift+Digit2");
  await enter(app, 1, 3, "2");
  await enter(app, 1, 6, "Shift+Digit2");
  await enter(app, 1, 8, "Delete");
  await enter(app, 9, 1, "3");
  await expect(app.cell(1, 6)).toHaveAccessibleName(/pencil marks 2 4 6 8$/);
  await enter(app, 1, 3, "Delete");
  await expect(app.cell(1, 4)).toHaveAccessibleName(/pencil marks 6$/);
  await expect(app.cell(1, 6)).toHaveAccessibleName(/pencil marks 2 4 6 8$/);
  await expect(app.cell(1, 8)).toHaveAccessibleName(/blank$/);
  await expect(app.cell(1, 9)).toHaveAccessibleName(/pencil marks 2 4 8$/);
});

test("marks follow a move and its undo while no worker has loaded", async ({ app, page }) => {
  await playWithMarks(app);
  await page.route("**/tools-*", (route) => route.abort());
  await page.reload();
  await expectCandidates(app, EASY.line);
  await enter(app, 1, 3, "2");
  await expectCandidates(app, `532${EASY.line.slice(3)}`);
  await page.unrouteAll();
  await app.press("Control+z");
  await expectCandidates(app, EASY.line);
});

test("marks that a hint filled in come back too", async ({ app, page }) => {
  const line = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
  await play(app, line);
  let removals = 0;
  while (removals === 0) {
    await showStep(app);
    removals = await page.locator("#board .mark.remove").count();
    await app.button("Apply it").click();
  }
  const entered = await app.cellsCalled("entered");
  expect(entered).not.toEqual([]);
  for (const cell of entered) {
    await app.cells.nth(cell).click();
    await app.press("Delete");
  }
  const count = (marks: string[]) =>
    marks.flatMap((digits, cell) => (entered.includes(cell) ? [] : (digits.match(/\d/g) ?? [])))
      .length;
  expect(count(await marksOf(app))).toBe(count(candidatesOf(line)) - removals);
});
