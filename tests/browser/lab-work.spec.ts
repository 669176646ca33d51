// The lab loses no work: not to a stray touch, a resize, a reload, full storage or another tab.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expectAccessible, PHONE } from "./access";
import { expect } from "./app";
import { circulant, dimacs, expectColouring, HARD_EDGES, Lab, numbersIn, test } from "./lab";

const EXAMS = "student,exam\nAnn,Art\nAnn,Latin\nBo,Maths\n";
const MAZE = "S....\n.###.\n.#...\n.#.##\n...E.";

const ring = (vertices: number) => dimacs(vertices, circulant(vertices, [1]));

async function newTab(page: Page, problem: string) {
  const lab = new Lab(await page.context().newPage());
  await lab.open(problem);
  return lab;
}

/** Leaves as a user does, so that the page gets to save. */
async function close({ page }: Lab) {
  await page.goto("about:blank");
  await page.close();
}

async function addVertex(lab: Lab) {
  await lab.unfold("Edit");
  await lab.press("Add a vertex");
}

test.describe("stray touches", () => {
  test.use(PHONE);

  /** Drags a finger over the picture, between points given in shares of its side. */
  async function touch(lab: Lab, from: number[], to: number[], onDown = async () => {}) {
    await lab.picture.scrollIntoViewIfNeeded();
    const session = await lab.page.context().newCDPSession(lab.page);
    const { x = 0, y = 0, width = 0 } = (await lab.picture.boundingBox()) ?? {};
    const at = (share: number) => {
      const [across = 0, down = 0] = from.map((one, axis) => one + ((to[axis] ?? 0) - one) * share);
      return [{ x: x + across * width, y: y + down * width }];
    };
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    await onDown();
    for (const share of [0.25, 0.5, 0.75, 1])
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  test("a swipe scrolls, and changes no picture", async ({ lab, page }) => {
    // With the clock stopped, no delay of the machine can turn a swipe into a held finger.
    await page.clock.install();
    await lab.open("Sudoku");
    await lab.unfold("Edit");
    await page.clock.pauseAt(Date.now() + 3_600_000);
    for (const problem of ["Colouring", "Hamilton", "Knight", "Maze"]) {
      await lab.press(problem);
      await touch(lab, [0.1, 0.3], [0.9, 0.3]);
      await touch(lab, [0.3, 0.95], [0.3, 0.3]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await expect(lab.button("Undo")).toBeDisabled();
    }
  });

  test("a finger that rests and then drags draws walls, in one step of Undo", async ({
    lab,
    page,
  }) => {
    await lab.open("Maze");
    await lab.paste("a maze", "S..\n...\n..E");
    await lab.unfold("Edit");
    const rest = () => expect(page.locator("#cursor")).toContainText("row 1, column 2");
    await touch(lab, [0.5, 0.15], [0.5, 0.85], rest);
    await expect(lab.verdict).toHaveText("No path");
    await lab.press("Undo");
    await lab.expectCount("12 solutions");
  });

  test("a file that was just opened takes no taps", async ({ lab }) => {
    await lab.open("Hamilton");
    await lab.unfold("Edit");
    await lab.paste("a graph", ring(5));
    await lab.picture.tap(await lab.spot(0.5, 0.5));
    await lab.expectCount("1 solution");
  });

  test("a timetable ends only by name, with Undo", async ({ lab, page }) => {
    await lab.open("Colouring");
    await lab.paste("exams", EXAMS);
    await lab.unfold("Edit");
    await lab.picture.tap(await lab.spot(0.5, 0.5));
    await expect(page.locator("#cursor")).toContainText("The exams come from a file");
    for (const key of ["n", "Delete", "Enter", "ArrowLeft", "Enter"]) await lab.picture.press(key);
    await expect(lab.caption).toContainText("3 vertices and 1 edge. Exams");
    await lab.press("Make it a plain graph");
    await expect(lab.notice).toContainText("no timetable to save");
    await lab.press("Undo that");
    await lab.press("Run to the end");
    await expect(lab.verdict).toHaveText("2 slots, the fewest possible");
  });
});

test("whatever removes work says so, and offers Undo", async ({ lab }) => {
  await lab.open("Sudoku");
  await lab.unfold("Edit");
  for (const [problem, remove, words] of [
    ["Sudoku", () => lab.button("Clear").dblclick(), "cleared"],
    ["Colouring", () => lab.button("Clear").dblclick(), "cleared"],
    ["Hamilton", () => lab.press("Remove the vertex"), "removed"],
    ["Maze", () => lab.press("Clear"), "cleared"],
    ["Maze", () => lab.press("Generate"), "replaced"],
    ["Maze", () => lab.enter("Rows", 3), "cut down to 3×9"],
  ] as const) {
    await lab.press(problem);
    const [before] = await lab.drawings();
    await remove();
    await expect(lab.notice).toContainText(words);
    await lab.press("Undo that");
    expect((await lab.drawings())[0]).toBe(before);
  }
});

test("an example leaves a drawn graph under Saved work", async ({ app, lab, page }) => {
  await lab.open("Colouring");
  await addVertex(lab);
  await lab.choose("Example", "Map of Australia");
  await expect(lab.notice).toContainText("Saved work");
  await page.reload();
  await lab.unfold("Saved work");
  await expectAccessible(app);
  await lab.press("Remove 11 vertices and 15 edges");
  await expect(page.locator("#saved")).toBeHidden();
  await lab.press("Undo that");
  await expect(page.locator("#saved")).toBeVisible();
  await page.reload();
  await lab.openSaved("11 vertices and 15 edges");
});

test("shrinking keeps a maze's start and exit apart, and the knight on the board", async ({
  lab,
  page,
}) => {
  await lab.open("Maze");
  await lab.paste("a maze", "...\n...\n.SE");
  await lab.unfold("Edit");
  await lab.enter("Columns", 2);
  expect(await lab.solve()).toMatch(/^3,2 .* 1,1$/);
  await lab.enter("Rows", 1);
  expect(await lab.solve()).toBe("1,2 1,1");
  await lab.enter("Columns", 1);
  await expect(lab.notice).toContainText("two cells");
  await expect(page.getByLabel("Columns")).toHaveValue("2");

  await lab.press("Knight");
  await lab.picture.click(await lab.spot(0.9, 0.9));
  await lab.enter("Columns", 3);
  await expect(lab.notice).toContainText("from e5, which is off the board, to c5");
  await lab.press("Undo that");
  await expect(lab.caption).toContainText("5×5, from e5");
});

test("a reload, or a turn to another problem, keeps the step of Play", async ({ lab, page }) => {
  await lab.open("Sudoku", "9×9, few givens");
  await lab.choose("Search", "Plain backtracking");
  await page.getByLabel("Speed").fill("4");
  for (const leave of [() => page.reload(), () => lab.press("Maze")]) {
    const start = await lab.figure("nodes");
    await lab.button("Play").click();
    await expect.poll(() => lab.figure("nodes")).toBeGreaterThan(start + 5);
    const seen = await lab.figure("nodes");
    await leave();
    await lab.press("Sudoku");
    await expect(lab.verdict).toHaveText("Paused");
    expect(await lab.figure("nodes")).toBeGreaterThanOrEqual(seen);
  }
});

test("the best so far is shown and saved after Pause, and after a reload with no replay", async ({
  app,
  lab,
  page,
}) => {
  const best = page.locator("#best-text");
  await lab.open("Colouring");
  await lab.upload("a graph", "hard.col", Buffer.from(dimacs(127, HARD_EDGES)));
  await expect(lab.caption).toContainText("127 vertices");
  await lab.choose("Search", "Plain backtracking");
  await lab.button("Run to the end").click();
  await expect(best).toContainText("The best so far");
  await lab.press("Pause");
  await expect(page.getByLabel("Show it in the picture")).toBeChecked();
  const [answer, words] = [await lab.answer(), await best.innerText()];
  expectColouring(answer, HARD_EDGES, numbersIn(words)[0] ?? 0);

  await page.addInitScript("control.holding = 'advance'");
  await page.reload();
  await expect(best).toHaveText(words);
  await lab.unfold("The answer as text");
  expect(`${await lab.download("Save the answer")}`).toBe(`${answer}\n`);
  await app.release();
  await expect(lab.verdict).toHaveText("Paused");
});

test("an instance too large for Web Storage is kept, with the others", async ({ lab, page }) => {
  const distances = Array.from({ length: 30 }, (_, at) => at + 1);
  await lab.open("Hamilton");
  await lab.upload("a graph", "big.col", Buffer.from(dimacs(20_000, circulant(20_000, distances))));
  await expect(lab.caption).toContainText("600,000 edges");
  await lab.press("Maze");
  await lab.paste("a maze", MAZE);
  await page.reload();
  await expect(lab.caption).toContainText("5×5");
  await lab.press("Hamilton");
  await expect(lab.caption).toContainText("600,000 edges");
});

test("an instance that storage refuses is named, and the others are kept", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.vertices > 20) throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await lab.open("Hamilton");
  await lab.paste("a graph", ring(30));
  await expect(lab.notice).toContainText("The Hamilton instance could not be saved");
  await lab.press("Maze");
  await lab.paste("a maze", MAZE);
  await expect(page.locator("#unsaved")).toContainText("The Hamilton instance");
  await page.reload();
  await expect(lab.caption).toContainText("5×5");
});

