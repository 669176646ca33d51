// The lab's figures and small digits, against counts made here from the rules.
import type { Page } from "@playwright/test";
import { expect } from "./app";
import { test } from "./lab";

const NO_SOLUTION =
  ".........6...1..47.4.6.3915.8...2.9..9143625.75.8...3.4352.1.8.96..4...3.........";

/** As "cell,digit", for each blank cell of a 9x9. */
function candidatesOf(line: string): string[] {
  const houses = (cell: number) => [
    cell % 9,
    Math.floor(cell / 9),
    Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
  ];
  const sees = (cell: number, other: number) =>
    houses(cell).some((house, kind) => house === houses(other)[kind]);
  const fits = (cell: number, digit: string) =>
    [...line].every((held, other) => held !== digit || !sees(cell, other));
  return [...line].flatMap((held, cell) =>
    [..."123456789"].flatMap((digit) =>
      held === "." && fits(cell, digit) ? `${cell},${digit}` : [],
    ),
  );
}

/** Runs in the page: keeps the small digits of the picture's latest drawing, as "cell,digit". */
function recordSmallDigits() {
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, scale } = pen;
  const digits: string[] = [];
  pen.scale = function (...factors) {
    if (this.canvas.id === "picture") digits.length = 0;
    scale.apply(this, factors);
  };
  pen.fillText = function (text, x, y) {
    const unit = this.canvas.clientWidth / 9;
    const isSmall = Number(/([\d.]+)px/.exec(this.font)?.[1]) < unit / 3;
    if (this.canvas.id === "picture" && isSmall)
      digits.push(`${Math.floor(y / unit) * 9 + Math.floor(x / unit)},${text}`);
    fillText.call(this, text, x, y);
  };
  Object.assign(window, { digits });
}

const mostDecided = (page: Page) =>
  page.getByRole("row", { name: "Most decided" }).getByRole("cell");

test("only blank cells lose candidates, and those left are shown", async ({ lab, page }) => {
  await page.addInitScript(recordSmallDigits);
  await lab.open("Sudoku");
  await lab.press("Step");
  await expect(lab.sentence).toHaveText("Step 1. Begin. Ruled out: 76 candidates.");
  expect(await lab.figure("prunings")).toBe(76);

  await lab.choose("Example", "9×9, no solution");
  await lab.press("Step");
  const left = candidatesOf(NO_SOLUTION);
  await expect.poll(() => page.evaluate("digits")).toEqual(left);
  const blanks = NO_SOLUTION.replace(/\d/g, "").length;
  expect(await lab.figure("prunings")).toBe(9 * blanks - left.length);
});

test("the ends of a path count as no move", async ({ lab, page }) => {
  await lab.open("Knight");
  await lab.press("Step");
  await expect(lab.sentence).toHaveText("Step 1. Begin.");
  await lab.unfold("Race two settings");
  await lab.choose("Rival", "The fastest");
  for (const [example, moves] of [
    ["5×5, from a corner", "24"],
    ["6×6, closed", "36"],
  ] as const) {
    await lab.choose("Example", example);
    await lab.press("Start the race");
    await expect(page.locator("#race-text")).toContainText("The fastest (rival)");
    await expect(mostDecided(page)).toHaveText([moves, moves]);
  }
});

test("a choice that clashes at once decides nothing", async ({ lab, page }) => {
  await lab.open("Colouring");
  await lab.paste("a graph", "p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n");
  await lab.choose("Find", "K colours");
  await lab.enter("K", 2);
  await lab.unfold("Race two settings");
  await lab.press("Start the race");
  await expect(page.locator("#race-text")).toHaveText(
    "Forward checking (yours): 4 nodes. Plain backtracking (rival): 10 nodes.",
  );
  await expect(mostDecided(page)).toHaveText(["1", "2"]);
});
