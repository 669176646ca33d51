// The places round the board where an outside clue can stand, and the cells that each looks along.
import { cellOf, type Shape, type Spot } from "../../../state/shape";
import { range } from "../plan";

export interface Slot {
  spot: Spot;
  cells: number[];
}

/** For each, the steps in which a clue looks. */
const SIGHTS = {
  straight: [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ],
  falling: [
    [1, 1],
    [-1, -1],
  ],
  rising: [
    [-1, 1],
    [1, -1],
  ],
} satisfies Record<string, Spot[]>;

export type Sight = keyof typeof SIGHTS;

export function slotsOf(board: Shape, sight: Sight): Slot[] {
  const { size, grids } = board;
  const isInGrid = (spot: Spot) => spot.every((line) => line >= 0 && line < size);
  const lines = range(size + 2).map((line) => line - 1);
  const ring = lines
    .flatMap((row) => lines.map((column): Spot => [row, column]))
    .filter((spot) => !isInGrid(spot));
  const slot = ([top, left]: Spot, [row, column]: Spot, [down, right]: Spot): Slot[] => {
    const ahead = range(size).map(
      (step): Spot => [row + (step + 1) * down, column + (step + 1) * right],
    );
    if (!ahead.slice(0, 2).every(isInGrid)) return [];
    const cells = ahead
      .filter(isInGrid)
      .flatMap((spot) => cellOf(board, [top + spot[0], left + spot[1]]) ?? []);
    return [{ spot: [top + row, left + column], cells }];
  };
  return grids.flatMap((grid) =>
    ring.flatMap((spot) => SIGHTS[sight].flatMap((step) => slot(grid, spot, step))),
  );
}

/** The whole line on which `to` follows `from`. */
export function lineThrough(board: Shape, sights: Sight[], from: number, to: number) {
  const lines = sights.flatMap((sight) => slotsOf(board, sight)).map(({ cells }) => cells);
  return lines.find((cells) => cells.includes(from) && cells[cells.indexOf(from) + 1] === to);
}
