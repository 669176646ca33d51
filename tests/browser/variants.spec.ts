// The main page under other rules than the classic.
import { readFile } from "node:fs/promises";
import { expectAccessible, PHONE, SETTINGS } from "./access";
import { type App, expect, test } from "./app";
import { fixture } from "./fixtures";
import { blank, KINDS, type PuzzleFile, rows, solutionsOf, spots } from "./kinds";
import { MANY } from "./puzzles";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const SIXTEEN = { size: 16, givens: blank(16) };
/** Large, but with a clash in its last row, so that no key starts a long search. */
const CLASHING = { size: 16, givens: blank(16).with(15, Array(16).fill(9)) };
/** A killer as its link was first released. */
const KILLER_LINK = "v2-4000241b81vano00005k7m";

async function load(app: App, puzzle: PuzzleFile) {
  if (app.page.url() === "about:blank") await app.open();
  await app.paste(JSON.stringify(puzzle));
  await expect(app.page.getByRole("grid")).toHaveAccessibleName(new RegExp(`^${puzzle.size}×`));
}

const verdictAt = (position: number, { length }: string[]) =>
  `Solution ${position.toLocaleString("en-US")} of ${length.toLocaleString("en-US")}`;

const firstTexts = async (app: App, count: number) =>
  (await app.cells.allTextContents()).slice(0, count).join(",");

const clipboard = ({ page }: App) => page.evaluate(() => navigator.clipboard.readText());

const PUZZLE_FILE = "Save the puzzle file";

async function saveBy(app: App, button: string) {
  const started = app.page.waitForEvent("download");
  await (button === PUZZLE_FILE ? app.choose(button) : app.button(button).click());
  return readFile(await (await started).path(), "utf8");
}

