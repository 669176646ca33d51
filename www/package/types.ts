// The types of the package. They import nothing, so that they stand alone in its declarations.

/** Rows of numbers, with 0 for a blank and for a gap between overlapping grids. */
export type Grid = number[][];

/** A grid as a caller may write it: a blank is 0 or `null`. */
export type Rows = readonly ArrayLike<number | null>[];

/** A row and a column, each counted from 1. */
export type Cell = [row: number, column: number];

/** A digit at a row and a column, each counted from 1. */
export type Candidate = [row: number, column: number, digit: number];

/** The object in a puzzle file. Inside it, as in the file, rows and columns count from 0. */
export interface PuzzleFile {
  /** The digits run from 1 to this. */
  size?: number;
  givens?: Rows;
  /** The rows and columns of a box: left out, the squarest shape, and `null` for a Latin square. */
  box?: readonly number[] | null;
  /** Rows of region ids, in place of boxes. */
  regions?: readonly (readonly number[])[];
  /** Whether both long diagonals hold every digit. */
  diagonals?: boolean;
  /** More sets of cells that must differ. */
  houses?: readonly (readonly (readonly number[])[])[];
  cages?: readonly { sum: number; cells: readonly (readonly number[])[] }[];
  /** The top left corners of overlapping grids. */
  grids?: readonly (readonly number[])[];
  /** Any other rules, such as `{ rule: "thermometer", cells: [[0, 0], [0, 1]] }`. */
  rules?: readonly { rule: string; [key: string]: unknown }[];
  /** For each cell, the digits that it may take. */
  candidates?: readonly (readonly unknown[])[];
  name?: string;
  author?: string;
  description?: string;
}

/** Any text that Lexidoku reads, a link included; rows of numbers; or a puzzle file's object. */
export type Puzzle = string | Rows | PuzzleFile;

/** A solution's number in the order, from 1. */
export type Position = bigint | number;

export interface Progress {
  /** The part done, from 0 to 1, where it is known. A long jump passes from 0 to 1 several times. */
  fraction: number | undefined;
  /** The solutions counted so far. */
  atLeast: bigint;
}

export interface WorkOptions {
  /** Stops the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called some ten times a second during a long count, jump or rank. */
  onProgress?: (progress: Progress) => void;
}

/** The options of every call that takes a puzzle. An error names any of these that a text needs. */
export interface Options extends WorkOptions {
  /** Answer although the text holds something unread that may be a rule. */
  ignoreUnread?: boolean;
  /** The rows and columns of a box, where the text does not show them. */
  box?: [rows: number, columns: number];
  /** How the text writes values past 9. */
  symbols?: "decimal" | "0-f" | "1-g" | "a-p";
}

export interface ListOptions extends Options {
  /** The position to start at. */
  from?: Position;
  /** Go toward the first solution: from the last, unless `from` is given. */
  reverse?: boolean;
}

export interface WhyNone {
  /** Givens, or cells with pencil marks, that cannot stand together. None of them is needless. */
  conflict: Cell[];
  /** The cages that take part, as indices into the `cages` that `read` gives. */
  cages: number[];
  /** The other rules that take part, as indices into its `rules`. */
  rules: number[];
  /** Each given whose removal leaves a puzzle with a solution. */
  fixes: Cell[];
  /** The cause in a sentence, where there is a short one. */
  reason: string | undefined;
  /** The givens with the likeliest typo corrected, where one correction gives a solution. */
  corrected: Grid | undefined;
}

/** What a player has written. */
export interface Play {
  /** The player's digits, with or without the givens. */
  entries: Grid;
  /** For each row and cell, the player's pencil marks. A cell with none may be anything. */
  marks: number[][][];
}

export interface HintOptions extends Options {
  entries?: Rows;
  marks?: Play["marks"];
}

export type Hint =
  | {
      /** The simplest next step. */
      kind: "step";
      technique: string;
      /** The whole argument. */
      text: string;
      /** Where to look, without the result. */
      nudge: string;
      place: Candidate[];
      remove: Candidate[];
      /** The board once the step is made. Pass it as the options for the next hint. */
      after: Play;
    }
  | {
      /** Something that the player has to take back first. The text never tells the right digit. */
      kind: "mistake";
      text: string;
      cells: Cell[];
    }
  | {
      /** There is no step to give, and the text says why. */
      kind: "end";
      text: string;
    };

export type Difficulty = "easy" | "medium" | "hard" | "expert";

export interface Rating {
  difficulty: Difficulty;
  /** The hardest technique that the puzzle needs. */
  technique: string;
}

export interface GenerateOptions extends WorkOptions {
  /** Left out, whatever comes. */
  difficulty?: Difficulty;
  /** The same seed and options give the same puzzle, here and on the command line. */
  seed?: bigint | number;
  /** The cells in a row, up to 25. Left out, 9. */
  size?: number;
  /** The pattern of the givens. */
  symmetry?:
    | "none"
    | "half-turn"
    | "quarter-turn"
    | "left-right"
    | "top-bottom"
    | "both-mirrors"
    | "diagonal"
    | "anti-diagonal"
    | "full";
  /** Random regions in place of boxes. */
  jigsaw?: boolean;
  diagonals?: boolean;
  /** Variants to add, with clues made up for the puzzle. */
  with?: readonly (
    | "killer"
    | "thermometer"
    | "arrow"
    | "whisper"
    | "kropki"
    | "anti-knight"
    | "anti-king"
  )[];
}

/** A puzzle file as Lexidoku writes it. */
export interface WrittenPuzzle extends PuzzleFile {
  size: number;
  givens: Grid;
}
