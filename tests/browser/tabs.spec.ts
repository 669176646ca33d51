// Several tabs, and the list of recent puzzles.
import { expectAccessible } from "./access";
import { App, expect, test } from "./app";
import { fixture } from "./fixtures";
import { KINDS } from "./kinds";
import { MANY, MANY_SOLUTIONS, UNIQUE } from "./puzzles";

async function newTab({ page }: App, line?: string) {
  const tab = new App(await page.context().newPage());
  await tab.open(line);
  return tab;
}

const close = async ({ page }: App) => {
  const closed = page.waitForEvent("close");
  await page.close({ runBeforeUnload: true });
  await closed;
};

const rows = ({ page }: App) => page.getByRole("dialog").getByRole("listitem");

async function reopen(app: App, start: string) {
  await app.choose("Recent puzzles");
  await rows(app).getByText(start.padEnd(81, "."), { exact: true }).click();
  await app.expectGivens(start);
}

test("a closed tab's puzzle outlives what another tab does", async ({ app }) => {
  await app.open();
  await app.page.keyboard.type("123");
  await expect(app.page).toHaveURL(/p=123/);
  const second = await newTab(app);
  await second.page.keyboard.type("456");
  await second.expectGivens("123456");
  await second.button("Clear").click();
  await second.page.keyboard.type("987");
  await close(second);
  await app.button("Next").click();
  await expect(app.page).toHaveURL(/&n=2$/);
  await app.page.reload();
  await app.expectGivens("123");
  await reopen(app, "987");
  await reopen(app, "123456");
  await reopen(app, "123");
});

test("open tabs each keep their own puzzle, and list the other's", async ({ app }) => {
  await app.open(MANY, 5);
  const second = await newTab(app, UNIQUE.line);
  await second.page.getByLabel("Hide the answer").check();
  await app.press("n");
  for (const { page } of [app, second]) await page.reload();
  await app.expectDigits(MANY_SOLUTIONS[5]);
  await second.expectDigits(UNIQUE.line);
  await reopen(app, UNIQUE.line);
  await expect(app.verdict).toHaveText("Unique solution");
  await app.expectDigits(UNIQUE.line);
});

test("a tab that ends without notice has left its puzzle, rules and title", async ({ app }) => {
  await app.open(MANY);
  const second = new App(await app.page.context().newPage());
  await second.page.addInitScript(() =>
    addEventListener("pagehide", (event) => event.stopImmediatePropagation()),
  );
  await second.open();
  await second.paste(JSON.stringify({ ...KINDS.twins, name: "<b>Twins</b>" }));
  await expect(second.page).toHaveURL(/v2-/);
  await close(second);
  await app.press("n");
  await app.choose("Recent puzzles");
  await rows(app).getByText("<b>Twins</b>").click();
  await expect(app.cells).toHaveCount(28);
});

test("a recent puzzle goes only when it is removed, which can be undone", async ({ app, page }) => {
  await app.open();
  for (const start of ["1", "2", "3"]) {
    await app.press(start);
    await app.button("Clear").click();
  }
  await page.evaluate(() => localStorage.setItem("lexidoku-recent:damaged", "{"));
  await app.choose("Recent puzzles");
  await expect(rows(app).locator("code")).toHaveText([/^3/, /^2/, /^1/]);
  await expectAccessible(app);
  for (const row of [0, 1]) await rows(app).nth(row).getByText("Remove").click();
  await rows(app).first().getByText("Undo").click();
  await app.button("Close").click();
  await expect(page.locator("#recent")).toHaveCount(0);
  await app.choose("Recent puzzles");
  await expect(rows(app).locator("code")).toHaveText([/^3/, /^1/]);
});

test("the puzzle of saved state 1 is listed after a link replaces it", async ({ app, page }) => {
  const saved = fixture("state-v1-classic");
  await page.addInitScript((text) => localStorage.setItem("lexidoku", text), saved);
  await app.open(UNIQUE.line);
  await reopen(app, MANY);
  await app.expectDigits(MANY_SOLUTIONS[3]);
  await expect(page.locator("#sheet-title")).toHaveText("Monday");
});

test("storage that is full is told of", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.open();
  const warning = page.getByText("will not store this puzzle");
  await expect(warning).toBeHidden();
  await app.press("1");
  await expect(warning).toBeVisible();
});
