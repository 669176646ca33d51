// The lab as a user sees it, and checks of its answers that share nothing with it.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./app";

export class Lab {
  readonly verdict;
  readonly reason;
  readonly sentence;
  readonly picture;
  readonly caption;
  readonly notice;

  constructor(readonly page: Page) {
    this.verdict = page.getByRole("status");
    this.reason = page.locator("#reason");
    this.sentence = page.locator("#sentence");
    this.picture = page.locator("#picture");
    this.caption = page.locator("#caption");
    this.notice = page.getByRole("alert");
  }

  async open(problem: string, example?: string) {
    await this.page.goto("./lab.html");
    await this.press(problem);
    if (example) await this.choose("Example", example);
  }

  async settle() {
    await expect(this.page.locator("#bench")).not.toHaveAttribute("aria-busy");
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string) {
    await this.button(name).click();
    await this.settle();
  }

  async unfold(title: string) {
    const summary = this.page.locator("details:not([open]) > summary", { hasText: title });
    if (await summary.count()) await summary.click();
  }

  async choose(label: string, option: string) {
    await this.page.getByLabel(label, { exact: true }).first().selectOption({ label: option });
    await this.settle();
  }

  async enter(label: string, value: number) {
    await this.page.getByLabel(label, { exact: true }).fill(`${value}`);
    await this.page.keyboard.press("Enter");
    await this.settle();
  }

  /** Leaves the dialog open if the text is refused. */
  async offer(noun: string, text: string) {
    await this.press(`Paste ${noun}…`);
    await this.page.getByRole("dialog").getByRole("textbox").fill(text);
    await this.button("Read").click();
  }

  /** `reading` answers the question that the text raises. */
  async paste(noun: string, text: string, reading?: string | RegExp) {
    await this.offer(noun, text);
    if (reading) await this.page.getByRole("button", { name: reading }).first().click();
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    await this.settle();
  }

  async upload(noun: string, name: string, buffer: Buffer) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(`Open ${noun}…`).click();
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
  }

  async download(name: string) {
    const download = this.page.waitForEvent("download");
    await this.button(name).click();
    return readFile(await (await download).path());
  }

  async openSaved(description: string) {
    await expect(this.page.locator("#saved")).toBeVisible();
    await this.unfold("Saved work");
    await this.press(`Open ${description}`);
    await expect(this.caption).toContainText(description);
  }

  /** A spot given in shares of the picture's side. */
  async spot(x: number, y: number) {
    const side = await this.picture.evaluate((canvas) => canvas.clientWidth);
    return { position: { x: x * side, y: y * side } };
  }

  async answer() {
    await this.unfold("The answer as text");
    const field = this.page.getByRole("textbox", { name: "The answer" });
    await expect(field).not.toHaveValue("");
    return field.inputValue();
  }

  async solve() {
    await this.press("Run to the end");
    return this.answer();
  }

  async expectCount(count: string) {
    await this.button("Count all").click();
    await expect(this.page.locator("#count-text")).toHaveText(`${count} in all.`);
  }

  async figure(id: "nodes" | "backtracks" | "prunings") {
    return Number((await this.page.locator(`#${id}`).innerText()).replaceAll(",", ""));
  }

  /** The pixels of the picture and the tree, once they are drawn. */
  drawings() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const canvases = document.querySelectorAll<HTMLCanvasElement>("#picture, #tree");
      return [...canvases].map((canvas) => canvas.toDataURL());
    });
  }
}

/** Through `app`, an error in the page fails the test. */
export const test = base.extend<{ lab: Lab }>({ lab: ({ app }, use) => use(new Lab(app.page)) });

export type Edge = [number, number];

export const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

export const dimacs = (vertices: number, edges: Edge[]) =>
  `p edge ${vertices} ${edges.length}\n${edges.map(([from, to]) => `e ${from} ${to}\n`).join("")}`;

/** Each vertex of a ring is joined to those that lie these distances on. */
export const circulant = (vertices: number, distances: number[]): Edge[] =>
  distances.flatMap((distance) =>
    Array.from({ length: vertices }, (_, at): Edge => [at + 1, ((at + distance) % vertices) + 1]),
  );

/** On 127 vertices. Plain backtracking does not settle its fewest colours. */
export const HARD_EDGES = circulant(
  127,
  [1, 3, 4, 9, 13, 14, 20, 22, 27, 31, 38, 41, 45, 50, 56, 57, 61],
);

export function expectColouring(answer: string, edges: Edge[], colours: number) {
  const colourOf = new Map(answer.split("\n").map((line) => numbersIn(line) as Edge));
  expect(edges.filter(([from, to]) => colourOf.get(from) === colourOf.get(to))).toEqual([]);
  expect(new Set(colourOf.values()).size).toBe(colours);
}

/** The places all differ, and each is joined to the one before. */
export function expectWalk<Place>(
  places: Place[],
  areJoined: (one: Place, other: Place) => boolean,
  isClosed = false,
) {
  expect(new Set(places.map(String)).size).toBe(places.length);
  const isBroken = (place: Place, index: number) =>
    (index > 0 || isClosed) && !areJoined(places.at(index - 1) as Place, place);
  expect(places.filter(isBroken)).toEqual([]);
}

export function expectTour(answer: string, rows: number, columns: number, isClosed: boolean) {
  const squares = answer.split(" ").map((name): Edge => {
    const letters = [...name.replace(/\d+/, "")];
    const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0);
    return [numbersIn(name)[0] ?? 0, column];
  });
  const onBoard = squares.filter(([row, column]) => row <= rows && column <= columns);
  expect(onBoard).toHaveLength(rows * columns);
  expectWalk(squares, ([a, b], [c, d]) => Math.abs((a - c) * (b - d)) === 2, isClosed);
}

/** Gives the number of moves. */
export function expectEscape(answer: string, maze: string[]) {
  const cells = answer.split(" ").map((cell) => numbersIn(cell) as Edge);
  const ground = cells.map(([row, column]) => maze[row - 1]?.[column - 1]).join("");
  expect(ground).toMatch(/^S\.*E$/);
  expectWalk(cells, ([a, b], [c, d]) => Math.abs(a - c) + Math.abs(b - d) === 1);
  return cells.length - 1;
}

export function expectSudoku(answer: string, givens: string) {
  const digits = numbersIn(answer);
  const size = Math.sqrt(givens.length);
  const box = Math.sqrt(size);
  expect(digits.join("")).toMatch(new RegExp(`^${givens.replaceAll(".", `[1-${size}]`)}$`));
  const claims = digits.flatMap((digit, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const houses = [
      `r${row}`,
      `c${column}`,
      `b${Math.floor(row / box)}${Math.floor(column / box)}`,
    ];
    return houses.map((house) => `${house}=${digit}`);
  });
  expect(new Set(claims).size).toBe(3 * size * size);
}