for (const [kind, puzzle] of Object.entries(KINDS)) {
  test(`${kind}: steps, jumps and links agree with a plain solver`, async ({
    app,
    page,
    browser,
  }) => {
    const all = solutionsOf(puzzle);
    await load(app, puzzle);
    await expect(app.verdict).toHaveText(verdictAt(1, all));
    await app.expectDigits(all[0]);
    await app.press("n");
    await app.expectDigits(all[1]);
    await app.press("l", "p");
    await app.expectDigits(all.at(-2));
    await app.jump("5");
    await app.expectDigits(all[4]);
    await expect(page).toHaveURL(/#p=v[23]-\w+&n=5$/);

    const elsewhere = await browser.newPage();
    await elsewhere.goto(page.url());
    await expect(elsewhere.getByRole("status")).toHaveText(verdictAt(5, all));
    await expect(elsewhere.getByRole("gridcell")).toHaveText([...all[4]]);
    await elsewhere.close();
  });
}

test("a released link opens whole, and a damaged one leaves the puzzle", async ({ app, page }) => {
  const all = solutionsOf(KINDS.killer);
  await app.open(KILLER_LINK, -2);
  await app.expectDigits(all.at(-2));
  await app.open(MANY);
  await app.open(KILLER_LINK.slice(0, -1));
  await expect(app.notice).toContainText("damaged or cut short");
  await app.expectGivens(MANY);
  await app.paste(new URL(`#p=${KILLER_LINK}&n=3`, page.url()).href);
  await app.expectDigits(all[2]);
});

test("a link stays in the address bar where the solver does not load", async ({ app, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`./#p=${KILLER_LINK}&n=2`);
  await expect(app.verdict).toHaveText("The solver is not running");
  await app.press("1");
  await page.unrouteAll();
  await page.reload();
  await app.expectDigits(solutionsOf(KINDS.killer)[1]);
});

test("saved state keeps rules, even unsound ones, and their history", async ({ app, page }) => {
  const saved = fixture("state-v1-variant");
  await page.addInitScript((text) => localStorage.setItem("lexidoku", text), saved);
  await page.goto("./");
  await expect(app.verdict).toContainText("A region has 5 cells, expected 4: r1c1");
  expect(await app.cellsCalled("conflict")).toEqual([0, 1, 2, 3, 4]);
  await expect(await app.item("Copy a link to this solution")).toBeDisabled();
  await app.press("ArrowRight");
  await page.reload();
  await expect(app.verdict).toContainText("A region has 5 cells");
  await app.press("Control+z");
  await app.expectDigits(solutionsOf({ size: 4, givens: rows("2000 0000 0000 0000") })[2]);
});

test("a cell's name tells its cage and region, and its text is its digit", async ({ app }) => {
  await load(app, {
    ...KINDS.jigsaw,
    cages: [{ sum: 3, cells: spots("10 20") }],
    givens: rows("0000 1000 0000 0000"),
  });
  await expect(app.cells.nth(4)).toHaveAccessibleName(
    "row 2, column 1: given 1, region 3, cage 1 with sum 3",
  );
  await expect(app.cells.nth(4)).toHaveText("1");
});

test("the cursor skips gaps, and no value is past the size", async ({ app, page }) => {
  await load(app, { ...KINDS.twins, givens: blank(6) });
  const expectAt = (place: string) =>
    expect(page.locator("[role=gridcell]:focus")).toHaveAccessibleName(new RegExp(`^${place}:`));
  await page.keyboard.type("12354");
  await expectAt("row 2, column 1");
  expect(await app.cellsCalled("given")).toEqual([0, 1, 2, 3]);
  await app.press("Backspace");
  await expectAt("row 1, column 4");
  await app.press("Enter", "Enter", "Enter", "ArrowDown");
  await expectAt("row 4, column 1");
  await app.press("Enter");
  await expectAt("row 5, column 3");
  await app.press("ArrowLeft");
  await expectAt("row 4, column 6");
  await expect(page.getByLabel("Letters above 9")).toBeHidden();
});

test("values above 9 are typed as two digits, and undone as one", async ({ app, page }) => {
  await load(app, CLASHING);
  await page.keyboard.type("12 1 2 5  10171.316");
  await expect.poll(() => firstTexts(app, 12)).toBe("12,1,2,5,,10,1,7,1,,3,16");
  await app.press("Control+z");
  await expect.poll(() => firstTexts(app, 12)).toBe("12,1,2,5,,10,1,7,1,,3,");
  await app.button("14").click();
  await expect(app.cells.nth(11)).toHaveText("14");
});

test("with letters on, a letter that is a value is typed, and other keys step", async ({
  app,
  page,
}) => {
  await load(app, SIXTEEN);
  await page.getByLabel("Letters above 9").check();
  await expect.poll(() => firstTexts(app, 16)).toBe([..."123456789ABCDEFG"].join(","));
  await expect(app.button("First")).toHaveAttribute("aria-keyshortcuts", "Shift+PageUp");
  await app.press("f", "n");
  await expect(app.cells.first()).toHaveAccessibleName(/given F/);
  await expect(app.verdict).toContainText("Solution 2 of at least");
  await app.press("Shift+PageUp");
  await expect(app.verdict).toContainText("Solution 1 of at least");
  await page.reload();
  await expect(app.cells.first()).toHaveText("F");
});

test("a hopeless count never starts by itself, nor for a link from the end", async ({
  app,
  page,
}) => {
  await app.open(MANY);
  await app.hold("countShare");
  await load(app, SIXTEEN);
  await expect(page.locator("#work")).toContainText(/about \d\.\d × 10.*too many to count/);
  await app.jump("many");
  await expect(page.locator("#position-error")).not.toBeEmpty();
  await app.button("Random").click();
  await expect(page.locator("#position-error")).toContainText("too many");
  await app.press("l", "p");
  await expect(page).toHaveURL(/&n=-2$/);
  const digits = await app.digits();
  expect(await app.held()).toBe(0);
  await page.reload();
  await expect(app.verdict).toContainText("Solution 2 from the end of at least");
  await app.expectDigits(digits);
});

test("a count that was asked for and stopped stays a lower bound", async ({ app, page }) => {
  await load(app, { size: 9, box: null, givens: blank(9) });
  await expect(page.locator("#work")).toContainText("may never finish");
  await app.button("Count exactly").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(app.verdict).toContainText("Solution 1 of at least");
  await expect.poll(() => app.workers("count")).toBe(0);
});

test("a count that started by itself gives up, and one that was asked for does not", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(MANY);
  await app.hold("countShare");
  await load(app, { size: 8, givens: blank(8), cages: [{ sum: 7, cells: spots("00 01") }] });
  await expect(page.locator("#work")).toContainText("Counting…");
  await page.clock.fastForward(11_000);
  await expect(app.verdict).toContainText("of at least");
  await app.button("Count exactly").click();
  await page.clock.fastForward(60_000);
  await expect(page.locator("#work")).toContainText("Counting…");
});

