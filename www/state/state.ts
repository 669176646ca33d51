// Everything that the page knows. The views, the link, autosave and the workers' jobs derive from it.
import type {
  Conflict,
  Extent,
  Move,
  Page,
  Puzzle,
  Rules,
  RulesFault,
  Solution,
  Symbols,
} from "lexidoku-wasm";
import { shapeOf } from "./shape";

/** A position from 1; or, below 0, counted from the end, with -1 for the last solution. */
export type SignedPosition = bigint;

/** The words that go with a puzzle, in its file and link and on paper. */
export interface Caption {
  title?: string;
  author?: string;
  /** Its rules in the setter's words, which the solver does not read. */
  description?: string;
}

/** A puzzle with what was said about it. */
export interface PuzzleDocument extends Caption {
  puzzle: Puzzle;
  /** The user wrote the caption, so no edit drops it. */
  isOwn?: boolean;
  /** The empty grid was asked for as a puzzle, and is not just a board to type on. */
  isListed?: boolean;
  notes?: string[];
  /** The cells whose givens have changed since the title and notes were written. */
  edited?: number[];
}

/** What decides whether the answer shows. */
export interface View {
  mode: ModeName;
  hidden: boolean;
}

/** What undo returns to. */
export interface Snapshot {
  doc: PuzzleDocument;
  position: SignedPosition;
  cursor: number;
  /** Kept where the whole puzzle was replaced, so that going back gives no answer away. */
  view?: View;
}

export interface Shown extends Solution {
  position: SignedPosition;
  /** The solution that was on screen before this one. */
  before?: { digits: number[]; position: SignedPosition };
}

/** How far long work has come, and how long the rest would take at that rate. */
export interface Pace {
  fraction?: number;
  secondsLeft?: number;
}

type Total = { kind: "unknown" } | (Extent & Pace);

export type Seek = (
  | { kind: "position"; position: SignedPosition }
  | { kind: "typed"; text: string }
  | { kind: "random" }
  | { kind: "grid"; grid: number[] }
) & {
  /** The puzzle was loaded at this position, so no other solution is shown meanwhile. */
  opening?: boolean;
};

/** All that was learned or asked about one puzzle. Any edit discards it whole. */
export interface Answer {
  status: "pending" | "found" | "none" | "unsound";
  /** What is wrong with rules that are unsound. */
  fault?: RulesFault;
  /** The user stopped the search for a first solution, or for why there is none. */
  halted?: boolean;
  shown?: Shown;
  clashes: number[];
  conflict?: Conflict;
  /** The user asked to see the conflict, in place of the likeliest typo. */
  showsConflict?: boolean;
  /** The givens are being typed, and the solution is only a preview. */
  isTyping?: boolean;
  total: Total;
  /** Whether a long count, where one is needed, may run. Only "asked" is the user's own word. */
  counting: "afterPause" | "on" | "asked" | "off";
  /** Moves not yet made, oldest first. Each is an object so that two alike can be told apart. */
  steps: { move: Move }[];
  /** The latest of them to have taken long. */
  slowStep?: { move: Move };
  seek?: Seek;
  seekPace?: Pace;
  positionError?: string;
  failure?: string;
}

export interface Notice {
  tone: "info" | "error";
  text: string;
  /** It only confirms an action, and goes by itself. */
  isPassing?: boolean;
  /** A button, which makes an update or does what a mode asks. */
  offer?: { label: string } & ({ update: (state: State) => State } | { act: () => void });
}

/** An imported file of several puzzles. A worker holds what was read of it. */
export interface Collection {
  source: Source;
  page: Page;
  /** The row that was last put on the board. */
  chosen: number;
}

export interface Source {
  id: number;
  name?: string;
  file: Blob;
  /** What the user said that it is written in. */
  symbols?: Symbols;
}

export const MODES = ["solutions", "play", "set"] as const;
export type ModeName = (typeof MODES)[number];

/** What a mode adds to a cell. */
export interface Decoration {
  /** Stands in a cell that has no given, and is called by `kind`, which is also its class. */
  value?: { digit: number; kind: string };
  classes?: string[];
  spoken?: string[];
  /** The puzzle's own pencil marks are left out, for the overlay's. */
  hidesMarks?: boolean;
  /** Stands in place of the puzzle's own pencil marks. It should hold no text: see `data-marks`. */
  content?: Element;
}

/** A mode's hold on the board. A new object redraws it. The rules editor's tools come first. */
export interface Layer {
  hidesSolution?: boolean;
  /** Stands in place of the page's own. */
  verdict?: string;
  decorate?(cell: number): Decoration | undefined;
  /** A picture laid over the cells, from `overlay` in board/drawing.ts. */
  overlay?: Element;
  /** The rules that stand out, as indices into `viewsOf`. */
  markedRules?: number[];
  /** Sees each key outside text fields first. True means that the page is to leave it alone. */
  key?(event: KeyboardEvent, onBoard: boolean): boolean;
  /** Given where cells besides the cursor's can be selected. */
  isSelected?(cell: number): boolean;
  /** The answer is on the board already, so leaving the mode spoils nothing. */
  isRevealed?: boolean;
}

