// Where a puzzle's cells lie. It needs no solver, and holds for rules that are not yet sound.
import type { Puzzle, Rule, Rules } from "lexidoku-wasm";
import { inWords } from "../shared/text";

export type Spot = [row: number, column: number];

/** Cells are numbered in reading order over the whole rectangle, gaps included. */
export interface Shape {
  size: number;
  width: number;
  height: number;
  /** The top left corner of each grid. */
  grids: Spot[];
  /** The rows and columns of a box, where there are boxes. */
  box?: [number, number];
  /** For each cell, whether it lies in some grid. */
  inside: boolean[];
  /** The cells that do. */
  cells: number[];
}

function boxOf({ size, box, regions }: Rules): Shape["box"] {
  if (regions || box === null) return undefined;
  let rows = Math.floor(Math.sqrt(size));
  while (size % rows > 0) rows--;
  return box ?? (rows > 1 ? [rows, size / rows] : undefined);
}

function measure(rules: Rules): Shape {
  const { size } = rules;
  const grids: Spot[] = rules.grids?.length ? rules.grids : [[0, 0]];
  const height = size + Math.max(...grids.map(([top]) => top));
  const width = size + Math.max(...grids.map(([, left]) => left));
  const inside: boolean[] = Array(width * height).fill(false);
  for (const [top, left] of grids) {
    for (let row = top; row < top + size; row++) {
      inside.fill(true, row * width + left, row * width + left + size);
    }
  }
  const cells = inside.flatMap((isInside, cell) => (isInside ? cell : []));
  return { size, width, height, grids, box: boxOf(rules), inside, cells };
}

const CLASSIC: Rules = { size: 9 };
const shapes = new WeakMap<Rules, Shape>();

export function shapeOf({ rules = CLASSIC }: Pick<Puzzle, "rules">): Shape {
  const shape = shapes.get(rules) ?? measure(rules);
  shapes.set(rules, shape);
  return shape;
}

export const spotOf = ({ width }: Shape, cell: number): Spot => [
  Math.floor(cell / width),
  cell % width,
];

/** The cell at a spot; none in a gap or off the board. */
export function cellOf({ width, inside }: Shape, [row, column]: Spot): number | undefined {
  const cell = row * width + column;
  return column >= 0 && column < width && inside[cell] ? cell : undefined;
}

/** What solvers call the kinds whose name in the puzzle file would not tell them. */
const FAMILIES: Partial<Record<Rule["rule"], string>> = {
  difference: "Kropki",
  ratio: "Kropki",
  "negative-kropki": "Kropki",
  xv: "XV",
  "negative-xv": "XV",
  contains: "digit-list",
  given: "custom",
  pairs: "custom",
  pattern: "custom",
  "any-of": "custom",
};
const NAMED_KINDS = 3;

/** Such as "9×9 killer sudoku". */
export function kindOf(rules: Rules): string {
  const { size, grids, box } = shapeOf({ rules });
  const tags = [...new Set(rules.rules?.map(({ rule }) => FAMILIES[rule] ?? rule))];
  const more = [
    ...(rules.houses?.length ? ["extra houses"] : []),
    ...(tags.length > NAMED_KINDS ? [`${tags.length} kinds of rule`] : []),
    ...(tags.length > 0 && tags.length <= NAMED_KINDS ? [`${inWords(tags)} rules`] : []),
  ];
  const words = [
    `${size}×${size}`,
    rules.diagonals && "diagonal",
    rules.cages?.length && "killer",
    rules.regions && "jigsaw",
    box || rules.regions ? "sudoku" : "Latin square",
    grids.length > 1 && `of ${grids.length} grids`,
    more.length > 0 && `with ${inWords(more)}`,
  ];
  return words.filter(Boolean).join(" ");
}

/** Whether these rules only spell out those of a plain 9x9 sudoku. Any other key may be a rule. */
export function areClassic(rules: Rules): boolean {
  const { size, box: _, grids: __, ...others } = rules;
  const { grids, box } = shapeOf({ rules });
  const hasMore = Object.values(others).some((key) => (Array.isArray(key) ? key.length : key));
  return !hasMore && size === 9 && `${grids}/${box}` === "0,0/3,3";
}

/** Givens alone never make a 9x9 sudoku hard for the solver. */
export const mayBeHard = ({ rules, candidates }: Puzzle) => Boolean(rules ?? candidates);
