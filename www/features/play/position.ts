// A player's entries and pencil marks, and the changes to them.
import type { Groups, Puzzle, Step, Position as Written } from "lexidoku-wasm";

export interface Position extends Written {
  /** A mask a cell: the marks that entries have rubbed out, which return when those entries go. */
  rubbedOut: number[];
  /** A mask a cell. Unlike `marks`, in the centre, they are notes that hints do not read. */
  corners: number[];
  /** An index into the palette from 1, or 0. */
  colours: number[];
}

/** In the order of a patch. */
const FIELDS = ["entries", "marks", "rubbedOut", "corners", "colours"] as const;

/** What some cells held. A history of whole positions would be too large to save. */
export type Patch = [
  cell: number,
  entry: number,
  marks: number,
  rubbedOut?: number,
  corners?: number,
  colour?: number,
][];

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
  corners: zeros(givens),
  colours: zeros(givens),
});

export const isBlank = ({ entries, marks, corners, colours }: Position) =>
  ![entries, marks, corners, colours].some((values) => values.some(Boolean));

/** What would turn `to` back into `from`. Zeros at the end of an item are left out. */
export const patchOf = (from: Position, to: Position): Patch =>
  from.entries.flatMap((entry, cell): Patch => {
    if (FIELDS.every((field) => from[field][cell] === to[field][cell])) return [];
    const [, marks = 0, ...rest] = FIELDS.map((field) => from[field][cell] ?? 0);
    const stated = rest.slice(0, rest.findLastIndex(Boolean) + 1) as [number?, number?, number?];
    return [[cell, entry, marks, ...stated]];
  });

export function patched(position: Position, patch: Patch): Position {
  const next = structuredClone(position);
  for (const [cell, ...values] of patch) {
    for (const [at, field] of FIELDS.entries()) next[field][cell] = values[at] ?? 0;
  }
  return next;
}

const filled = (values: number[], cells: number[], to: (old: number) => number) =>
  values.map((old, cell) => (cells.includes(cell) ? to(old) : old));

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

/** Marks the digit in all the empty cells; or, where they all have it, takes it away. */
export function toggleMark(
  position: Position,
  field: "marks" | "corners",
  cells: number[],
  digit: number,
): Position {
  const empty = cells.filter((cell) => !position.entries[cell]);
  const isInAll = empty.every((cell) => (position[field][cell] ?? 0) & bit(digit));
  const without = (mask: number) => mask & ~bit(digit);
  const masks = filled(position[field], empty, isInAll ? without : (mask) => mask | bit(digit));
  if (field === "corners") return { ...position, corners: masks };
  return { ...position, marks: masks, rubbedOut: filled(position.rubbedOut, empty, without) };
}

export function toggleColour(position: Position, cells: number[], colour: number): Position {
  const isInAll = cells.every((cell) => position.colours[cell] === colour);
  return { ...position, colours: filled(position.colours, cells, () => (isInAll ? 0 : colour)) };
}

/** What erasing takes from some cells, a layer at a time: the first of these that any of them has. */
const LAYERS = [["entries"], ["marks", "rubbedOut", "corners"], ["colours"]] as const;

export function erase(position: Position, cells: number[], coloursFirst = false): Position {
  const layers = coloursFirst ? [LAYERS[2], ...LAYERS] : LAYERS;
  const isHeld = (field: keyof Position) => cells.some((cell) => position[field][cell]);
  const next = { ...position };
  for (const field of layers.find((fields) => fields.some(isHeld)) ?? []) {
    next[field] = filled(position[field], cells, () => 0);
  }
  return next;
}

/** Marks all that the givens allow, and lets the entries rub out their share. */
export const fillMarks = (position: Position, allowed: number[], groups: Groups): Position =>
  updateMarks({ ...position, marks: allowed, rubbedOut: zeros(allowed) }, [], groups);

/** The same for the empty cells that show no marks. The others show a hint's `candidates`. */
export function withCandidates(position: Position, candidates: number[], allowed: number[]) {
  const patch = position.entries.flatMap((entry, cell): Patch => {
    const [marks, rubbedOut] = [candidates[cell] ?? 0, position.rubbedOut[cell] ?? 0];
    const own = position.marks[cell] ? rubbedOut : (allowed[cell] ?? 0);
    return entry
      ? []
      : [[cell, 0, marks, own & ~marks, position.corners[cell], position.colours[cell]]];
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
export function carriedOver(position: Position, { givens }: Puzzle): Position {
  const next = { ...position };
  for (const field of FIELDS)
    next[field] = position[field].map((old, cell) => (givens[cell] ? 0 : old));
  return next;
}
