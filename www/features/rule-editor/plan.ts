// The rules as the editor works on them: every field filled in.
import type { Rule, Rules } from "lexidoku-wasm";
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
  rules: Rule[];
}

export type Change = (plan: Plan) => Plan;

export const range = (length: number) => Array.from({ length }, (_, index) => index);

/** The shapes that hold `size` digits, from the widest to the tallest. */
export const boxShapes = (size: number): Box[] =>
  range(size)
    .filter((rows) => rows > 1 && size % rows === 0)
    .map((rows) => [rows, size / rows]);

export const squarestBox = (size: number) => shapeOf({ rules: { size } }).box ?? null;

/** Keys that the editor does not know pass through it unchanged, here and in `rulesOf`. */
export function planOf(stated: Rules = { size: 9 }): Plan {
  const { size, regions, diagonals = false, houses = [], cages = [], rules = [] } = stated;
  const box = stated.box === undefined || regions ? squarestBox(size) : stated.box;
  const grids = stated.grids ?? [[0, 0]];
  return { ...stated, box, regions, diagonals, houses, cages, grids, rules };
}

/** Leaves out what goes without saying. */
export function rulesOf(plan: Plan): Rules {
  const { size, box, regions, diagonals, houses, cages, grids, rules, ...others } = plan;
  const stated: Rules = { size, ...others };
  if (regions) stated.regions = regions;
  else if (`${box}` !== `${squarestBox(size)}`) stated.box = box;
  if (diagonals) stated.diagonals = true;
  if (houses.length > 0) stated.houses = houses;
  if (cages.length > 0) stated.cages = cages;
  if (`${grids}` !== "0,0") stated.grids = grids;
  if (rules.length > 0) stated.rules = rules;
  return stated;
}

export const boardOf = (plan: Plan) => shapeOf({ rules: plan });

export const spotName = ([row, column]: Spot) => `r${row + 1}c${column + 1}`;
