import { expect, test } from "./app";
import { asGrid, MANY, MANY_SOLUTIONS, TYPO, UNIQUE } from "./puzzles";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Ctrl+V imports from anywhere, and can be undone", async ({ app, page }) => {
  await app.open(MANY, 3);
  await page.evaluate((text) => navigator.clipboard.writeText(text), asGrid(UNIQUE.line));
  for (const place of [app.cell(5, 5), app.button("Next"), page.getByLabel("Solution number")]) {
    await place.focus();
    await app.press("Control+v");
    await app.expectDigits(UNIQUE.solution);
    await app.button("Undo").click();
    await app.expectDigits(MANY_SOLUTIONS[2]);
  }
  await page.evaluate(() => navigator.clipboard.writeText("1,613"));
  await page.getByLabel("Solution number").focus();
  await app.press("Control+v", "Enter");
  await app.expectDigits(MANY_SOLUTIONS[1612]);
});

test("a dropped file and an opened one in UTF-16 are read", async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle((line) => {
    const data = new DataTransfer();
    data.items.add(new File([line], "dropped.txt"));
    return data;
  }, MANY);
  await page.getByRole("heading", { name: "Lexidoku" }).dispatchEvent("drop", { dataTransfer });
  await app.expectGivens(MANY);
  await app.chooseFile(
    "Open a file",
    "wide.txt",
    Buffer.from(`\ufeff${UNIQUE.line}\r\n`, "utf16le"),
  );
  await app.expectGivens(UNIQUE.line);
});

test("an error names its cause and leaves the grid and the pasted text", async ({ app, page }) => {
  await app.open(MANY, 3);
  const rows = UNIQUE.line.match(/.{9}/g) ?? [];
  const short = rows.with(3, rows[3].slice(1)).join("\n");
  await app.paste(short);
  await expect(app.notice).toContainText("row 4 has 8 cells");
  await app.expectDigits(MANY_SOLUTIONS[2]);

  await app.choose("Paste text");
  const [dialog, text] = [page.getByRole("dialog"), page.getByRole("dialog").getByRole("textbox")];
  await text.fill(short);
  await app.button("Read it").click();
  await expect(dialog).toContainText("row 4 has 8 cells");
  await expect(text).toHaveValue(short);
  await text.fill(rows.join("\n"));
  await app.button("Read it").click();
  await app.expectGivens(UNIQUE.line);
  await expect(dialog).toBeHidden();
});

test("a file or a line past the limit is refused", async ({ app, page }) => {
  await app.open(MANY);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(50_000_001)], "huge.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(app.notice).toContainText(/huge.txt: it is too large.*50 MB/);
  await app.paste("1".repeat(1_000_001));
  await expect(app.notice).toContainText("1 MB");
  await app.expectGivens(MANY);
});

test("a title stays text", async ({ app, page }) => {
  await app.open();
  const title = "<b>Sunday</b> & <i>co</i>";
  await app.paste(`${UNIQUE.line} # ${title}\n${MANY} # other`);
  await expect(page.getByText(title)).toHaveCount(2);
  await expect(page.locator("main b, main i")).toHaveCount(0);
});

test("pencil marks restrict the solutions, are shown, kept and dropped", async ({ app, page }) => {
  await app.open();
  const marksOf = (given: string, cell: number) =>
    cell === 1
      ? "..34....."
      : "123456789".replace(/./g, (digit) => (/\d/.test(given) && digit !== given ? "." : digit));
  await app.paste([...MANY].map(marksOf).join(""));
  const allowed = MANY_SOLUTIONS.filter((solution) => "34".includes(solution[1]));
  const verdict = `Solution 1 of ${allowed.length.toLocaleString("en")}`;
  await expect(app.verdict).toHaveText(verdict);
  await expect(page).toHaveURL(/&c=/);

  const link = page.url();
  await page.goto("./missing");
  await page.evaluate(() => [sessionStorage.clear(), localStorage.clear()]);
  await page.goto(link);
  await page.reload();
  await expect(app.verdict).toHaveText(verdict);
  await expect(page.getByText("Pencil marks restrict the solutions.")).toBeVisible();
  await expect(app.cell(1, 2)).toHaveAccessibleName(/pencil marks 3 4$/);
  await app.expectDigits(allowed[0]);
  await app.button("Drop the pencil marks").click();
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
});

test("a collection of 50,000 gets a picker, with verdicts and bad lines", async ({ app, page }) => {
  await app.open();
  const lines = [MANY, TYPO, MANY.slice(2), ...Array(49_997).fill(UNIQUE.line), MANY];
  await app.chooseFile("Open a file", "big.sdm", lines.join("\n"));
  const picker = page.getByRole("region", { name: "Collection" });
  const rows = picker.getByRole("listitem");
  await expect(picker).toContainText("big.sdm: 50,000 puzzles, and 1 that could not be read.");
  await expect(rows).toHaveCount(8);
  await expect(rows).toContainText([
    "several solutions",
    "no solution",
    /Line 3.*79 cells/,
    "unique",
  ]);
  await app.expectGivens(MANY);
  await rows.nth(1).getByRole("button").click();
  await app.expectGivens(TYPO);
  await app.button("Later").click();
  await expect(rows.first()).toContainText(/^9 /);

  // The file is read again by the worker that takes over.
  await app.endWorker("reader");
  await expect(app.notice).toContainText("A worker stopped");
  await picker.getByLabel("Puzzle number").fill("50,002");
  await app.press("Enter");
  await expect(app.notice).toContainText("from 1 to 50,001");
  await picker.getByLabel("Puzzle number").fill("50,001");
  await app.press("Enter");
  await app.expectGivens(MANY);
  await expect(app.button("Later")).toBeDisabled();
});