test("with storage forbidden, the lab works and says what it cannot keep", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await lab.open("Maze");
  await lab.paste("a maze", MAZE);
  await expect(page.locator("#unsaved")).toContainText("The Maze instance could not be saved");
  await lab.expectCount("2 solutions");
});

test.describe("two tabs", () => {
  test("an older tab that only watches erases nothing as it closes", async ({ page }) => {
    const [older, newer] = [await newTab(page, "Maze"), await newTab(page, "Maze")];
    await newer.paste("a maze", MAZE);
    await newer.unfold("How it searches");
    await newer.enter("Seed", 9);
    await close(newer);
    await older.press("Step");
    await close(older);
    const next = await newTab(page, "Maze");
    await expect(next.caption).toContainText("5×5");
    await expect(next.page.getByLabel("Seed")).toHaveValue("9");
  });

  for (const order of ["first", "last"]) {
    test(`keep all that each has edited, with the older closed ${order}`, async ({ page }) => {
      const [older, newer] = [await newTab(page, "Maze"), await newTab(page, "Hamilton")];
      await older.paste("a maze", MAZE);
      await newer.paste("a graph", ring(4));
      for (const [lab, vertices] of [
        [older, 5],
        [newer, 6],
      ] as const) {
        await lab.press("Colouring");
        await lab.paste("a graph", ring(vertices));
      }
      await older.page.reload();
      await expect(older.caption).toContainText("5 vertices");
      for (const lab of order === "first" ? [older, newer] : [newer, older]) await close(lab);

      const next = await newTab(page, "Colouring");
      await expect(next.caption).toContainText("6 vertices");
      await next.openSaved("5 vertices and 5 edges");
      await next.press("Maze");
      await expect(next.caption).toContainText("5×5");
      await next.press("Hamilton");
      await expect(next.caption).toContainText("4 vertices");
    });
  }

  test("a duplicated tab edits a copy, and a reloaded one goes on with its own", async ({
    lab,
    page,
  }) => {
    await lab.open("Colouring");
    await addVertex(lab);
    // A window that a page opens gets a copy of its session's storage, as a duplicate does.
    const opening = page.waitForEvent("popup");
    await page.evaluate(() => void window.open(location.href));
    const copy = new Lab(await opening);
    await expect(copy.caption).toContainText("11 vertices");
    for (let more = 0; more < 3; more++) await addVertex(copy);
    await close(copy);
    await page.reload();
    await addVertex(lab);
    await expect(lab.caption).toContainText("12 vertices");
    await page.reload();
    await expect(page.locator("#saved-title")).toHaveText("Saved work (1)");
    await lab.openSaved("14 vertices and 15 edges");
  });
});

