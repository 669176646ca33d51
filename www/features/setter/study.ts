// What the setter's view has learned of one puzzle. Any edit discards it whole.
import type { CandidateCount, CandidateCounts, Puzzle, Rated, Spare } from "lexidoku-wasm";
import { groupDigits, plural } from "../../shared/numbers";
import { inWords } from "../../shared/text";

export interface Study {
  puzzle: Puzzle;
  counts?: CandidateCounts;
  /** How far a single long count among them has come. */
  piece?: number;
  /** Only "asked" is the user's own word. */
  counting: "on" | "asked" | "off";
  /** A full grid has none. */
  rating?: Rated | "none";
  /** The button whose work is under way. */
  action?: "unique" | "minimise";
  /** The redundant givens, while they wait for the user's word. */
  spare?: Spare;
  /** What the latest action did. */
  report?: { text: string; cells?: number[] };
  failure?: string;
}

export interface Clue extends CandidateCount {
  cell: number;
}

/** The digits that a cell has in some solution; nothing until they are all known. */
export const candidatesOf = ({ counts }: Study, cell: number) => counts?.cells[cell];

export const makesUnique = ({ count, isExact }: CandidateCount) => isExact && count === 1n;

const clues = new WeakMap<CandidateCounts, Clue[]>();

/** The candidates of the cells that have a choice, with the fewest solutions first. */
export function cluesOf({ counts }: Study): Clue[] {
  if (!counts) return [];
  const sorted =
    clues.get(counts) ??
    counts.cells
      .flatMap((some = [], cell) => (some.length > 1 ? some.map((one) => ({ ...one, cell })) : []))
      .sort((one, other) => Number(one.count - other.count));
  clues.set(counts, sorted);
  return sorted;
}

/** "120", "at least 2". */
export const figureOf = ({ count, isExact }: CandidateCount) =>
  `${isExact ? "" : "at least "}${groupDigits(count)}`;

/** "120 solutions", "at least 2 solutions". */
export const solutionsOf = ({ count, isExact }: CandidateCount) =>
  `${isExact ? "" : "at least "}${plural(count, "solution")}`;

export const hasClues = ({ rules }: Puzzle) =>
  Boolean(rules?.cages?.length || rules?.rules?.length);

export const UNTRIED_CLUES = "The rules’ clues are tried once there are at most 1,000 solutions.";

/** "3 givens and 1 clue"; empty where nothing can go. */
export function removalOf({ removed, rules }: Spare): string {
  const counts = Object.entries({ given: removed.length, clue: rules?.removed.length ?? 0 });
  return inWords(counts.flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : [])));
}
