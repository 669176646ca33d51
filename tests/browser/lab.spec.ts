// The backtracking lab: its five problems, their editors, and watching a search.
import { expectAccessible, PHONE, SETTINGS } from "./access";
import { expect } from "./app";
import {
  circulant,
  dimacs,
  type Edge,
  expectColouring,
  expectEscape,
  expectSudoku,
  expectTour,
  expectWalk,
  HARD_EDGES,
  numbersIn,
  test,
} from "./lab";

const GENTLE = ".........6...1..47.4.6.3915.8...2.9..9143625..5.8...3.4352.1.8.96..4...3.........";

test.describe("from the main page", () => {
  // The service worker stores the whole site for use offline, once the page is done.
  test.use({ serviceWorkers: "block" });

  test("nothing of the lab loads until its link is followed, with the puzzle", async ({
    app,
    lab,
    page,
  }) => {
    const fetched: string[] = [];
    page.context().on("request", (request) => fetched.push(request.url()));
    const ofTheLab = () => fetched.filter((url) => /\/lab[-.]/.test(url));
    await app.open(GENTLE);
    expect(ofTheLab()).toEqual([]);
    const link = await app.item("Backtracking lab");
    await expect(link).toHaveAttribute("href", /#p=/);
    await link.click();
    await expect(page.locator("#caption")).toContainText("33 givens");
    expectSudoku(await lab.solve(), GENTLE);
    expect(ofTheLab().filter((url) => url.endsWith(".wasm"))).not.toEqual([]);
  });

  test("pencil marks outlast an edit of another cell", async ({ lab, page }) => {
    // The first two cells may hold nothing, and the others anything.
    await page.goto(`./lab.html#p=${GENTLE}&c=0000${"fv".repeat(79)}`);
    const caption = page.locator("#caption");
    await expect(caption).toContainText("pencil marks");
    await lab.unfold("Edit");
    await lab.picture.click(await lab.spot(0.05, 0.16));
    await page.keyboard.press("Delete");
    await expect(caption).toContainText("32 givens");
    await lab.expectCount("0 solutions");
    await lab.press("Undo");
    await lab.picture.click(await lab.spot(0.05, 0.05));
    for (const key of ["Delete", "ArrowRight", "Delete"]) await page.keyboard.press(key);
    await expect(caption).not.toContainText("pencil marks");
    expectSudoku(await lab.solve(), GENTLE);
  });

  test("a damaged link is refused", async ({ lab, page }) => {
    await page.goto("./lab.html#p=123");
    await expect(page.getByRole("alert")).toContainText("3 cells, expected 81");
    await expect(lab.verdict).toHaveText("Ready to search");
  });
});

test("sudoku: solutions are stepped through, counted and edited", async ({ lab, page }) => {
  await lab.open("Sudoku", "4×4, several solutions");
  const first = await lab.solve();
  await lab.press("Next solution");
  await expect(lab.verdict).toHaveText("Solution 2");
  const second = await lab.answer();
  for (const answer of [first, second]) expectSudoku(answer, "1......2.3......");
  expect(second > first).toBe(true);
  await lab.press("Previous solution");
  expect(await lab.answer()).toBe(first);

  await lab.unfold("Edit");
  await lab.press("Clear");
  await lab.expectCount("288 solutions");
  await lab.picture.click(await lab.spot(0.1, 0.1));
  for (const key of ["1", "ArrowRight", "1"]) await page.keyboard.press(key);
  await expect(lab.verdict).toHaveText("No solution");
  await expect(lab.reason).toHaveText("The givens clash in row 1.");
  await lab.press("Undo");
  await lab.expectCount("72 solutions");
});

test("the examples are what their titles say", async ({ lab }) => {
  await lab.open("Sudoku");
  for (const [problem, example, verdict] of [
    ["Sudoku", "6×6", "Solution 1"],
    ["Sudoku", "9×9, no solution", "No solution"],
    ["Colouring", "Grötzsch graph", "4 colours, the fewest possible"],
    ["Hamilton", "Streets, 6×6", "Solution 1"],
    ["Maze", "Right and down", "Solution 1"],
    ["Maze", "Walled in", "No path"],
  ] as const) {
    await lab.press(problem);
    await lab.choose("Example", example);
    await lab.press("Run to the end");
    await expect(lab.verdict).toHaveText(verdict);
  }
});

test("colouring: the map of Australia has its textbook count", async ({ lab }) => {
  await lab.open("Colouring", "Map of Australia");
  await lab.expectCount("18 solutions");
});

test("colouring: the fewest colours, with their bound, and none with fewer", async ({ lab }) => {
  const edges = circulant(11, [1, 2]);
  await lab.open("Colouring");
  await lab.paste("a graph", dimacs(11, edges));
  // A colour can be on at most three of the eleven vertices.
  expectColouring(await lab.solve(), edges, 4);
  await expect(lab.verdict).toHaveText("4 colours, the fewest possible");
  await expect(lab.reason).toContainText("a clique of 3");
  await lab.choose("Find", "K colours");
  await expect(lab.verdict).toHaveText("Ready to search");
  await lab.press("Run to the end");
  await expect(lab.verdict).toHaveText("No solution with 3 colours");
});

test("colouring: a graph is drawn by mouse and keyboard, and kept", async ({ lab, page }) => {
  await lab.open("Colouring");
  await lab.unfold("Edit");
  await lab.press("Clear");
  for (const x of [0.2, 0.8, 0.2, 0.8]) await lab.picture.click(await lab.spot(x, 0.2));
  await lab.expectCount("6 solutions");
  await lab.picture.focus();
  for (const key of ["n", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#cursor")).toHaveText("Vertex 2, joined to 1, 3");
  await page.reload();
  await lab.expectCount("12 solutions");
});

test("colouring: bad text names its line, and loses nothing", async ({ lab, page }) => {
  await lab.open("Colouring");
  await lab.offer("a graph", "p edge 3 2\ne 1 2\ne 2 9\n");
  await expect(page.locator("#paste-error")).toContainText("Line 3");
  await lab.press("Cancel");
  await lab.expectCount("120 solutions");
  await lab.paste("a graph", "p edge 3 2\ne 1 2\ne 2 2\n");
  await expect(page.getByRole("alert")).toHaveText("Line 3: a self-loop is ignored.");
});

test("Hamilton: the Petersen graph has paths but no cycle", async ({ lab }) => {
  await lab.open("Hamilton");
  await lab.expectCount("30 solutions");
  await lab.choose("Example", "Petersen graph");
  await lab.press("Run to the end");
  await expect(lab.verdict).toHaveText("No Hamiltonian cycle");
  await lab.choose("Find", "A path");
  await lab.expectCount("240 solutions");
});

test("Hamilton: a cycle through a large .hcp file uses its fixed edge", async ({ lab, page }) => {
  const edges = circulant(3000, [1, 2]);
  const head =
    "NAME : ring\nTYPE : HCP\nDIMENSION : 3000\nEDGE_DATA_FORMAT : EDGE_LIST\nEDGE_DATA_SECTION\n";
  const hcp = `${head}${edges.map((edge) => `${edge.join(" ")}\n`).join("")}-1\nFIXED_EDGES :\n5 7\n-1\nEOF\n`;
  await lab.open("Hamilton");
  await lab.upload("a graph", "ring.hcp", Buffer.from(hcp));
  await expect(page.locator("#caption")).toContainText("3,000 vertices");
  const cycle = numbersIn(await lab.solve());
  const joined = new Set(edges.flatMap(([from, to]) => [`${from} ${to}`, `${to} ${from}`]));
  expect(cycle).toHaveLength(3000);
  expectWalk(cycle, (one, other) => joined.has(`${one} ${other}`), true);
  expect(Math.abs(cycle.indexOf(5) - cycle.indexOf(7))).toBe(1);
});

test("knight: tours, a published count, and theorems at once", async ({ lab }) => {
  await lab.open("Knight");
  expectTour(await lab.solve(), 5, 5, false);
  await lab.expectCount("304 solutions");
  await lab.unfold("Edit");
  await lab.picture.click(await lab.spot(0.3, 0.1));
  await expect(lab.verdict).toHaveText("No tour");
  await expect(lab.reason).toContainText("parity");
  await lab.choose("Example", "4×8, closed");
  await expect(lab.reason).toContainText("Schwenk");
  await lab.enter("Rows", 6);
  await lab.choose("Search", "The fastest");
  expectTour(await lab.solve(), 6, 8, true);
  await lab.choose("Example", "100×100");
  expectTour(await lab.solve(), 100, 100, false);
});

test("maze: any path, the shortest, all, and none", async ({ lab, page }) => {
  const maze = ["S....", ".###.", ".#...", ".#.##", "...E."];
  await lab.open("Maze");
  await lab.paste("a maze", maze.join("\n"));
  expect(expectEscape(await lab.solve(), maze)).toBe(11);
  await lab.expectCount("2 solutions");
  await lab.choose("Find", "Shortest path");
  expect(expectEscape(await lab.solve(), maze)).toBe(7);
  await expect(lab.verdict).toHaveText("7 moves, the fewest possible");
  await lab.choose("Moves", "Right and down");
  await lab.unfold("Edit");
  await lab.picture.focus();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(lab.verdict).toHaveText("No path");
});

test("maze: 1,000 by 1,000 is generated and solved", async ({ lab, page }) => {
  await lab.open("Maze", "1,000×1,000, shortest");
  await expect(page.locator("#caption")).toContainText("1,000×1,000");
  const cells = (await lab.solve()).split(" ").map((cell) => numbersIn(cell) as Edge);
  expectWalk(cells, ([a, b], [c, d]) => Math.abs(a - c) + Math.abs(b - d) === 1);
  expect(`${cells[0]} ${cells.at(-1)}`).toBe("1,1 1000,1000");
  await expect(lab.verdict).toContainText(`${(cells.length - 1).toLocaleString("en-US")} moves`);
});

test("a step back undoes a step, and a reload keeps the place", async ({ lab, page }) => {
  await lab.open("Colouring");
  await lab.press("Step");
  const before = await lab.drawings();
  await lab.press("Step");
  await expect(lab.sentence).toHaveText("Step 2. Try colour 1 for vertex 1. Ruled out: 3 options.");
  const after = await lab.drawings();
  expect(after.filter((drawing) => before.includes(drawing))).toEqual([]);
  await page.reload();
  await expect(lab.sentence).toContainText("Step 2.");
  expect([await lab.figure("nodes"), await lab.figure("prunings")]).toEqual([1, 3]);
  await lab.press("Step back");
  expect(await lab.drawings()).toEqual(before);
});

test("play pauses, and halts at a solution", async ({ lab, page }) => {
  await lab.open("Sudoku", "9×9, gentle");
  await lab.button("Play").click();
  await expect(lab.sentence).toContainText("Try");
  await lab.press("Pause");
  await expect(lab.verdict).toHaveText("Paused");
  await page.getByLabel("Speed").press("End");
  await lab.press("Play");
  await expect(lab.verdict).toHaveText("Solution 1");
  expectSudoku(await lab.answer(), GENTLE);
});

test("a long run keeps a bounded tree, and can still step back", async ({ lab, page }) => {
  await lab.open("Sudoku", "9×9, few givens");
  await lab.choose("Search", "Plain backtracking");
  await lab.press("Run to the end");
  expect(await lab.figure("nodes")).toBeGreaterThan(10_000);
  await expect(page.locator("#tree-caption")).toContainText("The latest 300 nodes");
  const [last = 0] = numbersIn((await lab.sentence.innerText()).replaceAll(",", ""));
  for (let step = 0; step < 2; step++) await lab.press("Step back");
  await expect(lab.sentence).toContainText(`Step ${(last - 2).toLocaleString("en-US")}.`);
});

test("the time limit gives the best so far with its bound, and never says none", async ({
  lab,
  page,
}) => {
  await lab.open("Colouring");
  await lab.upload("a graph", "ring.col", Buffer.from(dimacs(127, HARD_EDGES)));
  await expect(page.locator("#caption")).toContainText("127 vertices");
  await lab.choose("Search", "Plain backtracking");
  await lab.unfold("How it searches");
  await lab.enter("Time limit in seconds", 1);
  const answer = await lab.solve();
  await expect(lab.verdict).toHaveText("Stopped at the time limit");
  const [best = 0, least = 0] = numbersIn(await lab.reason.innerText());
  expectColouring(answer, HARD_EDGES, best);
  expect(least).toBeLessThan(best);
  await lab.button("Count all").click();
  await expect(page.locator("#count-text")).toContainText("Stopped at the time limit");
});

test("no option, and no number of workers, changes a count", async ({ lab, page }) => {
  await lab.open("Colouring");
  await lab.unfold("How it searches");
  await lab.enter("Workers for counting", 3);
  const switches = await page.locator("#settings select").all();
  expect(switches).toHaveLength(6);
  for (const select of switches) {
    for (const label of await select.locator("option").allTextContents()) {
      await select.selectOption({ label });
      await lab.expectCount("120 solutions");
      await expect(select).toHaveAccessibleDescription(/\w+\.$/);
    }
  }
});

test("a race takes the nodes that each search takes alone", async ({ lab, page }) => {
  await lab.open("Sudoku", "9×9, gentle");
  const nodes = [];
  for (const search of ["Plain backtracking", "Good ordering too"]) {
    await lab.choose("Search", search);
    await lab.press("Run to the end");
    nodes.unshift((await lab.figure("nodes")).toLocaleString("en-US"));
  }
  expect(nodes[0]).not.toBe(nodes[1]);
  await lab.unfold("Race two settings");
  await lab.press("Start the race");
  await expect(page.locator("#race-text")).toHaveText(
    `Good ordering too (yours): ${nodes[0]} nodes. Plain backtracking (rival): ${nodes[1]} nodes.`,
  );
  await expect(page.getByRole("row", { name: "Nodes" }).getByRole("cell")).toHaveText(nodes);
  await expect(page.locator("#chart")).toBeVisible();
});

test("with reduced motion, a run leaves the pictures still", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open("Knight", "Chessboard");
  await lab.choose("Find", "A closed tour");
  await lab.choose("Search", "Plain backtracking");
  const before = await lab.drawings();
  await lab.button("Run to the end").click();
  await expect.poll(() => lab.figure("nodes")).toBeGreaterThan(0);
  expect(await lab.drawings()).toEqual(before);
  await lab.press("Pause");
  expect(await lab.drawings()).not.toEqual(before);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a graph is drawn", async ({ lab }) => {
    await lab.open("Colouring");
    await lab.unfold("Edit");
    await lab.press("Clear");
    for (const y of [0.3, 0.7, 0.3, 0.7]) await lab.picture.tap(await lab.spot(0.5, y));
    await lab.expectCount("6 solutions");
  });
});

for (const [name, setting] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(setting);

    test("the lab has no violations and no overflow", async ({ app, lab, page }) => {
      await lab.open("Colouring", "Exam timetable");
      await expect(page.locator("#caption")).toContainText("Exams");
      await lab.solve();
      for (const title of ["Edit", "How it searches", "Race"]) await lab.unfold(title);
      await lab.press("Start the race");
      await expect(page.locator("#race-text")).toContainText("(rival)");
      await expectAccessible(app);
      for (const problem of ["Sudoku", "Maze"]) {
        await lab.press(problem);
        await expectAccessible(app);
      }
    });
  });
}
