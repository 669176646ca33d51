// Pure changes to the rules. Whether the result is sound is for the solver to judge.

import type { Rule } from "lexidoku-wasm";
import { viewsAlone } from "../../rules/views";
import { cellOf, type Spot } from "../../state/shape";
import { fits, layoutName, layoutsFor, SINGLE } from "./layouts";
import type { Box, Change, Plan } from "./plan";
import { boardOf, planOf, range, squarestBox } from "./plan";

const isInside = (plan: Plan, spot: Spot) => cellOf(boardOf(plan), spot) !== undefined;

export const toClassic: Change = () => planOf();

/** Regions that copy the boxes; or the rows, where the size has no boxes. */
function startingRegions(plan: Plan): number[][] {
  const [rows, columns] = plan.box ?? squarestBox(plan.size) ?? [1, plan.size];
  const ids = new Map<string, number>();
  const idAt = (row: number, column: number) => {
    if (!isInside(plan, [row, column])) return 0;
    const box = `${Math.floor(row / rows)},${Math.floor(column / columns)}`;
    if (!ids.has(box)) ids.set(box, ids.size);
    return ids.get(box) ?? 0;
  };
  const { height, width } = boardOf(plan);
  return range(height).map((row) => range(width).map((at) => idAt(row, at)));
}

export const startRegions: Change = (plan) => ({ ...plan, regions: startingRegions(plan) });

/** Each region's cells by its id, in the order of their first cells; then any painted away. */
export function regionsOf(plan: Plan): Map<number, number[]> {
  const [ids, cells] = [plan.regions?.flat() ?? [], boardOf(plan).cells];
  const regions = new Map<number, number[]>();
  for (const cell of cells) {
    const id = ids[cell] ?? 0;
    regions.set(id, [...(regions.get(id) ?? []), cell]);
  }
  for (let id = 0; regions.size < cells.length / plan.size; id++) {
    if (!regions.has(id)) regions.set(id, []);
  }
  return regions;
}

export const paint =
  (cells: number[], id: number): Change =>
  (plan) => {
    const { width } = boardOf(plan);
    const regions = plan.regions?.map((ids, row) =>
      ids.map((old, column) => (cells.includes(row * width + column) ? id : old)),
    );
    return { ...plan, regions };
  };

/** Windoku's windows in every grid: squares one cell apart. Only square sizes have them. */
export function windowsOf({ size, grids }: Plan): Spot[][] {
  const side = Math.sqrt(size);
  if (!Number.isInteger(side)) return [];
  const square = (width: number, step: number, [top, left]: Spot) =>
    range(width ** 2).map(
      (at): Spot => [top + Math.floor(at / width) * step, left + (at % width) * step],
    );
  return grids
    .flatMap(([top, left]) => square(side - 1, side + 1, [top + 1, left + 1]))
    .map((corner) => square(side, 1, corner));
}

/** The same for the same cells in any order. */
const keyOf = (house: Spot[]) => house.map(String).sort().join(" ");

export function hasWindows(plan: Plan): boolean {
  const [houses, windows] = [new Set(plan.houses.map(keyOf)), windowsOf(plan)];
  return windows.length > 0 && windows.every((window) => houses.has(keyOf(window)));
}

export const setWindows =
  (on: boolean): Change =>
  (plan) => {
    const windows = new Map(windowsOf(plan).map((window) => [keyOf(window), window]));
    const others = plan.houses.filter((house) => !windows.has(keyOf(house)));
    return { ...plan, houses: on ? [...others, ...windows.values()] : others };
  };

export const hasKind = ({ rules }: Plan, kind: Rule["rule"]) =>
  rules.some(({ rule }) => rule === kind);

export const switchRule =
  (rule: Rule, on: boolean): Change =>
  (plan) => {
    const others = plan.rules.filter((one) => one.rule !== rule.rule);
    return { ...plan, rules: on ? [...others, rule] : others };
  };

/** Moves to another board: windows follow it, regions restart, and what falls outside it goes. */
function reshape(plan: Plan, shape: Pick<Plan, "size" | "box" | "grids">): Plan {
  if (shape.size === plan.size && `${shape.grids}` === `${plan.grids}`)
    return { ...plan, ...shape };
  const windowed = hasWindows(plan);
  const next = { ...(windowed ? setWindows(false)(plan) : plan), ...shape };
  const stays = (cells: Spot[]) => cells.every((spot) => isInside(next, spot));
  const views = viewsAlone(next.size, next.rules);
  const kept = {
    ...next,
    regions: plan.regions && startingRegions(next),
    houses: next.houses.filter(stays),
    cages: next.cages.filter(({ cells }) => stays(cells)),
    rules: next.rules.filter((_, index) => stays(views[index]?.places ?? [])),
  };
  return windowed ? setWindows(true)(kept) : kept;
}

/** A ready-made layout follows a new size or box. Other corners stay, as long as they fit. */
function rescale(plan: Plan, size: number, box: Box | null): Plan {
  const name = layoutName(plan);
  const grids = name ? layoutsFor({ ...plan, size, box }).get(name) : plan.grids;
  return reshape(plan, { size, box, grids: grids && fits(size, grids) ? grids : SINGLE });
}

export const setSize =
  (size: number): Change =>
  (plan) => {
    // A prime size has no boxes to choose, so passing through one does not ask for a Latin square.
    const isLatin = !plan.box && squarestBox(plan.size) !== null;
    return rescale(plan, size, isLatin ? null : squarestBox(size));
  };

export const setBox =
  (box: Box | null): Change =>
  (plan) =>
    rescale({ ...plan, regions: undefined }, plan.size, box);

export const setGrids =
  (grids: Spot[]): Change =>
  (plan) =>
    reshape(plan, { size: plan.size, box: plan.box, grids });

const isPainted = (plan: Plan) => plan.regions && `${plan.regions}` !== `${startingRegions(plan)}`;

/** Whether painted regions gave way to boxes, to nothing or to a fresh start. */
export const losesPainting = (before: Plan, after: Plan) =>
  Boolean(isPainted(before) && !isPainted(after));