/** The rules editor's hold on the board. */
export interface Tool extends Pick<Layer, "overlay" | "markedRules"> {
  selected: number[];
  /** There is room round the board for outside clues, though it may have none yet. */
  hasMargin?: boolean;
}

export interface State {
  mode: ModeName;
  layer?: Layer;
  doc: PuzzleDocument;
  answer: Answer;
  cursor: number;
  /** The cell just typed in, which is the one that Backspace takes back. */
  typed?: number;
  /** A number was just typed. With `tens`, its cell waits for a second digit. */
  typing?: { tens?: number; isUndoStep?: boolean };
  /** Set while the rules editor has the board: it takes the presses, and no solution shows. */
  tool?: Tool;
  /** Values above 9 are shown and typed as letters. */
  letters: boolean;
  past: Snapshot[];
  future: Snapshot[];
  /** The puzzle has been edited since it came onto the board. */
  isEdited?: boolean;
  hidden: boolean;
  /** A player is typing the printed digits, and has not yet started. */
  typesGivens?: boolean;
  /** A walkthrough, on its way to Play. */
  wantsWalk?: boolean;
  /** A player's digits that came with these givens, on their way to Play. */
  entries?: { givens: number[]; digits: number[] };
  collection?: Collection;
  /** Pasted solutions, on their way to "Check my output". */
  output?: Blob;
  /** A paste or a file is being read. */
  reading?: boolean;
  notice?: Notice;
  loadFailure?: string;
}

export const emptyDocument = (rules?: Rules): PuzzleDocument => ({
  puzzle: { givens: shapeOf({ rules }).inside.map(() => 0), rules },
});

export function freshAnswer(counting: Answer["counting"], position: SignedPosition = 1n): Answer {
  const answer: Answer = {
    status: "pending",
    clashes: [],
    total: { kind: "unknown" },
    counting,
    steps: [],
  };
  return position === 1n
    ? answer
    : { ...answer, seek: { kind: "position", position, opening: true } };
}

export function initialState(): State {
  const answer = freshAnswer("afterPause");
  return {
    mode: "solutions",
    doc: emptyDocument(),
    answer,
    cursor: 0,
    past: [],
    future: [],
    hidden: false,
    letters: false,
  };
}

/** The symbols that solutions are written in: those on the board. */
export const symbolsOf = ({ letters, doc }: State): Symbols | undefined =>
  letters && doc.puzzle.rules ? "1-g" : undefined;

export const isEmpty = ({ givens, candidates, rules }: Puzzle) =>
  !rules && !candidates && !givens.some(Boolean);

/** Whether the board only waits for a puzzle. */
export const isWelcome = ({ doc }: State) => isEmpty(doc.puzzle) && !doc.isListed;

/** Makes an empty board the puzzle whose solutions are all the grids. */
export const listed = (state: State): State =>
  isWelcome(state) ? { ...state, doc: { ...state.doc, isListed: true } } : state;

/** In Play the givens are typed first, and then one's own digits. */
export const typesGivens = (state: State) =>
  state.mode === "play" && (state.typesGivens === true || isEmpty(state.doc.puzzle));

export const isPlaying = (state: State) => state.mode === "play" && !typesGivens(state);

export const captionOf = ({ title, author, description }: Caption): Caption => ({
  title,
  author,
  description,
});

export const hasCaption = ({ title, author, description }: Caption) =>
  Boolean(title || author || description);

/** A player must not glimpse the answer, even while the mode's code is on its way. */
export const hidesSolution = (state: State) =>
  Boolean(conceals(state) || state.tool || state.layer?.hidesSolution || isWelcome(state));

/** Anything but a mode's name means Solve. */
export const setMode =
  (name: unknown) =>
  (state: State): State => {
    const mode = MODES.find((known) => known === name) ?? "solutions";
    if (mode === state.mode) return state;
    return { ...state, mode, layer: undefined, typing: undefined, typesGivens: undefined };
  };

export const viewOf = ({ mode, hidden }: View): View => ({ mode, hidden });

/** Whether the user has chosen not to see the answer. */
export const conceals = ({ mode, hidden }: View) => mode === "play" || hidden;

export const setView =
  (view: Partial<View> = {}) =>
  (state: State): State => ({
    ...setMode(view.mode ?? state.mode)(state),
    hidden: view.hidden ?? state.hidden,
  });

export const setLayer =
  (mode: ModeName, layer: Layer | undefined) =>
  (state: State): State =>
    state.mode === mode ? { ...state, layer } : state;

export const notify =
  (notice: Notice | undefined) =>
  (state: State): State => ({ ...state, notice });

/** Says that a part of the page that loads on demand has not come. */
export const unfetched = (what: string) =>
  notify({
    tone: "error",
    text: `${what} could not be fetched. Check the connection, then reload the page.`,
  });
