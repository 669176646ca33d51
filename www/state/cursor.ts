// The cursor's moves. Each passes over the gaps between grids.
import { type Shape, shapeOf, spotOf } from "./shape";
import type { Update } from "./store";

/** Where a move leads from a cell; nowhere, at the edge of the board. */
type Way = (cursor: number, shape: Shape) => number | undefined;

/** Moves the cursor, unless that would leave the grid. */
export const moveCursor =
  (to: Way): Update =>
  (state) => {
    const shape = shapeOf(state.doc.puzzle);
    const cursor = to(state.cursor, shape);
    if (cursor === undefined || !shape.inside[cursor]) return state;
    return { ...state, cursor, typed: undefined, typing: undefined };
  };

function stride(from: number, step: number, { inside }: Shape): number | undefined {
  let cell = from + step;
  while (inside[cell] === false) cell += step;
  return inside[cell] ? cell : undefined;
}

const rowOf = (cell: number, shape: Shape) => spotOf(shape, cell)[0];

export const before: Way = (cell, shape) => stride(cell, -1, shape);
export const after: Way = (cell, shape) => stride(cell, 1, shape);
export const above: Way = (cell, shape) => stride(cell, -shape.width, shape);
export const below: Way = (cell, shape) => stride(cell, shape.width, shape);
export const rowStart: Way = (cell, shape) => after(rowOf(cell, shape) * shape.width - 1, shape);
export const rowEnd: Way = (cell, shape) => before((rowOf(cell, shape) + 1) * shape.width, shape);
export const firstCell: Way = (_, { cells }) => cells[0];
export const lastCell: Way = (_, { cells }) => cells.at(-1);

/** Typing a row's last cell has already moved on to the next row, so Enter then stays put. */
export const newLine: Update = (state) =>
  moveCursor((at, shape) => rowStart((state.typed ?? at) + shape.width, shape))(state);
