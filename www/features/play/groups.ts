// The sets of cells that must differ, known at once so that no move is ever made without them.
import { type Groups, groupsOf, type Puzzle, type Rules } from "lexidoku-wasm";

const NINE = [...Array(9).keys()];
const boxCell = (box: number, at: number) =>
  27 * Math.floor(box / 3) + 3 * (box % 3) + 9 * Math.floor(at / 3) + (at % 3);

/** A classic game opens before any module has loaded. */
const CLASSIC: Groups = NINE.flatMap((house) => [
  NINE.map((at) => 9 * house + at),
  NINE.map((at) => 9 * at + house),
  NINE.map((at) => boxCell(house, at)),
]);

const known = new WeakMap<Rules, Groups>();

export function groupsIn(puzzle: Puzzle): Groups {
  if (!puzzle.rules) return CLASSIC;
  const groups = known.get(puzzle.rules) ?? groupsOf(puzzle);
  known.set(puzzle.rules, groups);
  return groups;
}
