// A player's entries and pencil marks, and the changes to them.
import type { Puzzle, Step, Position as Written } from "lexidoku-wasm";

export interface Position extends Written {
  /** A mask a cell: the marks that entries have rubbed out, which return when those entries go. */
  rubbedOut: number[];
}

/** What some cells held. A history of whole positions would be too large to save. */
export type Patch = [cell: number, entry: number, marks: number, rubbedOut?: number][];

/** The sets of cells that must differ. */
export type Groups = number[][];

/** The mask of a digit, which is empty for a blank. */
const bit = (digit = 0) => (digit ? 1 << (digit - 1) : 0);

export const digitsIn = (mask: number) =>
  Array.from({ length: 32 - Math.clz32(mask) }, (_, at) => at + 1).filter(
    (digit) => mask & bit(digit),
  );

const zeros = (cells: number[]) => cells.map(() => 0);

export const blankPosition = ({ givens }: Puzzle): Position => ({
  entries: zeros(givens),
  marks: zeros(givens),
  rubbedOut: zeros(givens),
});

export const isBlank = ({ entries, marks }: Position) =>
  !entries.some(Boolean) && !marks.some(Boolean);

/** What would turn `to` back into `from`. */
export const patchOf = (from: Position, to: Position): Patch =>
  from.entries.flatMap((entry, cell): Patch => {
    const [marks = 0, rubbedOut = 0] = [from.marks[cell], from.rubbedOut[cell]];
    const isSame =
      entry === to.entries[cell] && marks === to.marks[cell] && rubbedOut === to.rubbedOut[cell];
    if (isSame) return [];
    return [rubbedOut ? [cell, entry, marks, rubbedOut] : [cell, entry, marks]];
  });

export function patched(position: Position, patch: Patch): Position {
  const next = structuredClone(position);
  for (const [cell, entry, marks, rubbedOut = 0] of patch) {
    [next.entries[cell], next.marks[cell], next.rubbedOut[cell]] = [entry, marks, rubbedOut];
  }
  return next;
}

/** For each cell, the mask of the digits entered in the other cells of its groups. */
function ruledOutBy(entries: number[], groups: Groups): number[] {
  const masks = zeros(entries);
  for (const group of groups) {
    for (const source of group.filter((cell) => entries[cell])) {
      for (const cell of group) {
        if (cell !== source) masks[cell] = (masks[cell] ?? 0) | bit(entries[source]);
      }
    }
  }
  return masks;
}

/**
 * Rubs out the marks that entries made since `earlier` rule out, and brings back those that no entry
 * rules out any longer. A mark that the player made in spite of an entry stays.
 */
export function updateMarks(position: Position, earlier: number[], groups: Groups): Position {
  const { entries } = position;
  const added = entries.map((entry, cell) => (entry === earlier[cell] ? 0 : entry));
  const [byAdded, byAll] = [ruledOutBy(added, groups), ruledOutBy(entries, groups)];
  const next = structuredClone(position);
  for (const [cell, marks] of position.marks.entries()) {
    const before = position.rubbedOut[cell] ?? 0;
    const rubbedOut = (marks & (byAdded[cell] ?? 0)) | (before & (byAll[cell] ?? 0));
    [next.marks[cell], next.rubbedOut[cell]] = [(marks | before) & ~rubbedOut, rubbedOut];
  }
  return next;
}

/** The cell's own marks wait beneath the entry. */
export const enter = (position: Position, cell: number, digit: number): Position => ({
  ...position,
  entries: position.entries.with(cell, digit),
});

export function toggleMark(position: Position, cell: number, digit: number): Position {
  if (position.entries[cell]) return position;
  const [marks = 0, rubbedOut = 0] = [position.marks[cell], position.rubbedOut[cell]];
  return patched(position, [[cell, 0, marks ^ bit(digit), rubbedOut & ~bit(digit)]]);
}

/** Takes the entry; or, with none, the marks. */
export const erase = (position: Position, cell: number): Position =>
  position.entries[cell] ? enter(position, cell, 0) : patched(position, [[cell, 0, 0]]);

/** Marks all that the givens allow, and lets the entries rub out their share. */
export const fillMarks = ({ entries }: Position, allowed: number[], groups: Groups): Position =>
  updateMarks({ entries, marks: allowed, rubbedOut: zeros(entries) }, [], groups);

/** The same for the empty cells that show no marks. The others show a hint's `candidates`. */
export function withCandidates(position: Position, candidates: number[], allowed: number[]) {
  const patch = position.entries.flatMap((entry, cell): Patch => {
    const [marks, rubbedOut] = [candidates[cell] ?? 0, position.rubbedOut[cell] ?? 0];
    const own = position.marks[cell] ? rubbedOut : (allowed[cell] ?? 0);
    return entry ? [] : [[cell, 0, marks, own & ~marks]];
  });
  return patched(position, patch);
}

export function takeStep(position: Position, { place, remove }: Step): Position {
  const marks = [...position.marks];
  for (const { cell, digit } of remove) marks[cell] = (marks[cell] ?? 0) & ~bit(digit);
  return place.reduce((before, { cell, digit }) => enter(before, cell, digit), {
    ...position,
    marks,
  });
}

/** Another game's position, in the cells that have no given here. */
export function carriedOver({ entries, marks, rubbedOut }: Position, { givens }: Puzzle): Position {
  const kept = (values: number[]) => values.map((value, cell) => (givens[cell] ? 0 : value));
  return { entries: kept(entries), marks: kept(marks), rubbedOut: kept(rubbedOut) };
}
