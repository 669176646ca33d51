// A link shows what its sender sees, and no way back gives a hidden answer away.
import type { Browser, Page } from "@playwright/test";
import { App, expect, test } from "./app";
import { KINDS } from "./kinds";
import { MANY, MANY_SOLUTIONS, UNIQUE } from "./puzzles";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const hide = (page: Page) => page.getByLabel("Hide the answer");

/** Opens a link in another browser, which notes whether a solved digit is ever on its board. */
async function receive(browser: Browser, link: string) {
  const page = await browser.newPage();
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector("[role=gridcell].solved")) sessionStorage.leaked = "yes";
    }).observe(document, { subtree: true, childList: true, attributes: true }),
  );
  await page.goto(link);
  return { app: new App(page), leaked: () => page.evaluate(() => sessionStorage.leaked) };
}

test("a link made with the answer hidden never shows it", async ({ app, page, browser }) => {
  await app.open(MANY, 7);
  await hide(page).check();
  const address = await page.evaluate(() => location.href);
  await app.choose("Copy a link to this view");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);

  const { app: other, leaked } = await receive(browser, address);
  await expect(other.verdict).toHaveText("Solution 7 of 2,770");
  await other.page.reload();
  await expect(other.verdict).toHaveText("Solution 7 of 2,770");
  await other.expectDigits(MANY);
  expect(await leaked()).toBeUndefined();
  await hide(other.page).uncheck();
  await other.expectDigits(MANY_SOLUTIONS[6]);
  expect(await leaked()).toBe("yes");
  await expect(other.page).toHaveURL(/&n=7$/);
  await other.page.close();
});

test("so does a setter's link to a variant", async ({ app, page, browser }) => {
  await app.open();
  await app.paste(JSON.stringify(KINDS.twins));
  await expect(app.cells).toHaveCount(28);
  await app.mode("Set");
  await hide(page).check();
  await expect(page).toHaveURL(/#p=v2-.*&m=set&h=1$/);
  const { app: other } = await receive(browser, page.url());
  await expect(other.cells).toHaveCount(28);
  await expect(other.verdict).toHaveText(/solution/i);
  await other.expectDigits("1234".padEnd(28, "."));
  await other.page.close();
});

test("a link to a solution shows it where the answer was hidden", async ({ app, page }) => {
  const link = `#p=${MANY}&n=3`;
  const ways = {
    address: () => page.goto(`./${link}`),
    paste: () => app.paste(link),
    visit: () => page.goto("./missing").then(() => page.goto(`./${link}`)),
  };
  for (const [name, follow] of Object.entries(ways)) {
    await test.step(name, async () => {
      await app.open(UNIQUE.line);
      await app.expectDigits(UNIQUE.solution);
      await hide(page).check();
      await follow();
      await app.expectDigits(MANY_SOLUTIONS[2]);
      await page.reload();
      await app.button("Undo").click();
      await expect(app.verdict).toHaveText("Unique solution");
      await app.expectDigits(UNIQUE.line);
      await app.button("Redo").click();
      await app.expectDigits(MANY_SOLUTIONS[2]);
    });
  }
});

test("Undo after a link returns a player to the game", async ({ app }) => {
  await app.open(UNIQUE.line);
  await app.mode("Play");
  await app.open(MANY, 3);
  await app.expectDigits(MANY_SOLUTIONS[2]);
  await app.button("Undo this change").click();
  await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
  await app.expectDigits(UNIQUE.line);
});

test("Back and Forward show each page as it was left", async ({ app, page }) => {
  await app.open(UNIQUE.line);
  await hide(page).check();
  await app.open(MANY, 3);
  await app.expectDigits(MANY_SOLUTIONS[2]);
  await page.goBack();
  await expect(app.verdict).toHaveText("Unique solution");
  await app.expectDigits(UNIQUE.line);
  await page.goForward();
  await app.expectDigits(MANY_SOLUTIONS[2]);
});

test("a link keeps the answer back after a full stop, and in a file", async ({ app, page }) => {
  const link = `#p=${UNIQUE.line}&n=1`;
  const ways = [
    () => page.goto(`./${link}&h=1).`),
    () => app.paste(`Try this: https://example.org/${link}&h=1.`),
    () => app.chooseFile("Open a file", "link.txt", `https://example.org/${link}&h=1\r\n`),
    () => page.goto(`./${link}&m=play.`),
  ];
  for (const follow of ways) {
    await app.open(MANY, 2);
    await app.expectDigits(MANY_SOLUTIONS[1]);
    await follow();
    await app.expectGivens(UNIQUE.line);
    await expect(app.verdict).not.toHaveText("Solving…");
    await app.expectDigits(UNIQUE.line);
  }
});