test("a stopped search is no verdict, and can be taken up again", async ({ app, page }) => {
  await app.open(MANY);
  await app.hold("step surveyShare");
  await load(app, CLASHING);
  await app.button("Cancel").click();
  await expect(app.verdict).toHaveText("Stopped without an answer");
  await app.release("whyNone");
  await app.button("Search again").click();
  await expect(app.verdict).toHaveText("No solution");
  await expect(page.locator("#work")).toContainText("Searching for the cause");
  await app.button("Cancel").click();
  await app.release();
  await app.button("Search again").click();
  await expect(page.getByRole("region", { name: "Why" })).toContainText("more than one 9");
});

test("a first solution that takes long is shared among workers", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }),
  );
  const digit = (row: number, column: number) => ((row * 4 + (row >> 2) + column) % 16) + 1;
  const full = blank(16).map((cells, row) => cells.map((_, column) => digit(row, column)));
  await app.open(MANY);
  await app.hold("step");
  await load(app, { size: 16, givens: full.with(0, Array(16).fill(0)) });
  await expect(app.verdict).toHaveText("Unique solution");
  await load(app, CLASHING);
  await expect(app.verdict).toHaveText("No solution");

  // Which of several solutions comes first is still for the stepper to find.
  await app.release("step");
  await load(app, SIXTEEN);
  await expect.poll(() => app.workers("surveyor")).toBeGreaterThan(0);
  await expect.poll(() => app.workers("surveyor")).toBe(0);
  await expect(app.verdict).toHaveText("Solving…");
  await app.release();
  await expect(app.verdict).toContainText("Solution 1 of");
});

test("a long step can be cancelled", async ({ app }) => {
  await load(app, SIXTEEN);
  await expect(app.verdict).toContainText("Solution 1 of");
  await app.hold("step");
  await app.press("l");
  await app.button("Cancel").click();
  await app.release();
  await app.press("n");
  await expect(app.verdict).toContainText("Solution 2 of");
});

test("no solution: the cages at fault are marked, or the rules are blamed", async ({
  app,
  page,
}) => {
  const why = page.getByRole("region", { name: "Why" });
  await load(app, { ...KINDS.killer, givens: rows("0010 0000 0000 0000") });
  await expect(app.verdict).toHaveText("No solution");
  await app.button("Show the conflict").click();
  await expect.poll(() => app.cellsCalled("cage at fault")).toEqual([0, 1]);
  await app.button("Remove 1 at row 1, column 3").click();
  await app.expectDigits(solutionsOf(KINDS.killer)[0]);
  await load(app, { size: 3, box: null, diagonals: true, givens: blank(3) });
  await expect(why).toContainText("The givens are not at fault: check the rules");
});

