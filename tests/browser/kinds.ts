// Small puzzles of every kind, and a plain solver that lists their solutions in order.
import { keepsRules, type Rule } from "./rules";

type Spot = [number, number];

export interface PuzzleFile {
  size: number;
  givens: number[][];
  box?: Spot | null;
  regions?: number[][];
  diagonals?: boolean;
  houses?: Spot[][];
  cages?: { sum: number; cells: Spot[] }[];
  grids?: Spot[];
  rules?: Rule[];
}

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Rows of digits, parted by spaces. */
export const rows = (text: string) => text.split(" ").map((row) => [...row].map(Number));

/** "00 12" is the top left cell and the third of the second row. */
export const spots = (text: string) => rows(text) as Spot[];

export const blank = (height: number, width = height) =>
  range(height).map(() => Array(width).fill(0));

export const KINDS = {
  "rectangular boxes": {
    size: 6,
    box: [3, 2],
    givens: rows("123456 345612 561234 000000 000000 000000"),
  },
  "a Latin square": { size: 4, box: null, givens: blank(4) },
  jigsaw: { size: 4, regions: rows("0001 2011 2231 2333"), givens: blank(4) },
  diagonals: { size: 4, box: [2, 2], diagonals: true, givens: blank(4) },
  "an extra house": { size: 4, box: [2, 2], houses: [spots("11 12 21 22")], givens: blank(4) },
  killer: {
    size: 4,
    box: [2, 2],
    cages: [
      { sum: 3, cells: spots("00 01") },
      { sum: 7, cells: spots("22 23 32") },
    ],
    givens: blank(4),
  },
  thermometers: {
    size: 4,
    box: [2, 2],
    rules: [
      { rule: "thermometer", cells: spots("01 10 21") },
      { rule: "thermometer", cells: spots("32 23 12"), slow: true },
    ],
    givens: blank(4),
  },
  "anti-knight": { size: 4, box: [2, 2], rules: [{ rule: "anti-knight" }], givens: blank(4) },
  twins: {
    size: 4,
    box: [2, 2],
    grids: spots("00 22"),
    givens: rows("123400 000000 000000 000000 000000 000000"),
  },
} satisfies Record<string, PuzzleFile>;

function housesOf(puzzle: PuzzleFile): Spot[][] {
  const { size, box, regions, diagonals, houses = [], cages = [], grids = [[0, 0]] } = puzzle;
  const all = range(size * size).map((at): Spot => [Math.floor(at / size), at % size]);
  const groups = (name: (spot: Spot) => number) =>
    range(size).map((id) => all.filter((spot) => name(spot) === id));
  const inGrid = [...groups(([row]) => row), ...groups(([, column]) => column)];
  if (regions) inGrid.push(...groups(([row, column]) => regions[row][column]));
  if (box)
    inGrid.push(...groups(([row, column]) => row - (row % box[0]) + Math.floor(column / box[1])));
  if (diagonals)
    inGrid.push(
      range(size).map((at) => [at, at]),
      range(size).map((at) => [at, size - 1 - at]),
    );
  const placed = grids.flatMap(([top, left]) =>
    inGrid.map((house) => house.map(([row, column]): Spot => [top + row, left + column])),
  );
  return [...placed, ...houses, ...cages.map(({ cells }) => cells)];
}

/** Each solution as the digits of its cells, without the gaps. */
export function solutionsOf(puzzle: PuzzleFile): string[] {
  const houses = housesOf(puzzle);
  const grid = structuredClone(puzzle.givens);
  const cells = grid
    .flatMap((line, row) => line.map((_, column) => ({ row, column })))
    .map(({ row, column }) => {
      const peers = houses.filter((house) =>
        house.some((spot) => `${spot}` === `${row},${column}`),
      );
      return { row, column, peers: peers.flat() };
    })
    .filter(({ peers }) => peers.length > 0);
  const sumOf = (some: Spot[]) => some.reduce((sum, [row, column]) => sum + grid[row][column], 0);
  const fill = (at: number): string[] => {
    if (at === cells.length) {
      const addsUp = (puzzle.cages ?? []).every((cage) => sumOf(cage.cells) === cage.sum);
      return addsUp && keepsRules(puzzle, grid) ? [grid.flat().filter(Boolean).join("")] : [];
    }
    const { row, column, peers } = cells[at];
    const given = puzzle.givens[row][column];
    return (given ? [given] : range(puzzle.size).map((index) => index + 1)).flatMap((digit) => {
      grid[row][column] = 0;
      const isFree = peers.every(([down, across]) => grid[down][across] !== digit);
      grid[row][column] = digit;
      const found = isFree ? fill(at + 1) : [];
      grid[row][column] = given;
      return found;
    });
  };
  return fill(0);
}
