// The real page: from a key to the solution in the document.
import { existsSync } from "node:fs";
import type { Page } from "@playwright/test";
import { percentile } from "../measure";
import { lexidoku, run } from "../native/command";
import { dataRows, fileOf, Missing, sampled } from "../settings";
import { type Row, time, within } from "../table";
import type { Browsing } from "./chromium";

const FRAME = 0.016;
const PATIENCE_MS = 30_000;
/** Long enough for a short count to end, or a cancelled one to lose its workers. */
const SETTLE_MS = 120;

/** Starts to watch for a solution on the board, or for "No solution" where `expected` is -1. */
function watchFor(page: Page, expected: string) {
  return page.evaluateHandle(
    ([expected, patience]) => {
      let inputAt: number | undefined;
      const noteInput = (event: Event) => {
        inputAt = event.timeStamp;
      };
      addEventListener("keydown", noteInput, { capture: true, once: true });
      const shown = () => {
        const verdict = document.querySelector("#verdict")?.textContent ?? "";
        if (verdict.includes("No solution")) return "-1";
        const cells = [...document.querySelectorAll("[role=gridcell]")];
        return /solution/i.test(verdict) && cells.map((cell) => cell.textContent).join("");
      };
      const seconds = new Promise<number>((resolve, reject) => {
        const observer = new MutationObserver(() => {
          if (inputAt === undefined || shown() !== expected) return;
          resolve((performance.now() - inputAt) / 1e3);
          observer.disconnect();
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
        setTimeout(() => reject(new Error(`the page shows ${shown()}, not ${expected}`)), patience);
      });
      return { seconds };
    },
    [expected, PATIENCE_MS] as const,
  );
}

/** Presses a key, and gives the seconds until `expected` shows. */
async function timeKey(page: Page, key: string, expected: string) {
  const watch = await watchFor(page, expected);
  await page.keyboard.press(key);
  return watch.evaluate(({ seconds }) => seconds);
}

/** Opens the puzzle one keystroke short of complete, and times that keystroke twice. */
async function typeLastGiven(page: Page, url: string, puzzle: string, first: string) {
  const cell = puzzle.search(/[1-9]\.*$/);
  const key = puzzle.charAt(cell);
  const before = `${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`;
  await page.goto(`${url}#p=${before}`);
  const [opening = ""] = solutions(before, "--limit 1");
  const board = opening === "-1" ? before.replaceAll(".", "") : opening;
  await page.waitForFunction((board) => {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    return cells.map((cell) => cell.textContent).join("") === board;
  }, board);
  const type = async () => {
    await page.getByRole("gridcell").nth(cell).click();
    return timeKey(page, key, first);
  };
  // A link starts its count at once, which on a sparse grid keeps every core busy.
  const counting = await type();
  // Typing starts no long count, so it mostly meets an idle page.
  await page.keyboard.press("Control+z");
  await page.waitForTimeout(SETTLE_MS);
  const cancel = page.getByRole("button", { name: "Cancel" });
  if (await cancel.isVisible())
    await cancel.dispatchEvent("click", {}, { timeout: SETTLE_MS }).catch(() => {});
  await page.waitForTimeout(SETTLE_MS);
  return { counting, idle: await type() };
}

function solutions(puzzle: string, options: string): string[] {
  return run(lexidoku(`solve --format line ${options}`, fileOf([puzzle]))).lines;
}

/** Times Next from the first solution, Last, Previous from there, and First. */
async function step(page: Page, puzzle: string, first: string, last: string): Promise<number[]> {
  const [, second] = solutions(puzzle, "--limit 2");
  const [, beforeLast] = solutions(puzzle, "--limit 2 --reverse");
  const times = [];
  let shown = first;
  const moves = { Next: second, Last: last, Previous: beforeLast, First: first };
  for (const [name, expected] of Object.entries(moves)) {
    if (expected === undefined || expected === shown) continue;
    await page.getByRole("button", { name, exact: true }).focus();
    times.push(await timeKey(page, "Enter", expected));
    shown = expected;
  }
  return times;
}

export async function* latency(browsing: Browsing): AsyncIterable<Row> {
  if (!existsSync("dist/index.html")) throw new Missing("there is no dist/ (make dist)");
  const [page, url] = [await browsing.newPage(), `${browsing.serve("dist")}index.html`];
  const [keystrokes, duringCounts, steps]: [number[], number[], number[]] = [[], [], []];
  // An empty board that is reached by typing shows no solution.
  const rows = dataRows("ends.tsv").filter(([puzzle]) => /[1-9]/.test(puzzle));
  for (const [puzzle, first, last] of sampled(rows, 8)) {
    const { idle, counting } = await typeLastGiven(page, url, puzzle, first);
    keystrokes.push(idle);
    duringCounts.push(counting);
    steps.push(...(await step(page, puzzle, first, last)));
  }
  for (const [name, times] of Object.entries({
    keystrokes,
    "keystrokes just after a link": duringCounts,
    steps,
  })) {
    const slow = percentile(times, 99);
    yield {
      what: `Page, 99th percentile of ${times.length} ${name}`,
      ours: time(slow),
      against: `median ${time(percentile(times, 50))}, slowest ${time(Math.max(...times))}`,
      target: within(FRAME, slow),
    };
  }
}
