// The examples of other sizes and rules.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./app";
import type { PuzzleFile } from "./kinds";
import { keepsRules } from "./rules";

type Spot = [number, number];

type Example = PuzzleFile & { name: string };

const FOLDER = new URL("../../www/features/import/examples/", import.meta.url);

/** The houses of an example, worked out here so as not to take the solver's word for them. */
function housesOf({ size, box, regions, diagonals, houses = [], grids = [[0, 0]] }: Example) {
  const digits = Array.from({ length: size }, (_, index) => index);
  const spots = digits.flatMap((row) => digits.map((column): Spot => [row, column]));
  const high = Math.floor(Math.sqrt(size));
  const blockOf = ([row, column]: Spot) =>
    regions?.[row]?.[column] ?? Math.floor(row / high) * high + Math.floor((column * high) / size);
  const kinds = [([row]: Spot) => row, ([, column]: Spot) => column];
  if (box !== null) kinds.push(blockOf);
  const one = kinds.flatMap((kind) =>
    digits.map((at) => spots.filter((spot) => kind(spot) === at)),
  );
  if (diagonals)
    one.push(
      digits.map((at) => [at, at]),
      digits.map((at) => [at, size - 1 - at]),
    );
  const moved = ([top, left]: Spot) =>
    one.map((house) => house.map(([row, column]): Spot => [top + row, left + column]));
  return [...grids.flatMap(moved), ...houses];
}

for (const file of readdirSync(FOLDER)) {
  const example: Example = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
  const label = new RegExp(`^${file.replace(".json", "").replace(/(?<=\d)x/, "×")}`, "i");

  test(`${file} has one solution, which keeps its rules`, async ({ app, page }) => {
    await app.open();
    await app.example(label);
    await expect(page.locator("#sheet-title")).toHaveText(example.name);
    await expect(app.verdict).toHaveText("Unique solution");

    const labels = await app.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const shown = new Map(
      labels.map((text) => {
        const [, row, column, digit] =
          /row (\d+), column (\d+).*?(?:given|solved) (\d+)/.exec(text ?? "") ?? [];
        return [`${Number(row) - 1},${Number(column) - 1}`, Number(digit)];
      }),
    );
    const digitsIn = (spots: Spot[]) => spots.map((spot) => shown.get(`${spot}`) ?? 0);
    const all = new Set(Array.from({ length: example.size }, (_, index) => index + 1));
    expect(housesOf(example).map((house) => new Set(digitsIn(house)))).toEqual(
      housesOf(example).map(() => all),
    );
    for (const { sum, cells } of example.cages ?? []) {
      expect([...new Set(digitsIn(cells))].reduce((total, digit) => total + digit)).toBe(sum);
    }
    const grid = example.givens.map((line, row) => digitsIn(line.map((_, at) => [row, at])));
    expect(keepsRules(example, grid)).toBe(true);
    const kept = example.givens.map((givens, row) =>
      givens.map((given, column) => given && shown.get(`${row},${column}`)),
    );
    expect(kept).toEqual(example.givens);
  });
}

test("an example that cannot be fetched leaves the puzzle alone", async ({ app, page }) => {
  await app.open();
  await app.press("4", "2");
  await page.route("**/killer-*.js", (route) => route.abort());
  await app.example("Killer");
  await expect(app.notice).toContainText("could not be fetched");
  await app.expectGivens("42");
});
