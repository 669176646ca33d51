import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { App, expect } from "./app";
import { test } from "./host";
import { choosePicture, expectReading, NEWSPAPER } from "./pictures";
import { HARD, MANY, UNIQUE } from "./puzzles";

test.use({ serviceWorkers: "allow" });

const releaseOf = (page: Page) => page.locator("meta[name=release]").getAttribute("content");

/** Waits until the page's own release is cached and its service worker is in charge. */
async function expectKept(page: Page) {
  const isKept = async (release: string | null) => {
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    const isCached = (await caches.keys()).some((key) => key.endsWith(` ${release}`));
    return isCached && !installing && !waiting && active?.state === "activated";
  };
  await expect.poll(async () => page.evaluate(isKept, await releaseOf(page))).toBe(true);
}

test("after one visit, everything works with the host down", async ({ app, page, host }) => {
  await app.open(UNIQUE.line);
  await expectKept(page);
  host.goDown();

  await page.goto("about:blank");
  await app.open(MANY, 2000);
  await expect(app.verdict).toHaveText("Solution 2,000 of 2,770");
  await app.paste(HARD.line);
  await app.expectDigits(HARD.solution);
  await choosePicture(app, NEWSPAPER.path);
  await expectReading(app, NEWSPAPER.line);
  const files = readdirSync("dist").filter((name) => name !== "service-worker.js");
  const statuses = await page.evaluate(
    (files) => Promise.all(files.map(async (name) => (await fetch(name)).status)),
    files,
  );
  expect(new Set(statuses)).toEqual(new Set([200]));
  await page.goto("census.html");
  await expect(page.getByText("812,851,200")).toBeVisible();
});

test("a new release mixes with nothing, and loses no puzzle", async ({ app, page, host }) => {
  const loaded = (page: Page) =>
    page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const expectOnlyFilesOf = async (page: Page, folder: string) => {
    const code = (await loaded(page)).filter((url) => /\.(js|wasm)$/.test(url));
    expect(code.filter((url) => url.endsWith(".wasm")).length).toBeGreaterThan(1);
    expect(readdirSync(folder)).toEqual(
      expect.arrayContaining(code.map((url) => url.slice(host.url.length))),
    );
  };
  host.publish("other");
  await app.open(UNIQUE.line);
  await expectKept(page);
  const old = await releaseOf(page);

  host.publish("this");
  const second = new App(await page.context().newPage());
  await second.open(MANY, 5);
  await expect(second.verdict).toHaveText("Solution 5 of 2,770");
  expect(await releaseOf(second.page)).not.toBe(old);
  await expectKept(second.page);
  await expectOnlyFilesOf(second.page, "dist");

  // The first tab now needs files that the host no longer has.
  await page.bringToFront();
  await app.paste(MANY);
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
  await app.press("n", "n");
  await expect(app.verdict).toHaveText("Solution 3 of 2,770");
  await expectOnlyFilesOf(page, "target/other-release");

  host.goDown();
  await page.reload();
  await expect(app.verdict).toHaveText("Solution 3 of 2,770");
  expect(await releaseOf(page)).not.toBe(old);
  await expectOnlyFilesOf(page, "dist");
  await app.button("Undo").click();
  await app.expectGivens(UNIQUE.line);
});

test("a lost cache only costs downloads", async ({ app, page }) => {
  await app.open(UNIQUE.line);
  await expectKept(page);
  await page.evaluate(async () => {
    for (const key of await caches.keys()) await caches.delete(key);
  });
  await page.reload();
  await app.paste(MANY);
  await expect(app.verdict).toHaveText("Solution 1 of 2,770");
});

test("the browser finds the site installable", async ({ app, page }) => {
  await app.open(UNIQUE.line);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  expect([errors, JSON.parse(data ?? "{}").name]).toEqual([[], "Lexidoku"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
