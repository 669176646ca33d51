// Checks that saved rules can be drawn. Whether they are sound is for the solver to say.
import type { Rules } from "lexidoku-wasm";

const MAX_SIZE = 25;
const MAX_SIDE = 64;

const isWhole = (value: number) => Number.isInteger(value) && value >= 0 && value < 2 ** 32;

const isPair = (pair: number[]) =>
  pair.length === 2 && pair.every((value) => isWhole(value) && value <= MAX_SIDE);

/** Throws at damaged rules, be it only by calling a method that they lack. */
export function checkRules(rules: Rules): Rules {
  const { size, box, regions = [], diagonals = false, houses = [], cages = [], grids = [] } = rules;
  const listed = rules.rules ?? [];
  const pairs = [...(box ? [box] : []), ...houses.flat(), ...grids];
  const isDrawable =
    isWhole(size) &&
    size >= 1 &&
    size <= MAX_SIZE &&
    typeof diagonals === "boolean" &&
    pairs.every(isPair) &&
    listed.every(({ rule }) => typeof rule === "string") &&
    regions.every((row) => row.every(isWhole)) &&
    cages.every(({ sum, cells }) => isWhole(sum) && cells.every(isPair));
  if (!isDrawable) throw new Error("saved rules are damaged");
  return rules;
}
