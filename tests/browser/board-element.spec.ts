// <lexidoku-board> on somebody else's page.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible, SETTINGS } from "./access";
import { openElsewhere, test } from "./project";
import { MANY, MANY_SOLUTIONS, SPARSE, TYPO, UNIQUE } from "./puzzles";

const example = (name: string) => readFileSync(`www/features/import/examples/${name}.json`, "utf8");
const board = (puzzle: string, more = "") =>
  `<lexidoku-board puzzle="${puzzle.replaceAll('"', "&quot;")}" ${more}></lexidoku-board>`;
const script = ({ cdn }) => `<script type="module" src="${cdn}board.js"></script>`;
const shown = async (element) => (await element.getByRole("gridcell").allTextContents()).join("");

test("it steps and jumps, and tells the page", async ({ app, page, project }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const listener = `<script>addEventListener("change", ({ target }) => {
    document.title = [target.position, target.count, target.solution.flat().join("")].join(" ");
  })</script>`;
  await openElsewhere(page, listener + board(MANY, 'position="7"') + script(project));
  await expect(app.verdict).toHaveText("Solution 7 of 2,770");
  await expect(page).toHaveTitle(`7 2770 ${MANY_SOLUTIONS[6]}`);
  await app.button("Next").dblclick();
  await expect(app.verdict).toHaveText("Solution 9 of 2,770");
  expect(await shown(page)).toBe(MANY_SOLUTIONS[8]);
  await app.button("Last").click();
  await expect(page).toHaveTitle(`2770 2770 ${MANY_SOLUTIONS[2769]}`);
  await expect(app.button("Next")).toBeDisabled();
  await app.jump("3,000");
  await expect(page.getByRole("alert")).toContainText("from 1 to 2,770");
  await app.jump("1,613");
  await expect.poll(() => shown(page)).toBe(MANY_SOLUTIONS[1612]);
  await page.evaluate('document.querySelector("lexidoku-board").position = 2n');
  await expect(app.verdict).toHaveText("Solution 2 of 2,770");
  await page.evaluate('document.querySelector("lexidoku-board").position = undefined');
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
  // A classic puzzle needs only the small modules.
  expect(fetched.filter((url) => url.endsWith("complete.js"))).toEqual([]);
});

test("a board that opens at a position shows no other solution first", async ({
  app,
  page,
  project,
}) => {
  const defined = `<script src="${project.cdn}lexidoku.global.js"></script>`;
  await openElsewhere(page, defined + board(MANY, 'position="1613"'));
  await expect(app.verdict).toHaveText("Solution 1,613 of 2,770");
  expect(await app.cellsCalled("changed")).toEqual([]);
});

test("several boards keep apart, and each says what is wrong", async ({ app, page, project }) => {
  const puzzles = [UNIQUE.line, TYPO, "<b>1 2 3</b>", example("killer"), MANY];
  await openElsewhere(page, puzzles.map((it) => board(it)).join("") + script(project));
  const verdicts = [
    "Unique solution",
    "No solution",
    /^No puzzle/,
    "Unique solution",
    /^Solution 1 of/,
  ];
  await expect(app.verdict).toHaveText(verdicts);
  const boards = page.locator("lexidoku-board");
  expect(await shown(boards.nth(0))).toBe(UNIQUE.solution);
  await expect(boards.nth(1).getByRole("alert")).not.toBeEmpty();
  await expect(
    boards.nth(1).getByRole("gridcell", { name: /row 2, column 6.*conflict/ }),
  ).toBeVisible();
  await expect(boards.nth(3).locator(".rule")).toHaveCount(
    JSON.parse(example("killer")).cages.length,
  );
  await expect(boards.nth(3)).toContainText("add up to the number in its corner");
  await expect(app.button("Next")).toHaveCount(1);
});

test("it takes a puzzle set before it is defined, and later ones", async ({
  app,
  page,
  project,
}) => {
  await openElsewhere(page, "<lexidoku-board></lexidoku-board>");
  const set = (puzzle) =>
    page
      .locator("lexidoku-board")
      .evaluate((it, puzzle) => void Object.assign(it, { puzzle }), puzzle);
  await set(Array(4).fill([0, 0, 0, 0]));
  await page.evaluate(`import("${project.cdn}board.js").then(() => {})`);
  await expect(app.verdict).toHaveText("Solution 1 of 288");
  await set(JSON.parse(example("samurai")));
  await set(MANY);
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
  expect(await shown(page)).toBe(MANY_SOLUTIONS[0]);
});

test("its work stops when it leaves the page, and goes on when it is back", async ({
  app,
  page,
  project,
}) => {
  await openElsewhere(page, `<lexidoku-board></lexidoku-board>${script(project)}`);
  await app.hold("countShare");
  const element = await page.locator("lexidoku-board").elementHandle();
  await element.evaluate((it, puzzle) => it.setAttribute("puzzle", puzzle), SPARSE.line);
  await expect.poll(app.held).toBeGreaterThan(0);
  await expect(app.verdict).toHaveText(/^Solution 1 of at least/);
  await element.evaluate((it) => it.remove());
  await expect.poll(() => app.workers("lexidoku count")).toBe(0);
  await element.evaluate((it) => document.querySelector("main").append(it));
  await expect.poll(() => app.workers("lexidoku count")).toBeGreaterThan(0);
  await app.button("Cancel").click();
  await expect(app.button("Count exactly")).toBeVisible();
});

for (const [name, setting] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(setting);

    test("it has the page's colour scheme, no violations and no overflow", async ({
      app,
      page,
      project,
    }) => {
      const boards = board(MANY) + board(example("outside"), 'style="color-scheme: light dark"');
      await openElsewhere(page, boards + script(project));
      await expect(app.verdict).toHaveText(["Solution 1 of 2,770", "Unique solution"]);
      const [light, dark] = ["rgb(250, 248, 243)", "rgb(22, 23, 25)"];
      const frames = page.locator("#frame");
      await expect(frames.first()).toHaveCSS("background-color", light);
      await expect(frames.last()).toHaveCSS(
        "background-color",
        setting.colorScheme === "dark" ? dark : light,
      );
      await expectAccessible(app);
    });
  });
}