test("what the page writes, it reads: a solution, the list and the puzzle file", async ({
  app,
  page,
}) => {
  const all = solutionsOf(KINDS.twins);
  await load(app, KINDS.twins);
  await app.press("n", "n");
  await app.expectDigits(all[2]);
  await app.choose("Copy this solution");
  await expect(app.notice).toContainText("copied");
  await app.press("f");
  await app.paste(await clipboard(app));
  await expect(app.notice).toContainText("is solution 3.");

  await app.choose("Download solutions");
  const list = await saveBy(app, "Save the file");
  expect(list.replace(/\D/g, "")).toBe(all.join(""));
  await app.press("Escape");
  await app.choose("Check my output");
  await app.chooseFile("Check a file", "right.txt", list);
  await expect(page.locator("#check-result")).toHaveClass("right");
  await app.chooseFile("Check a file", "wrong.txt", list.replace("4", "3"));
  await expect(page.locator("#check-result")).toHaveClass("wrong");
  await app.press("Escape");
  expect(JSON.parse(await saveBy(app, PUZZLE_FILE))).toMatchObject({
    grids: KINDS.twins.grids,
    givens: KINDS.twins.givens,
  });
});

test("where symbols are in doubt, the page asks", async ({ app, page }) => {
  await app.open(MANY);
  const line = "1A".padEnd(256, ".");
  await app.paste(line);
  await expect(page.getByRole("dialog", { name: "Which symbols?" })).toBeVisible();
  await expectAccessible(app);
  await app.press("Escape");
  await expect(app.notice).toContainText("The grid is unchanged");
  for (const [choice, values] of [
    [/^0 to 9/, "2,11"],
    [/^1 to 9/, "1,10"],
  ] as const) {
    await app.paste(line);
    await app.button(choice).click();
    await expect.poll(() => firstTexts(app, 2)).toBe(values);
  }
});

test("a collection may mix kinds, and Clear keeps the rules at first", async ({ app, page }) => {
  await app.open();
  await app.paste([MANY, JSON.stringify(KINDS.twins)].join("\n"));
  await app.button(/4×4 sudoku of 2 grids, 4 givens several solutions/).click();
  await app.expectDigits(solutionsOf(KINDS.twins)[0]);
  await app.button("Clear").click();
  await expect(app.verdict).toContainText("of 3,456");
  await app.button("Clear").click();
  await app.button("Remove the rules").click();
  await expect(app.cells).toHaveCount(81);
  await expect(page.locator("#board svg")).toHaveCount(0);
});

for (const [name, setting] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(setting);

    test("drawn boards have no violations and no overflow", async ({ app }) => {
      const mixed = {
        ...KINDS.twins,
        ...KINDS.killer,
        givens: blank(6),
        houses: [spots("22 33 44")],
      };
      for (const puzzle of [mixed, { size: 12, givens: blank(12) }]) {
        await load(app, puzzle);
        await app.press("n");
        await expect(app.verdict).toContainText("Solution 2");
        await expectAccessible(app);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a large board zooms, by button or pinch, and follows the cursor", async ({ app, page }) => {
    await load(app, CLASHING);
    const cellWidth = async () => (await app.cells.first().boundingBox())?.width ?? 0;
    const whole = await cellWidth();
    await app.button("Zoom in").tap();
    expect(await cellWidth()).toBeGreaterThan(1.5 * whole);
    await expect(app.cells.nth(15)).not.toBeInViewport();
    await app.cells.first().tap();
    await app.press("End");
    await expect(app.cells.nth(15)).toBeInViewport({ ratio: 0.9 });

    const { y = 0 } = (await page.locator("#view").boundingBox()) ?? {};
    const session = await page.context().newCDPSession(page);
    for (const [type, reach] of [
      ["touchStart", 120],
      ["touchMove", 80],
      ["touchMove", 30],
    ] as const) {
      const touchPoints = [-reach, reach].map((offset) => ({ x: 180 + offset, y: y + 150 }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(cellWidth).toBeCloseTo(whole);
  });
});
