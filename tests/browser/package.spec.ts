// The package's calls in Node, against known answers and a plain solver.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { test } from "./project";
import {
  asGrid,
  BILLIONS,
  EMPTY,
  MANY,
  MANY_SOLUTIONS,
  SPARSE,
  solutionsOf,
  TYPO,
  UNIQUE,
} from "./puzzles";

let lexidoku: typeof import("../../www/package/index");
test.beforeAll(async ({ project }) => {
  lexidoku = await import(
    `${pathToFileURL(join(project.folder, "node_modules/lexidoku/node.js"))}`
  );
});

const rowsOf = (line: string) => line.match(/.{9}/g).map((row) => [...row].map((it) => +it || 0));
const lineOf = (grid) => grid.flat().join("");
const exact = (figure: string) => BigInt(figure.replaceAll(",", ""));
const blank = (size: number) => Array(size).fill(Array(size).fill(0));
const example = (name: string) => readFileSync(`www/features/import/examples/${name}.json`, "utf8");
/** Its count never ends. */
const ENDLESS = { givens: blank(9), rules: [{ rule: "anti-king" }] };

async function linesOf(list) {
  const lines = [];
  for await (const grid of list) lines.push(lineOf(grid));
  return lines;
}

test("a puzzle comes as text, a link, rows or a file's object", async () => {
  const rows = rowsOf(MANY);
  const forms = [
    `${MANY}\r\n`,
    asGrid(MANY),
    `https://example.org/#p=${MANY}&n=3`,
    JSON.stringify({ size: 9, givens: rows }),
    rows,
    rows.map((row) => row.map((digit) => digit || null)),
    rows.map((row) => Uint8Array.from(row)),
    { size: 9, givens: rows },
    await lexidoku.read(MANY),
  ];
  expect(await Promise.all(forms.map((form) => lexidoku.count(form)))).toEqual(
    forms.map(() => 2770n),
  );
});

test("solutions come in order, either way and from any position", async () => {
  const { solutions } = lexidoku;
  expect(await linesOf(solutions(MANY))).toEqual(MANY_SOLUTIONS);
  expect(await linesOf(solutions(MANY, { from: 2700 }))).toEqual(MANY_SOLUTIONS.slice(2699));
  expect(await linesOf(solutions(MANY, { reverse: true }))).toEqual(MANY_SOLUTIONS.toReversed());
  const back = await linesOf(solutions(MANY, { from: 40n, reverse: true }));
  expect(back).toEqual(MANY_SOLUTIONS.slice(0, 40).reverse());
  expect(await linesOf(solutions(MANY, { from: 2771 }))).toEqual([]);
  expect(await linesOf(solutions(TYPO))).toEqual([]);
  expect(lineOf((await solutions(EMPTY.line).next()).value)).toBe(EMPTY.first);
});

test("a variant's solutions are the classic ones that keep its rule", async () => {
  const puzzle = {
    givens: rowsOf(MANY),
    rules: [
      {
        rule: "thermometer",
        cells: [
          [0, 1],
          [0, 2],
        ],
      },
    ],
  };
  const kept = MANY_SOLUTIONS.filter((line) => line[1] < line[2]);
  expect(await linesOf(lexidoku.solutions(puzzle))).toEqual(kept);
  expect(await lexidoku.count(puzzle)).toBe(BigInt(kept.length));
  expect(await lexidoku.rank(puzzle, kept[99])).toBe(100n);
  expect(await lexidoku.count(blank(6))).toBe(28_200_960n);
  const samurai = await lexidoku.solve(example("samurai"));
  expect([samurai.length, samurai[0].length, samurai[0][10]]).toEqual([21, 21, 0]);
});

test("counts, jumps and ranks are exact however large", async () => {
  const { count, rank, solutionAt, isUnique } = lexidoku;
  expect(await count(EMPTY.line)).toBe(exact(EMPTY.total));
  expect(await count(TYPO)).toBe(0n);
  expect(lineOf(await solutionAt(EMPTY.line, exact(EMPTY.total)))).toBe(EMPTY.last);
  expect(lineOf(await solutionAt(BILLIONS.line, exact(BILLIONS.position)))).toBe(BILLIONS.solution);
  expect(await rank(BILLIONS.line, rowsOf(BILLIONS.solution))).toBe(exact(BILLIONS.position));
  expect(await solutionAt(MANY, 2771)).toBeUndefined();
  expect(await rank(MANY, rowsOf(UNIQUE.solution))).toBeUndefined();
  expect(await Promise.all([UNIQUE.line, MANY, TYPO].map((it) => isUnique(it)))).toEqual([
    true,
    false,
    false,
  ]);
});

test("a long count reports its progress", async () => {
  const heard = [];
  const count = await lexidoku.count(SPARSE.line, {
    onProgress: (progress) => heard.push(progress),
  });
  expect(count).toBe(exact(SPARSE.total));
  const fractions = heard.flatMap(({ fraction }) => fraction ?? []);
  expect(fractions).toEqual(fractions.toSorted((one, other) => one - other));
  expect([fractions[0] < 1, fractions.at(-1)]).toEqual([true, 1]);
});

