// Tells an edit of a puzzle from another puzzle.
import type { Puzzle } from "lexidoku-wasm";
import { type Spot, shapeOf } from "../../state/shape";

/** An edit changes at most this many clues, and leaves twice as many as it changes. */
const EDITED_CLUES = 6;

/** The same for the same cells in any order. */
const keyOf = (cells: Spot[]) => cells.map(String).sort().join(" ");

/** A text for each given, cell of pencil marks, cage, house, region and other rule. */
function cluesOf(puzzle: Puzzle): Set<string> {
  const { size, box, cells } = shapeOf(puzzle);
  const { givens, candidates, rules = { size } } = puzzle;
  const { size: _, box: __, grids: ___, cages = [], houses = [], regions, ...rest } = rules;
  const { rules: listed = [], ...others } = rest;
  const ids = regions?.flat() ?? [];
  const isMarked = (cell: number) => candidates && candidates[cell] !== 2 ** size - 1;
  const regionCells = (id: number) => cells.filter((cell) => ids[cell] === id);
  return new Set([
    ...cells.flatMap((cell) => {
      if (givens[cell]) return `given ${cell} ${givens[cell]}`;
      return isMarked(cell) ? `marks ${cell} ${candidates?.[cell]}` : [];
    }),
    ...cages.map((cage) => `cage ${cage.sum} ${keyOf(cage.cells)}`),
    ...houses.map((house) => `house ${keyOf(house)}`),
    ...[...new Set(ids)].map((id) => `region ${regionCells(id)}`),
    `box ${box}`,
    ...listed.map((rule) => JSON.stringify(rule)),
    ...Object.entries(others).flatMap((rule) => (rule[1] ? JSON.stringify(rule) : [])),
  ]);
}

export function isEditOf(one: Puzzle, other: Puzzle): boolean {
  const [shape, otherShape] = [shapeOf(one), shapeOf(other)];
  if (shape.size !== otherShape.size || `${shape.grids}` !== `${otherShape.grids}`) return false;
  const [clues, otherClues] = [cluesOf(one), cluesOf(other)];
  const shared = [...clues].filter((clue) => otherClues.has(clue)).length;
  const changed = Math.max(clues.size, otherClues.size) - shared;
  return changed <= EDITED_CLUES && shared >= 2 * changed;
}
