// Everything that the page knows. The views, the link, autosave and the workers' jobs derive from it.
import type { Conflict, Extent, Move, Page, Puzzle, Solution } from "lexidoku-wasm";

export const SIZE = 9;
export const CELLS = SIZE * SIZE;

/** A position from 1; or, below 0, counted from the end, with -1 for the last solution. */
export type Place = bigint;

/** A puzzle with what its file said about it. */
export interface Sheet {
  puzzle: Puzzle;
  title?: string;
  notes?: string[];
}

/** What undo returns to. */
export interface Snapshot {
  sheet: Sheet;
  place: Place;
  cursor: number;
}

export interface Shown extends Solution {
  place: Place;
  /** The solution that was on screen before this one. */
  before?: number[];
}

export type Total = { kind: "unknown" } | (Extent & { fraction?: number });

export type Seek = (
  | { kind: "place"; place: Place }
  | { kind: "typed"; text: string }
  | { kind: "random" }
  | { kind: "grid"; grid: number[] }
) & {
  /** The puzzle was loaded at this position, so no other solution is shown meanwhile. */
  opening?: boolean;
};

/** All that was learned or asked about one puzzle. Any edit discards it whole. */
export interface Answer {
  status: "pending" | "found" | "none";
  shown?: Shown;
  clashes: number[];
  conflict?: Conflict;
  total: Total;
  /** Whether a long count, where one is needed, may run. */
  counting: "afterPause" | "on" | "off";
  /** Moves not yet made, oldest first. Each is an object so that two alike can be told apart. */
  steps: { move: Move }[];
  seek?: Seek;
  seekFraction?: number;
  positionError?: string;
  failure?: string;
}

export interface Notice {
  tone: "info" | "error";
  text: string;
  offer?: { label: string; sheet: Sheet };
}

/** An imported file of several puzzles. A worker holds what was read of it. */
export interface Collection {
  source: Source;
  page: Page;
  chosen: number;
}

export interface Source {
  id: number;
  name?: string;
  file: Blob;
}

export interface State {
  sheet: Sheet;
  answer: Answer;
  cursor: number;
  /** The cell just typed in, which is the one that Backspace takes back. */
  typed?: number;
  past: Snapshot[];
  future: Snapshot[];
  hidden: boolean;
  collection?: Collection;
  /** A paste or a file is being read. */
  reading?: boolean;
  notice?: Notice;
  loadFailure?: string;
}

export const emptySheet = (): Sheet => ({ puzzle: { givens: Array(CELLS).fill(0) } });

export function freshAnswer(counting: Answer["counting"], place: Place = 1n): Answer {
  const answer: Answer = {
    status: "pending",
    clashes: [],
    total: { kind: "unknown" },
    counting,
    steps: [],
  };
  return place === 1n ? answer : { ...answer, seek: { kind: "place", place, opening: true } };
}

export function initialState(): State {
  const answer = freshAnswer("afterPause");
  return { sheet: emptySheet(), answer, cursor: 0, past: [], future: [], hidden: false };
}

export const notify =
  (notice: Notice | undefined) =>
  (state: State): State => ({ ...state, notice });
