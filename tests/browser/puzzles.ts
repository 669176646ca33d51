// Puzzles with known answers, and a plain solver as the oracle for short lists.

export const EMPTY = {
  line: ".".repeat(81),
  total: "6,670,903,752,021,072,936,960",
  first: "123456789456789123789123456214365897365897214897214365531642978642978531978531642",
  last: "987654321654321987321987654896745213745213896213896745579468132468132579132579468",
};

/** From the Enjoy Sudoku forum. Too hard for the page's own brief try, so a worker solves it. */
export const HARD = {
  line: "........1.....2..3.34.1..5......5.6....7..5...65.3...4.1...8.4..46.5.1..9........",
  solution: "659384721178562493234917856382145967491726538765839214517698342846253179923471685",
};

export const UNIQUE = {
  line: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  solution: "812753649943682175675491283154237896369845721287169534521974368438526917796318452",
};

/** It has 2,770 solutions. */
export const MANY =
  "8..2..9.5...4.57.1........2.....2.3..1........8.74.2...6.3..4.745.......3.7......";

/** The 4 at row 2, column 6 is a typo for 5, and clashes with nothing. */
export const TYPO =
  "53..7....6..194....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** Among the slowest to count. */
export const SPARSE = {
  line: "...2...9....................2............6........2...4..8.........2.....7.......",
  total: "173,125,125,979,824",
};

export const BILLIONS = {
  line: "5712.........7...............8....2.....1.......8......5.1...........4..4....2...",
  total: "6,577,455,822",
  position: "5,335,652,596",
  solution: "571293684894671352623548971948736125732415896165829743359184267216957438487362519",
};

const row = (cell: number) => Math.floor(cell / 9);
const box = (cell: number) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const CELLS = [...Array(81).keys()];
const PEERS = CELLS.map((a) =>
  CELLS.filter((b) => a !== b && (row(a) === row(b) || a % 9 === b % 9 || box(a) === box(b))),
);

/** Every solution, found in any order and then sorted. */
export function solutionsOf(line: string): string[] {
  const grid = [...line].map((character) => Number(character) || 0);
  const found: string[] = [];
  const search = () => {
    let best: { cell: number; digits: number[] } | undefined;
    for (const cell of CELLS.filter((cell) => !grid[cell])) {
      const taken = PEERS[cell].reduce((mask, peer) => mask | (1 << grid[peer]), 0);
      const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => !((taken >> digit) & 1));
      if (!best || digits.length < best.digits.length) best = { cell, digits };
      if (digits.length < 2) break;
    }
    if (!best) return void found.push(grid.join(""));
    for (const digit of best.digits) {
      grid[best.cell] = digit;
      search();
    }
    grid[best.cell] = 0;
  };
  search();
  return found.sort();
}

export const MANY_SOLUTIONS = solutionsOf(MANY);

/** The judge's format. */
export function asGrid(digits: string): string {
  const rows = digits.match(/.{9}/g) ?? [];
  const spaced = rows.map((row) =>
    row
      .match(/.../g)
      ?.map((part) => [...part].join(" "))
      .join(" | "),
  );
  const bands = [0, 3, 6].map((start) => spaced.slice(start, start + 3).join("\n"));
  return `${bands.join(`\n${"-".repeat(21)}\n`)}\n\n`;
}
