import { cellOf, type Spot, spotOf } from "../state/shape";
import type { RuleOf, RuleView } from "./view";

/** How far a cage's outline lies inside its cells. */
const INSET = 0.09;
/** The room that the outline leaves for the sum: its height, and the width of each digit. */
const SUM_HEIGHT = 0.31;
const SUM_DIGIT = 0.15;

/** The sides of one cell of a cage that face outward. `room` is the width of a sum in its corner. */
function outline([row, column]: Spot, holds: (spot: Spot) => boolean, room: number): string[] {
  const has = (down: number, right: number) => holds([row + down, column + right]);
  // From the cell's centre, a side stops short at an outer corner and runs on at an inner one.
  const reach = (goesOn: boolean, turns: boolean) => 0.5 + (goesOn ? (turns ? INSET : 0) : -INSET);
  const [x, y] = [column + 0.5, row + 0.5];
  return [-1, 1].flatMap((side) => {
    const [offset, hasSum] = [side * (0.5 - INSET), room > 0 && side < 0];
    const left = hasSum ? column + INSET + room : x - reach(has(0, -1), has(side, -1));
    const top = hasSum ? row + SUM_HEIGHT : y - reach(has(-1, 0), has(-1, side));
    return [
      has(side, 0) ? "" : `M${left} ${y + offset}H${x + reach(has(0, 1), has(side, 1))}`,
      has(0, side) ? "" : `M${x + offset} ${top}V${y + reach(has(1, 0), has(1, side))}`,
    ];
  });
}

export const cage: RuleView<RuleOf<"cage">> = {
  noun: "cage",
  words: () => "The digits of a cage differ, and add up to the number in its corner.",
  spoken: ({ sum }, number) => `cage ${number} with sum ${sum}`,
  marks({ sum, cells: spots }, shape) {
    const cells = spots.flatMap((spot) => cellOf(shape, spot) ?? []);
    if (cells.length === 0) return [];
    const holds = (spot: Spot) => cells.includes(cellOf(shape, spot) ?? -1);
    const first = Math.min(...cells);
    const sides = cells.flatMap((cell) =>
      outline(spotOf(shape, cell), holds, cell === first ? `${sum}`.length * SUM_DIGIT : 0),
    );
    const [row, column] = spotOf(shape, first);
    return [
      { path: sides.join(""), width: 0.022, dashes: [0.053, 0.072] },
      { text: `${sum}`, at: [column + 0.06, row + 0.255], size: 0.24 },
    ];
  },
  usesCorner: true,
};
