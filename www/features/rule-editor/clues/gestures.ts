// The few ways in which presses and drags on the board pick a clue's cells.
import { cellOf, type Shape, type Spot, spotOf } from "../../../state/shape";
import { lineThrough, type Sight } from "./margin";

/** From a cell's centre to the point pressed, in cells. A key has none. */
export type Offset = [down: number, right: number];

export interface Gesture {
  advice: string;
  /** Its keys, in a line. */
  keys: string;
  /** The cells picked after a press, from those before it. */
  press(cells: number[], cell: number, board: Shape, offset?: Offset): number[];
  /** The same after a drag, or Shift and an arrow, has reached a cell. */
  reach(cells: number[], cell: number, board: Shape): number[];
  /** Whether the end of a stroke adds the clue. If not, a button or Enter does. */
  isDone(cells: number[], wasDrag: boolean): boolean;
  /** Its drags may go through corners. */
  isPrecise?: boolean;
  /** A new clue takes the place of one of its kind on the same cells. */
  replaces?: boolean;
}

/** A press this far from a cell's centre means its edge. */
const EDGE_FROM = 0.22;

const added = (cells: number[], cell: number) => (cells.includes(cell) ? cells : [...cells, cell]);

/** Going back to a cell of the line drops those after it. */
const along = (cells: number[], cell: number) =>
  cells.includes(cell) ? cells.slice(0, cells.indexOf(cell) + 1) : [...cells, cell];

const around = (cells: number[], cell: number) =>
  cells.length > 2 && cell === cells[0] && cell !== cells.at(-1)
    ? [...cells, cell]
    : along(cells, cell);

function beside(board: Shape, cell: number, [down, right]: Spot): number | undefined {
  const [row, column] = spotOf(board, cell);
  return cellOf(board, [row + down, column + right]);
}

function shareAnEdge(board: Shape, one: number, other: number): boolean {
  const [[a, b], [c, d]] = [spotOf(board, one), spotOf(board, other)];
  return Math.abs(a - c) + Math.abs(b - d) === 1;
}

const line: Gesture = {
  advice: "Drag along the line; or press its cells in order, and add it.",
  keys: "Space or Shift+arrow adds a cell; Backspace takes one back; Enter adds the line.",
  press: along,
  reach: along,
  isDone: (cells, wasDrag) => wasDrag && cells.length > 1,
  isPrecise: true,
};

const edge: Gesture = {
  advice:
    "Press the edge between two cells, on the side of the greater if that matters. Press it again to remove the clue.",
  keys: "Shift+arrow puts the clue on that edge.",
  press(cells, cell, board, [down, right] = [0, 0]) {
    const step: Spot =
      Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right)];
    const other =
      Math.max(Math.abs(down), Math.abs(right)) > EDGE_FROM ? beside(board, cell, step) : undefined;
    if (other !== undefined) return [cell, other];
    return cells[0] !== undefined && shareAnEdge(board, cells[0], cell) ? [cells[0], cell] : [cell];
  },
  reach: ([first], cell, board) =>
    first !== undefined && shareAnEdge(board, first, cell) ? [first, cell] : [cell],
  isDone: (cells) => cells.length === 2,
  replaces: true,
};

const corner: Gesture = {
  advice: "Press the corner that four cells share, and type the digits.",
  keys: "Space picks the corner below and right of the cursor; Enter adds the clue.",
  press(_, cell, board, [down, right] = [1, 1]) {
    const square = (rows: number, columns: number) => {
      const steps: Spot[] = [
        [0, 0],
        [rows, 0],
        [0, columns],
        [rows, columns],
      ];
      return steps
        .flatMap((step) => beside(board, cell, step) ?? [])
        .sort((one, other) => one - other);
    };
    const [rows, columns] = [down < 0 ? -1 : 1, right < 0 ? -1 : 1];
    const nearestFirst = [
      square(rows, columns),
      square(rows, -columns),
      square(-rows, columns),
      square(-rows, -columns),
    ];
    return nearestFirst.find((cells) => cells.length === 4) ?? [];
  },
  reach: (cells) => cells,
  isDone: (cells) => cells.length === 4,
  replaces: true,
};

const cells: Gesture = {
  advice: "Press or drag to select its cells, and add it.",
  keys: "Space or Shift+arrow selects; Enter adds the clue.",
  press: (picked, cell) =>
    picked.includes(cell) ? picked.filter((one) => one !== cell) : [...picked, cell],
  reach: added,
  isDone: () => false,
};

function outside(sights: Sight[], keys: string): Gesture {
  const reach: Gesture["reach"] = (picked, cell, board) =>
    picked.length > 1 ? picked : (lineThrough(board, sights, picked[0] ?? cell, cell) ?? [cell]);
  return {
    advice:
      "Press a place in the margin, or drag the way that the clue looks; then type its value.",
    keys: `${keys} Type the value; Enter adds the clue.`,
    press: (picked, cell, board) => reach(picked.length > 1 ? [] : picked, cell, board),
    reach,
    isDone: (picked) => picked.length > 1,
    isPrecise: true,
    replaces: true,
  };
}

const untouched = (advice: string): Gesture => ({
  advice,
  keys: "",
  press: () => [],
  reach: () => [],
  isDone: () => false,
});

export const GESTURES = {
  line,
  /** A line that may end where it began. */
  loop: { ...line, press: around, reach: around },
  edge,
  corner,
  mark: {
    advice: "Press or drag over cells to mark them, and again to unmark them.",
    keys: "Space marks or unmarks a cell.",
    press: (_, cell) => [cell],
    reach: added,
    isDone: (picked) => picked.length > 0,
  },
  cells,
  groups: {
    ...cells,
    advice: "Select the cells of a group, go on to the next group, and add them all.",
  },
  margin: outside(["straight"], "Shift+arrow picks the way that it looks."),
  diagonal: outside(["falling", "rising"], "Space on two cells picks the way that it looks."),
  switch: untouched(""),
  either: untouched("Add each clue first. Then tick them in the list, and join them."),
} satisfies Record<string, Gesture>;

export type GestureName = keyof typeof GESTURES;