test.describe("saved work of version 1", () => {
  const saved = () => readFile(new URL("lab-v1.json", import.meta.url), "utf8");
  /** At every load, as a tab of that version would write it again. */
  const store = (page: Page, work: string) =>
    page.addInitScript((work) => {
      for (const storage of [localStorage, sessionStorage]) storage.setItem("lexidoku-lab", work);
    }, work);

  test("opens whole, and only once", async ({ lab, page }) => {
    await store(page, await saved());
    await page.goto("./lab.html");
    await expect(lab.sentence).toContainText("Step 2. Try slot 1 for Art.");
    await expect(page.getByLabel("Seed")).toHaveValue("7");
    await expect(page.locator("#reading")).toContainText("1 student");
    await lab.press("Run to the end");
    await page.reload();
    await expect(page.getByRole("table", { name: "Timetable" })).toContainText("Latin (1 student)");
    for (const [problem, count] of [
      ["Colouring", "2 solutions"],
      // A twelfth of the 288 grids begin with 1 and 2.
      ["Sudoku", "24 solutions"],
      ["Hamilton", "6 solutions"],
      ["Knight", "16 solutions"],
      ["Maze", "2 solutions"],
    ] as const) {
      await lab.press(problem);
      await lab.expectCount(count);
      await expect(page.locator("#saved")).toBeHidden();
    }
  });

  test("keeps a timetable's graph that its file no longer gives, and says so", async ({
    lab,
    page,
  }) => {
    await store(page, (await saved()).replace("Ann,Latin", "Ann,Latin\\nAnn,Maths"));
    await page.goto("./lab.html");
    await expect(lab.caption).toContainText("2 vertices");
    await expect(page.locator("#reading")).toContainText("may not be those of the file");
    await lab.press("Change the columns…");
    await expect(lab.caption).toContainText("3 vertices and 3 edges");
  });

  test("is set aside where it is damaged", async ({ lab, page }) => {
    await store(page, '{"version":1,"pages":{}}');
    await lab.open("Maze");
    await expect(lab.verdict).toHaveText("Ready to search");
  });
});
