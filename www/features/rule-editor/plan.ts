// The rules as the editor works on them: every field filled in.
import type { Rules } from "lexidoku-wasm";
import { type Spot, shapeOf } from "../../state/shape";

/** The rows and the columns of a box. */
export type Box = [number, number];

export interface Plan {
  size: number;
  /** With regions, this is only the shape that they start from. */
  box: Box | null;
  regions: number[][] | undefined;
  diagonals: boolean;
  houses: Spot[][];
  cages: { sum: number; cells: Spot[] }[];
  grids: Spot[];
}

export type Change = (plan: Plan) => Plan;

export const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The shapes that hold `size` digits, from the widest to the tallest. */
export const boxShapes = (size: number): Box[] =>
  range(size)
    .filter((rows) => rows > 1 && size % rows === 0)
    .map((rows) => [rows, size / rows]);

export const squarestBox = (size: number) => shapeOf({ rules: { size } }).box ?? null;

export function planOf(rules: Rules = { size: 9 }): Plan {
  const { size, regions, diagonals = false, houses = [], cages = [], grids = [[0, 0]] } = rules;
  const box = rules.box === undefined || regions ? squarestBox(size) : rules.box;
  return { size, box, regions, diagonals, houses, cages, grids };
}

/** Leaves out what goes without saying. */
export function rulesOf({ size, box, regions, diagonals, houses, cages, grids }: Plan): Rules {
  const rules: Rules = { size };
  if (regions) rules.regions = regions;
  else if (`${box}` !== `${squarestBox(size)}`) rules.box = box;
  if (diagonals) rules.diagonals = true;
  if (houses.length > 0) rules.houses = houses;
  if (cages.length > 0) rules.cages = cages;
  if (`${grids}` !== "0,0") rules.grids = grids;
  return rules;
}

export const boardOf = (plan: Plan) => shapeOf({ rules: plan });

export const spotName = ([row, column]: Spot) => `r${row + 1}c${column + 1}`;
