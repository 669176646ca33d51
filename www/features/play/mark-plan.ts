// Where small digits lie in the picture over the board.
import type { Choice } from "lexidoku-wasm";
import { usesCorners } from "../../rules/views";
import { type Shape, shapeOf, spotOf } from "../../state/shape";
import type { State } from "../../state/state";

/** Browsers round a font's size up to some pixels, so all is drawn large and scaled down. */
export const CELL = 100;
/** A mark's own drawing is this wide, about its centre. */
export const MARK = 30;

export type Point = [x: number, y: number];

/** Where marks lie in their cells: as on a keypad, clear of any cage's outline and sum. */
export interface Plan {
  shape: Shape;
  letters: boolean;
  scale: number;
  inset: { side: number; top: number };
  centreOf(choice: Choice): Point;
}

export function planOf({ doc: { puzzle }, letters }: State): Plan {
  const shape = shapeOf(puzzle);
  const columns = Math.max(2, Math.ceil(Math.sqrt(shape.size)));
  const rows = Math.max(2, Math.ceil(shape.size / columns));
  const [side, top] = usesCorners(puzzle.rules) ? [11, 27] : [5, 5];
  const [across, down] = [(CELL - 2 * side) / columns, (CELL - top - side) / rows];
  const centreOf = ({ cell, digit }: Choice): Point => {
    const [row, column] = spotOf(shape, cell);
    return [
      column * CELL + side + (((digit - 1) % columns) + 0.5) * across,
      row * CELL + top + (Math.floor((digit - 1) / columns) + 0.5) * down,
    ];
  };
  return {
    shape,
    letters,
    centreOf,
    inset: { side, top },
    scale: Math.min(across, 1.05 * down, 34) / MARK,
  };
}
