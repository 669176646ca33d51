// Pasted text that is not a puzzle to open: links in sentences, solutions, positions.
import { expect, test } from "./app";
import { KINDS, solutionsOf } from "./kinds";
import { asGrid, BILLIONS, MANY, MANY_SOLUTIONS, UNIQUE } from "./puzzles";

test("a link keeps its position wherever it stands", async ({ app }) => {
  await app.open();
  const settings = [
    "Look at LINK and tell me by 5 June.",
    "LINK.",
    "(LINK)",
    "“LINK”, she said",
    "'LINK'",
    "<LINK>",
    "**LINK**",
    "Hello,\n\nis it LINK?\n\nSee https://example.org/about",
    "[LINK](LINK)",
    "见LINK。",
  ];
  for (const [index, setting] of settings.entries()) {
    await app.paste(setting.replaceAll("LINK", `https://example.org/#p=${MANY}&n=${index + 2}`));
    await expect(app.verdict, setting).toHaveText(`Solution ${index + 2} of 2,770`);
  }
  await app.paste(`<a href="https://example.org/#p=${MANY}&amp;n=1,613">here</a>`);
  await expect(app.verdict).toHaveText("Solution 1,613 of 2,770");
  await app.paste(`Without a position: https://example.org/#p=${UNIQUE.line}.`);
  await app.expectGivens(UNIQUE.line);
});

test("a link beside another puzzle, or with a comment, loses neither", async ({ app, page }) => {
  await app.open();
  const link = `https://example.org/#p=${MANY}&n=2`;
  await app.paste(`${link} # Monday`);
  await expect(page.locator("#sheet-title")).toHaveText("Monday");
  await app.paste(JSON.stringify({ ...KINDS.twins, source: link }));
  await expect(app.cells).toHaveCount(28);
  await app.paste(`${link}\n${asGrid(UNIQUE.line)}`);
  await expect(page.locator("#collection-summary")).toContainText("2 puzzles");
});

test("any number of the puzzle's solutions leave it on the board", async ({ app, page }) => {
  await app.open(MANY);
  const lists = [
    ["9", MANY_SOLUTIONS.slice(8, 10).join("\n")],
    ["5", [MANY, UNIQUE.solution, MANY_SOLUTIONS[4]].map(asGrid).join("")],
    ["1", MANY_SOLUTIONS.map(asGrid).join("")],
  ];
  for (const [position, list] of lists) {
    await app.paste(list);
    await expect(app.verdict).toHaveText(`Solution ${position} of 2,770`);
    await app.expectGivens(MANY);
  }
  await app.button("Check the list").click();
  await expect(page.getByRole("dialog")).toContainText("Right: all 2,770 solutions, in order.");
  await app.press("Escape");

  await app.paste(`${UNIQUE.solution}\n${BILLIONS.solution}`);
  await expect(app.notice).toContainText("not solutions of this puzzle");
  await app.expectGivens(MANY);
  await app.button("Open them as puzzles").click();
  await app.expectGivens(UNIQUE.solution);
});

test("so do a variant's", async ({ app }) => {
  await app.open();
  await app.paste(JSON.stringify(KINDS.jigsaw));
  await expect(app.verdict).toHaveText(/^Solution 1 of \d+$/);
  const all = solutionsOf(KINDS.jigsaw);
  await app.paste(all.slice(3, 6).join("\n"));
  await expect(app.verdict).toHaveText(`Solution 4 of ${all.length}`);
  await app.paste(
    all
      .slice(1, 3)
      .map((grid) => `${grid.match(/..../g)?.join("\n")}\n`)
      .join("\n"),
  );
  await expect(app.verdict).toHaveText(`Solution 2 of ${all.length}`);
});

test("a pasted number is a position", async ({ app }) => {
  await app.open(MANY);
  await app.paste(" 1,613\n");
  await app.expectDigits(MANY_SOLUTIONS[1612]);
  await app.open("123".padEnd(81, "."));
  await expect(app.verdict).toHaveText(/^Solution 1 of [\d,]+$/);
  await app.paste("1234341221434321");
  await expect(app.verdict).toHaveText(/^Solution 1,234,341,221,434,321 of/);
  await app.expectGivens("123");
  await app.button("Open it as a 4×4 puzzle").click();
  await expect(app.cells).toHaveCount(16);
});

test("a short text that reads as a tiny puzzle by chance replaces nothing", async ({ app }) => {
  await app.open(MANY, 3);
  await expect(app.verdict).toHaveText("Solution 3 of 2,770");
  const texts = ["1000000000000000", "0000000012341234", "4111 1111 1111 1111", "1".repeat(36)];
  for (const text of [...texts, "5335652596123456", "2001\n2002\n2003\n2004"]) {
    await app.paste(text);
    await expect(app.notice, text).toContainText("The grid is unchanged");
    await app.expectDigits(MANY_SOLUTIONS[2]);
    await app.button("Dismiss").click();
  }
  await app.paste("12.434.22.434.2.");
  await expect(app.cells).toHaveCount(16);
});
