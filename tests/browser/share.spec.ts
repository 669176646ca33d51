// A puzzle's caption, and every way of taking it elsewhere.
import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./access";
import { type App, expect, test } from "./app";
import { solutionsOf } from "./kinds";
import { EASY } from "./player";
import { MANY, MANY_SOLUTIONS, TYPO } from "./puzzles";

const CAPTION = {
  Title: "<b>Tom & Jerry's</b> 100%",
  Author: "Zoë +1",
  "Rules text": "Normal rules apply.\n#p=1&n=2 is no link.",
};

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(app: App, name: string) {
  await app.page.evaluate(() => navigator.clipboard.writeText(""));
  await app.choose(name);
  const read = () => app.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

async function saved(app: App, name: string) {
  const download = app.page.waitForEvent("download");
  await app.choose(name);
  return readFile(await (await download).path());
}

async function expectCaption({ page }: App) {
  const texts = () =>
    page.locator("#sheet-title, #sheet-author, #sheet-description").allTextContents();
  await expect.poll(texts).toEqual([CAPTION.Title, `by ${CAPTION.Author}`, CAPTION["Rules text"]]);
}

const rowsOf = (line: string) =>
  line.match(/.{9}/g)?.map((row) => [...row].map((digit) => Number(digit) || 0)) ?? [];

/** As the judge prints a grid. */
const ruled = (line: string) =>
  `${line
    .replaceAll(".", "0")
    .match(/.{27}/g)
    ?.map((band) =>
      band.replace(/(.)(.)(.)(.)(.)(.)(.)(.)(.)/g, "$1 $2 $3 | $4 $5 $6 | $7 $8 $9\n"),
    )
    .join(`${"-".repeat(21)}\n`)}`;

test("a caption outlives edits, and arrives whole by file, link and print", async ({
  app,
  page,
}) => {
  await page.goto(`./#p=${EASY.line}&m=set`);
  await app.choose("Title, author and rules text");
  for (const [label, text] of Object.entries(CAPTION)) {
    await page.getByRole("textbox", { name: label, exact: true }).fill(text);
  }
  await expectAccessible(app);
  await app.press("Escape");
  await app.cell(1, 1).click();
  await page.keyboard.type(EASY.solution.slice(0, 9));
  await page.reload();
  await expectCaption(app);
  const file = await saved(app, "Save the puzzle file");
  const link = await copied(app, "Copy a link to play");

  const arrivals = [
    () => app.chooseFile("Open a file", "puzzle.json", file),
    () => app.paste(`Try this: ${link}.`),
    () => app.chooseFile("Open a file", "two.txt", `${link}\n${MANY}\n`),
    () => page.goto("about:blank").then(() => page.goto(link)),
  ];
  for (const arrive of arrivals) {
    await app.choose("Empty grid");
    await expect(page.locator("#sheet-title")).toBeEmpty();
    await arrive();
    await expectCaption(app);
  }
  await expect(app.button("Hint")).toBeEnabled();
  await app.expectDigits(EASY.solution.slice(0, 9) + EASY.line.slice(9));
  await page.emulateMedia({ media: "print" });
  for (const id of ["title", "author", "description"])
    await expect(page.locator(`#sheet-${id}`)).toBeVisible();
});

test("the puzzle is copied as a line, as judge input, or whole", async ({ app }) => {
  await app.open(MANY);
  expect(await copied(app, "Copy the puzzle as text")).toBe(MANY);
  expect(await copied(app, "Copy as judge input")).toBe(ruled(MANY));
  await app.example("Anti-knight");
  await expect(app.verdict).toHaveText("Unique solution");
  expect(JSON.parse(await copied(app, "Copy the puzzle as text")).rules).toEqual([
    { rule: "anti-knight" },
  ]);
  await expect(await app.item("Copy as judge input")).toBeDisabled();
});

test("a picture shows what the board shows", async ({ app, page }) => {
  const digitsIn = (svg: Buffer) =>
    [...`${svg}`.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit).join("");
  await app.open(MANY, 7);
  await app.expectDigits(MANY_SOLUTIONS[6]);
  expect(digitsIn(await saved(app, "Save a picture (SVG)"))).toBe(MANY_SOLUTIONS[6]);
  await page.getByLabel("Hide the answer").check();
  expect(digitsIn(await saved(app, "Save a picture (SVG)"))).toBe(MANY.replaceAll(".", ""));

  const png = await saved(app, "Save a picture (PNG)");
  const inked = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const side = image.width / 9.2;
      const middleOf = (cell: number) =>
        context?.getImageData(
          ((cell % 9) + 0.4) * side,
          (Math.floor(cell / 9) + 0.4) * side,
          0.4 * side,
          0.4 * side,
        );
      return Array.from({ length: 81 }, (_, cell) =>
        middleOf(cell)?.data.some((value) => value < 100),
      );
    },
    [...png],
  );
  expect(inked).toEqual([...MANY].map((cell) => cell !== "."));
});

