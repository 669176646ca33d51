// Copying, downloading, and checking a program's output.
import { readFile } from "node:fs/promises";
import { type App, expect, test } from "./app";
import { asGrid, EMPTY, MANY, MANY_SOLUTIONS, TYPO, UNIQUE } from "./puzzles";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const GRIDS = MANY_SOLUTIONS.map(asGrid);

const PUZZLE_FILE = "Save the puzzle file";

async function saveBy(app: App, button: string) {
  const started = app.page.waitForEvent("download");
  await (button === PUZZLE_FILE ? app.choose(button) : app.button(button).click());
  const download = await started;
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), "utf8"),
  };
}

async function chooseLines(app: App, from: string, to: string) {
  await app.page.getByLabel("From solution").fill(from);
  await app.page.getByLabel("To solution").fill(to);
  await app.page.getByLabel("Format").selectOption("line");
}

test("the solution and the link are copied", async ({ app, page }) => {
  await app.open(MANY, 12);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await app.choose("Copy this solution");
  await expect.poll(clipboard).toBe(GRIDS[11]);
  await app.button("Share").click();
  await page.evaluate(() => {
    const { clipboard } = navigator;
    // As on plain HTTP, for one click.
    Object.defineProperty(navigator, "clipboard", { value: undefined, configurable: true });
    document.addEventListener("click", () =>
      Object.defineProperty(navigator, "clipboard", { value: clipboard }),
    );
  });
  await app.choose("Copy a link to this solution");
  await expect.poll(clipboard).toBe(new URL(`#p=${MANY}&n=12`, page.url()).href);
  await app.choose("Copy a link to play");
  await expect.poll(clipboard).toMatch(/&m=play$/);
});

test("all solutions, or a range, download at the size that was told", async ({ app, page }) => {
  await app.open(MANY);
  await app.choose("Download solutions");
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(
    `2,770 solutions, ${Math.round(GRIDS.join("").length / 1000)} kB.`,
  );
  expect(await saveBy(app, "Save the file")).toEqual({
    name: "solutions.txt",
    text: GRIDS.join(""),
  });

  await chooseLines(app, "1,000", "1009");
  await expect(dialog).toContainText("10 solutions, 820 bytes.");
  const text = `${MANY_SOLUTIONS.slice(999, 1009).join("\n")}\n`;
  expect(await saveBy(app, "Save the file")).toEqual({ name: "solutions-1000-to-1009.txt", text });

  await chooseLines(app, "5", "2771");
  await expect(dialog).toContainText("from 1 to 2,770");
  await expect(app.button("Save the file")).toBeDisabled();
});

test("no solution downloads as -1", async ({ app }) => {
  await app.open(TYPO);
  await app.choose("Download solutions");
  expect(await saveBy(app, "Save the file")).toEqual({ name: "solutions.txt", text: "-1\n" });
});

test("a list too large is refused, and a long range has no seam", async ({ app, page }) => {
  await app.open();
  await app.choose("Download solutions");
  await expect(page.getByRole("dialog")).toContainText(/1\.62 YB.*holds 1 GB/);
  await expect(app.button("Save the file")).toBeDisabled();
  await chooseLines(app, "6,670,903,752,021,072,886,961", "");
  const lines = (await saveBy(app, "Save the file")).text.trimEnd().split("\n");
  expect([lines.length, lines.at(-1)]).toEqual([50_000, EMPTY.last]);
  expect(lines.every((line, at) => at === 0 || lines[at - 1] < line)).toBe(true);
});

test("a cancelled download says that it is partial", async ({ app, page }) => {
  await app.open();
  await app.choose("Download solutions");
  await chooseLines(app, "", "1e6");
  await app.hold("writeBatch");
  await app.button("Save the file").click();
  await expect.poll(app.held).toBe(1);
  await app.release("writeBatch");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("progressbar")).toHaveAttribute("value", "0.020");
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(dialog).toContainText("Cancelled. Written: 20,000 of 1,000,000 solutions.");
  const { name, text } = await saveBy(app, "Save the partial file");
  expect(name).toBe("solutions-1-to-20000-partial.txt");
  expect(text.slice(20_000 * 82)).toBe(
    "# Partial file: stopped after solution 20000, of 1 to 1000000\n",
  );
});

test("a program's output is found right, or its first fault is shown", async ({ app, page }) => {
  await app.open(MANY);
  await app.choose("Check my output");
  const dialog = page.getByRole("dialog");
  await app.chooseFile("Check a file", "out.txt", GRIDS.join(""));
  await expect(dialog).toContainText("Right: all 2,770 solutions, in order.");

  await app.chooseFile("Check a file", "out.txt", GRIDS.toSpliced(2000, 1).join(""));
  await expect(dialog).toContainText(/Wrong at line 24001: .*missing/);
  expect(await dialog.locator("pre").textContent()).toContain(GRIDS[2000].trimEnd());

  await dialog.getByRole("textbox").fill("-1\n");
  await app.button("Check the text").click();
  await expect(dialog).toContainText(
    "Wrong at line 1: the output says -1, but the puzzle has a solution.",
  );
});

test("each output is checked by itself, not behind the last", async ({ app, page }) => {
  await app.open(UNIQUE.line);
  await page.evaluate((text) => navigator.clipboard.writeText(text), asGrid(UNIQUE.solution));
  const dialog = page.getByRole("dialog");
  const text = dialog.getByRole("textbox");
  const pasteAndCheck = async () => {
    await app.press("Control+v");
    await expect(page.locator("#check-message")).toBeEmpty();
    await app.button("Check the text").click();
    await expect(dialog).toContainText("Right: the puzzle's only solution.");
  };
  await app.choose("Check my output");
  await pasteAndCheck();
  await pasteAndCheck();
  await text.click();
  await pasteAndCheck();
  await app.button("Close").click();
  await app.choose("Check my output");
  await expect(text).toBeEmpty();
  await pasteAndCheck();
});

test("a check does not show an answer that is hidden", async ({ app, page }) => {
  await app.open(UNIQUE.line, "1&h=1");
  await app.choose("Check my output");
  await app.chooseFile("Check a file", "out.txt", "-1\n");
  await expect(page.locator("#check-message")).toContainText("Wrong at line 1");
  await expect(page.locator("#check-expected")).toBeEmpty();
});

test("a saved puzzle reads back with its title", async ({ app, page }) => {
  await app.open();
  const title = 'Zoë’s "Monday" \\ 3';
  const givens = MANY.match(/.{9}/g)?.map((row) => [...row].map((cell) => Number(cell) || 0));
  await app.paste(JSON.stringify({ name: title, size: 9, givens }));
  await app.expectGivens(MANY);
  const { name, text } = await saveBy(app, PUZZLE_FILE);
  expect(JSON.parse(text).name).toBe(title);
  await app.button("Clear").click();
  await app.chooseFile("Open a file", name, text);
  await app.expectGivens(MANY);
  await expect(page.locator("#sheet-title")).toHaveText(title);
});

test("a check can be cancelled, and then gives no verdict", async ({ app, page }) => {
  await app.open(MANY);
  await app.hold("checkOutput");
  await app.choose("Check my output");
  await app.button("Check the text").click();
  await expect.poll(app.held).toBe(1);
  await app.button("Cancel").click();
  await expect.poll(() => app.workers("streamer")).toBe(0);
  await expect(page.locator("#check-message")).toBeEmpty();
});
