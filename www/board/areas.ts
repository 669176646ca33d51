// What each cell belongs to under some rules, for the drawing and for a screen reader.
import type { Rules, RuleView } from "lexidoku-wasm";
import { cellOf, type Shape, type Spot, shapeOf, spotOf } from "../state/shape";

export interface Areas {
  /** Its region, or its box in each grid that holds it. A thick line parts cells that differ. */
  block: string;
  /** The rules that name it, as indices into `viewsOf`, each with its noun. */
  rules: [index: number, noun: string][];
  spoken: string[];
}

function blockOf(rules: Rules, { size, grids, box }: Shape, [row, column]: Spot): string {
  if (rules.regions) return `${rules.regions[row]?.[column]}`;
  const [rows, columns] = box ?? [size, size];
  const boxIn = ([top, left]: Spot) =>
    row >= top && row < top + size && column >= left && column < left + size
      ? [Math.floor((row - top) / rows), Math.floor((column - left) / columns)]
      : [];
  return grids.map(boxIn).join("/");
}

function diagonalsOf({ size, grids }: Shape): Spot[][] {
  const line = (spot: (step: number) => Spot) => Array.from({ length: size }, (_, at) => spot(at));
  return grids.flatMap(([top, left]) => [
    line((step) => [top + step, left + step]),
    line((step) => [top + step, left + size - 1 - step]),
  ]);
}

/** An entry for each cell, and none for a gap. */
export function areasOf(rules: Rules, views: RuleView[]): (Areas | undefined)[] {
  const shape = shapeOf({ rules });
  const areas = shape.inside.map((isInside, cell): Areas | undefined => {
    const block = isInside && blockOf(rules, shape, spotOf(shape, cell));
    return block === false ? undefined : { block, rules: [], spoken: [] };
  });
  const at = (spot: Spot) => areas[cellOf(shape, spot) ?? -1];
  if (rules.regions) {
    // Numbered by their first cells, as the solver's messages number them.
    const ids = [...new Set(areas.flatMap((area) => area?.block ?? []))];
    for (const area of areas) area?.spoken.push(`region ${ids.indexOf(area.block) + 1}`);
  }
  for (const [index, spots] of (rules.diagonals ? diagonalsOf(shape) : []).entries()) {
    for (const spot of spots) at(spot)?.spoken.push(`${index % 2 ? "rising" : "falling"} diagonal`);
  }
  for (const [index, { noun, places, spoken }] of views.entries()) {
    for (const [place, area] of places.map(at).entries()) {
      area?.rules.push([index, noun]);
      area?.spoken.push(spoken[place] ?? noun);
    }
  }
  return areas;
}