test("test cases come with their outputs", async ({ app }) => {
  await app.open();
  const files = unzipSync(await saved(app, "Download test cases"));
  const kinds = { none: [0, 0], one: [1, 1], few: [2, 12], many: [500, 5000], slow: [1, 1] };
  expect(Object.keys(files)).toHaveLength(21);
  for (const [kind, [fewest, most]] of Object.entries(kinds)) {
    const [input, output] = ["in", "out"].map((ending) => strFromU8(files[`${kind}-2.${ending}`]));
    const givens = input.replace(/\D/g, "");
    const grids = output.replace(/\D/g, "").match(/.{81}/g) ?? [];
    expect(input).toBe(ruled(givens));
    expect(output).toBe(grids.map((grid) => `${ruled(grid)}\n`).join("") || "-1\n");
    expect(grids.length >= fewest && grids.length <= most, `${kind}: ${grids.length}`).toBe(true);
    expect(grids).toEqual([...new Set(grids)].sort());
    // The native tests count them. Here each must keep its givens, and the ends the rules.
    expect(grids.every((grid) => new RegExp(givens.replaceAll("0", ".")).test(grid))).toBe(true);
    for (const grid of [...grids.slice(0, 1), ...grids.slice(-1)]) {
      expect(solutionsOf({ size: 9, box: [3, 3], givens: rowsOf(grid) })).toEqual([grid]);
    }
  }
});

async function printWorksheet({ page }: App, perPage: number, pages: number) {
  await page.getByLabel("Puzzles a page").selectOption(`${perPage}`);
  await page.getByLabel("Pages", { exact: true }).selectOption(`${pages}`);
  const printed = page.evaluate(
    () => new Promise((resolve) => Object.assign(window, { print: resolve })),
  );
  await page.getByRole("dialog").getByRole("button", { name: "Print" }).click();
  await printed;
  await expect(page.getByRole("dialog")).toContainText(/puzzles? on \d+ pages/);
  const grids = await page
    .locator("#worksheet-pages section")
    .evaluateAll((sections) =>
      sections.map((section) => [...section.querySelectorAll("svg")].map((svg) => svg.textContent)),
    );
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(grids.length);
  }
  return grids;
}

test("a worksheet has new puzzles, and their answers on later pages", async ({ app }) => {
  await app.open();
  await app.choose("Worksheets");
  await expectAccessible(app);
  for (const [perPage, lengths] of [
    [1, [1, 1, 2]],
    [6, [6, 6, 6, 6]],
  ] as const) {
    const pages = await printWorksheet(app, perPage, 2);
    expect(pages.map((grids) => grids.length)).toEqual(lengths);
    const [puzzles, answers] = [pages.slice(0, 2).flat(), pages.slice(2).flat()];
    expect(new Set(puzzles).size).toBe(2 * perPage);
    for (const [at, answer] of answers.entries()) {
      expect(answer).toMatch(new RegExp([...`${puzzles[at]}`].join(".*?")));
      expect(solutionsOf({ size: 9, box: [3, 3], givens: rowsOf(`${answer}`) })).toHaveLength(1);
    }
  }
});

test("or those of a collection, and says which have no single answer", async ({ app, page }) => {
  await app.open();
  await app.paste([EASY.line, MANY, TYPO].join("\n"));
  await app.expectGivens(EASY.line);
  await app.choose("Worksheets");
  const given = [EASY.line, MANY, TYPO].map((line) => line.replaceAll(".", ""));
  expect(await printWorksheet(app, 4, 3)).toEqual([
    given,
    [EASY.solution, MANY_SOLUTIONS[0], given[2]],
  ]);
  await expect(page.locator("#worksheet-pages section").last()).toContainText(
    /several solutions.*No solution/s,
  );
});

test("a caption is a step for Undo, and nothing drops it without a word", async ({ app, page }) => {
  const title = page.locator("#sheet-title");
  await app.open(MANY);
  await app.press("Delete");
  await app.choose("Title, author and rules text");
  await page.getByRole("textbox", { name: "Title" }).pressSequentially("Mine");
  await app.press("Enter");
  await app.button("Undo").click();
  await expect(title).toBeEmpty();
  await app.expectGivens(`.${MANY.slice(1)}`);
  await app.button("Redo").click();
  await page.goto(`./#p=.${MANY.slice(1)}&t=Older&n=1`);
  await expect(title).toHaveText("Older");
  await app.button("Undo this change").click();
  await app.button("Clear").click();
  await app.button("Clear").click();
  await expect(title).toHaveText("Mine");
});