test("an endless count holds up no other call, and a signal stops it", async () => {
  const [stop, reason] = [new AbortController(), new Error("enough")];
  let endless: Promise<bigint>;
  await new Promise((onProgress) => {
    endless = lexidoku.count(ENDLESS, { signal: stop.signal, onProgress });
  });
  expect(await lexidoku.count(BILLIONS.line)).toBe(exact(BILLIONS.total));
  stop.abort(reason);
  await expect(endless).rejects.toBe(reason);
  await expect(lexidoku.count(MANY, { signal: stop.signal })).rejects.toBe(reason);
  const onProgress = () => {
    throw reason;
  };
  await expect(lexidoku.count(ENDLESS, { onProgress })).rejects.toBe(reason);
});

test("a stopped list throws, and does not seem to have ended", async () => {
  const stop = new AbortController();
  const list = lexidoku.solutions(MANY, { signal: stop.signal });
  for (let taken = 0; taken < 3; taken++) await list.next();
  stop.abort();
  await expect(list.next()).rejects.toMatchObject({ name: "AbortError" });
});

test("why there is no solution", async () => {
  const { conflict, fixes, corrected } = await lexidoku.whyNone(TYPO);
  expect(fixes).toContainEqual([2, 6]);
  expect(conflict).toEqual(expect.arrayContaining(fixes));
  expect(solutionsOf(lineOf(corrected))).toHaveLength(1);
  const clash = await lexidoku.whyNone(`88${MANY.slice(2)}`);
  expect(clash).toMatchObject({
    conflict: [
      [1, 1],
      [1, 2],
    ],
    reason: "Row 1 has more than one 8.",
  });
  expect(await lexidoku.whyNone(MANY)).toBeUndefined();
});

test("a new puzzle is unique, rated as asked, and solved by its hints", async () => {
  const { generate, hint, rate } = lexidoku;
  const puzzle = await generate({ difficulty: "hard", seed: 1 });
  expect(await generate({ difficulty: "hard", seed: 1n })).toEqual(puzzle);
  expect(await generate()).not.toEqual(await generate());
  expect((await rate(puzzle)).difficulty).toBe("hard");
  let play = {};
  for (let step = await hint(puzzle); step.kind === "step"; step = await hint(puzzle, play)) {
    for (const [row, column, digit] of step.place) {
      expect(step.after.entries[row - 1][column - 1]).toBe(digit);
    }
    play = step.after;
  }
  expect([lineOf(play.entries)]).toEqual(solutionsOf(lineOf(puzzle.givens)));
  const entries = rowsOf(`.2${".".repeat(79)}`);
  expect(await hint(UNIQUE.line, { entries })).toMatchObject({ kind: "mistake", cells: [[1, 2]] });
  const killer = await generate({ size: 6, with: ["killer"], seed: 2 });
  expect([killer.cages.length > 0, await lexidoku.count(killer)]).toEqual([true, 1n]);
});

test("bad input is refused in plain words", async () => {
  const { count, generate, hint, rank, rate, solutionAt } = lexidoku;
  const rows = rowsOf(MANY);
  const refusals = [
    [
      () => count(),
      "A puzzle is text, rows of numbers or a puzzle file's object, and not undefined.",
    ],
    [() => count(Buffer.from(MANY)), "and not a Buffer."],
    [() => count(MANY.slice(1)), "Line 1: 80 cells, expected 81."],
    [() => count(`${MANY}\n${MANY}`), "more than one puzzle"],
    [() => count([...rows.slice(1), [1, 2]]), /^Row 9 has 2 cells, expected 9\.$/],
    [() => count(rows.with(0, rows[0].with(1, NaN))), "holds NaN"],
    [() => count({ givens: rows, rules: [{ rule: "fog" }] }), '"fog"'],
    [() => count(blank(16)), "too many solutions to count"],
    [() => solutionAt(MANY, 0), "A position is a whole number from 1, and not 0."],
    [() => solutionAt(MANY, 1e20), "pass a BigInt"],
    [() => solutionAt(MANY, 2n ** 128n + 5n), "below 2^128"],
    [() => rank(MANY, blank(4)), "The solution must be 9 rows of 9 cells."],
    [() => hint(MANY, { entries: rowsOf(EMPTY.first) }), "row 1, column 1 is not the given 8"],
    [() => rate(MANY), "more than one solution"],
    [() => generate({ difficulty: "evil" }), "choose from easy, medium, hard, expert"],
    [() => generate("hard"), "The options are an object"],
  ];
  for (const [call, words] of refusals) await expect(call()).rejects.toThrow(words);
});

test("a rule that was not read is never passed over in silence", async () => {
  const titled = `Anti-knight sudoku\n${asGrid(MANY)}`;
  await expect(lexidoku.count(titled)).rejects.toThrow("{ ignoreUnread: true }");
  expect(await lexidoku.count(titled, { ignoreUnread: true })).toBe(2770n);
});
