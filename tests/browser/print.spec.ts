// The printed sheet.
import { type App, expect, test } from "./app";
import { MANY } from "./puzzles";

test.use({ colorScheme: "dark" });

/** Runs in the page: each run of text that would take ink, with its colour. */
function inked() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const runs: { text: string; colour: string }[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const range = new Range();
    range.selectNode(node);
    const text = node.textContent?.trim();
    if (!text || !node.parentElement || range.getBoundingClientRect().width === 0) continue;
    runs.push({ text, colour: getComputedStyle(node.parentElement).color });
  }
  return runs;
}

/** Checks that there is one page in black on white, and gives its text. */
async function print({ page }: App): Promise<string[]> {
  await page.emulateMedia({ media: "print" });
  for (const landscape of [false, true]) {
    const pdf = await page.pdf({ format: "A4", landscape });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  const runs = await page.evaluate(inked);
  expect(new Set(runs.map(({ colour }) => colour))).toEqual(new Set(["rgb(0, 0, 0)"]));
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator(":is(button, input, a, #board i, .scene):visible")).toHaveCount(0);
  return runs.map(({ text }) => text);
}

for (const mode of ["Solve", "Play", "Set"]) {
  test(`only the givens are printed from ${mode}`, async ({ app }) => {
    await app.open(MANY);
    await app.button(mode).click();
    if (mode === "Play") {
      await app.button("Fill in marks").click();
      await expect(app.page.locator(".scene").first()).toBeVisible();
      await app.cell(1, 2).click();
      await app.press("3");
      await expect(app.cell(1, 2)).toHaveText("3");
    }
    if (mode === "Set") await expect(app.page.locator("#board i").first()).toBeVisible();
    expect((await print(app)).join("")).toBe(MANY.replaceAll(".", ""));
  });
}

for (const example of ["Killer", "Jigsaw", "Samurai"]) {
  test(`${example} is printed whole, with its title and lines`, async ({ app, page }) => {
    await app.open();
    await app.example(example);
    await expect(app.verdict).toHaveText("Unique solution");
    if (example === "Samurai") await app.button("Zoom in").click();
    const shown = await page
      .locator(".given, .rule text, #sheet-title, #sheet-rules:not(:empty)")
      .allTextContents();
    expect(await print(app)).toEqual(shown);
    await expect(page.locator("#board .thick")).toHaveCSS("stroke", "rgb(0, 0, 0)");
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  });
}

test("a puzzle's own pencil marks are printed, even where a mode hides them", async ({ app }) => {
  await app.page.goto(`./#p=${MANY}&c=fv0c${"fv".repeat(79)}&m=set`);
  await expect(app.cell(1, 2).locator("i")).toHaveCount(2);
  await print(app);
  const marks = (cell: Element) => getComputedStyle(cell, "::before").content;
  expect(await app.cell(1, 2).evaluate(marks)).toBe('"34"');
});
