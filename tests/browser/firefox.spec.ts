// Playwright drives only its own patched Firefox, so Puppeteer drives the installed one.
import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { installed } from "./installed";
import { NEWSPAPER } from "./pictures";
import { BILLIONS, MANY, MANY_SOLUTIONS, TYPO } from "./puzzles";

test("the main journey in Firefox", async ({ baseURL }) => {
  const executablePath = process.env.FIREFOX || installed("firefox", "firefox-esr");
  await using browser = await launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const text = (selector: string) =>
    page.$$eval(selector, (parts) => parts.map((part) => part.textContent).join(""));
  const expectText = (selector: string, wanted?: string) =>
    expect.poll(() => text(selector)).toBe(wanted);

  await page.goto(baseURL ?? "");
  await expect.poll(() => text("#verdict")).toMatch(/^Type a sudoku/);
  await page.click("[role=gridcell]");
  await page.keyboard.type(MANY);
  await expectText("#verdict", "Solution 1 of 2,770");
  await page.click("#next");
  await expectText("[role=gridcell]", MANY_SOLUTIONS[1]);
  await page.click("#last");
  await expectText("[role=gridcell]", MANY_SOLUTIONS.at(-1));
  await page.reload();
  await expectText("#verdict", "Solution 2,770 of 2,770");

  await page.goto(`${baseURL}#p=${BILLIONS.line}&n=${BILLIONS.position.replaceAll(",", "")}`);
  await expectText("#verdict", `Solution ${BILLIONS.position} of ${BILLIONS.total}`);
  await expectText("[role=gridcell]", BILLIONS.solution);

  await page.goto(`${baseURL}#p=${TYPO}`);
  await expectText("#verdict", "No solution");
  await expect.poll(() => text("#conflict")).toMatch(/row 2, column 6/i);

  const chooser = await page.$("input#picture-file");
  await chooser?.uploadFile(resolve(NEWSPAPER.path));
  await expectText("#photo-grid button", NEWSPAPER.line.replaceAll(".", ""));
  expect(errors).toEqual([]);
});
