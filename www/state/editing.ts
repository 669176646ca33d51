// Updates to the puzzle and the cursor, with undo and redo.
import type { Puzzle } from "lexidoku-wasm";
import { placeOf } from "./answer";
import type { Answer, Place, Sheet, Snapshot, State } from "./state";
import { CELLS, emptySheet, freshAnswer, SIZE } from "./state";
import type { Update } from "./store";

const UNDO_STEPS = 200;
const ANY_DIGIT = 2 ** SIZE - 1;

export const isEmpty = ({ givens, candidates }: Puzzle) => !candidates && !givens.some(Boolean);

export const isSame = (one: Puzzle, other: Puzzle) =>
  `${one.givens}/${one.candidates}` === `${other.givens}/${other.candidates}`;

export const snapshot = ({ sheet, answer, cursor }: State): Snapshot => ({
  sheet,
  cursor,
  place: placeOf(answer),
});

export function restore(state: State, to: Snapshot, counting: Answer["counting"]): State {
  const { sheet, cursor, place } = to;
  const answer = freshAnswer(counting, place);
  // A new puzzle object, even for the same givens, is what restarts the workers' jobs.
  const renewed = { ...sheet, puzzle: { ...sheet.puzzle } };
  return { ...state, sheet: renewed, cursor, answer, typed: undefined, notice: undefined };
}

function commit(state: State, to: Snapshot, counting: Answer["counting"]): State {
  const next = restore(state, to, counting);
  if (isSame(state.sheet.puzzle, to.sheet.puzzle)) return next;
  return { ...next, past: [...state.past, snapshot(state)].slice(-UNDO_STEPS), future: [] };
}

/** Replaces the whole puzzle: an import, an example or a link. */
export const load =
  (sheet: Sheet, place: Place = 1n): Update =>
  (state) =>
    commit(state, { sheet, place, cursor: 0 }, "on");

export const clear: Update = (state) =>
  commit(state, { sheet: emptySheet(), place: 1n, cursor: 0 }, "afterPause");

function edit(state: State, puzzle: Puzzle): State {
  if (isSame(puzzle, state.sheet.puzzle)) return state;
  const sheet = { ...state.sheet, puzzle };
  return commit(state, { sheet, place: 1n, cursor: state.cursor }, "afterPause");
}

const setGiven =
  (cell: number, digit: number): Update =>
  (state) => {
    const { puzzle } = state.sheet;
    const edited = edit(state, { ...puzzle, givens: puzzle.givens.with(cell, digit) });
    return { ...edited, cursor: cell, typed: undefined };
  };

/** Frees a cell of its given and of any pencil marks beneath it. */
export const removeGiven =
  (cell: number): Update =>
  (state) => {
    const { givens, candidates } = state.sheet.puzzle;
    const freed = { givens: givens.with(cell, 0), candidates: candidates?.with(cell, ANY_DIGIT) };
    return { ...edit(state, freed), cursor: cell };
  };

export const clearCandidates: Update = (state) => {
  const edited = edit(state, { givens: state.sheet.puzzle.givens });
  // The import's notes speak of the marks.
  return { ...edited, sheet: { ...edited.sheet, notes: undefined } };
};

/** Fills the cursor's cell, or blanks it with 0, and advances. */
export const type =
  (digit: number): Update =>
  (state) => ({
    ...setGiven(state.cursor, digit)(state),
    cursor: Math.min(state.cursor + 1, CELLS - 1),
    typed: state.cursor,
  });

export const erase: Update = (state) => setGiven(state.cursor, 0)(state);

/** Takes back the cell just typed; else the given under the cursor; else the cell before. */
export const backspace: Update = (state) => {
  const { cursor, typed, sheet } = state;
  return setGiven(
    typed ?? (sheet.puzzle.givens[cursor] ? cursor : Math.max(cursor - 1, 0)),
    0,
  )(state);
};

/** Moves the cursor, unless that would leave the grid. */
export const moveCursor =
  (to: (cursor: number) => number): Update =>
  (state) => {
    const cursor = to(state.cursor);
    return cursor >= 0 && cursor < CELLS ? { ...state, cursor, typed: undefined } : state;
  };

export const rowStart = (cell: number) => cell - (cell % SIZE);

/** Typing a row's ninth cell has already moved on to the next row, so Enter then stays put. */
export const newLine: Update = (state) =>
  moveCursor((at) => rowStart(state.typed ?? at) + SIZE)(state);

export const undo: Update = (state) => {
  const to = state.past.at(-1);
  if (!to) return state;
  const history = { past: state.past.slice(0, -1), future: [...state.future, snapshot(state)] };
  return { ...restore(state, to, "afterPause"), ...history };
};

export const redo: Update = (state) => {
  const to = state.future.at(-1);
  if (!to) return state;
  const history = { past: [...state.past, snapshot(state)], future: state.future.slice(0, -1) };
  return { ...restore(state, to, "afterPause"), ...history };
};
