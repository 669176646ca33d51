// Updates to the puzzle, with undo and redo.
import type { Puzzle, Rules } from "lexidoku-wasm";
import { isEqual } from "../shared/equal";
import { plural } from "../shared/numbers";
import { currentPosition, endTyping } from "./answer";
import { after, before } from "./cursor";
import { areClassic, cellOf, shapeOf, spotOf } from "./shape";
import type {
  Answer,
  Caption,
  PuzzleDocument,
  SignedPosition,
  Snapshot,
  State,
  View,
} from "./state";
import {
  captionOf,
  conceals,
  emptyDocument,
  freshAnswer,
  hasCaption,
  isEmpty,
  notify,
  setView,
  typesGivens,
  viewOf,
} from "./state";
import type { Update } from "./store";
import { isGenerated, ownCaption, withPuzzle } from "./title";

const UNDO_STEPS = 200;

export const isSame = (one: Puzzle, other: Puzzle) =>
  `${one.givens}/${one.candidates}` === `${other.givens}/${other.candidates}` &&
  (one.rules === other.rules || JSON.stringify(one.rules) === JSON.stringify(other.rules));

export const snapshot = ({ doc, answer, cursor }: State): Snapshot => ({
  doc,
  cursor,
  position: currentPosition(answer),
});

export function restore(state: State, to: Snapshot, counting: Answer["counting"]): State {
  const { doc, position } = to;
  const { inside, cells } = shapeOf(doc.puzzle);
  const cursor = inside[to.cursor] ? to.cursor : (cells[0] ?? 0);
  const answer = freshAnswer(counting, position);
  // A new puzzle object, even for the same givens, is what restarts the workers' jobs.
  const renewed = { ...doc, puzzle: { ...doc.puzzle } };
  if (position !== 1n && isEmpty(doc.puzzle)) renewed.isListed = true;
  return {
    ...setView(to.view)(state),
    doc: renewed,
    cursor,
    answer,
    typed: undefined,
    typing: undefined,
    notice: undefined,
  };
}

/** Whether going from one document to the other costs the user words that they wrote. */
const losesCaption = (from: PuzzleDocument, to: PuzzleDocument) =>
  Boolean(from.isOwn) && hasCaption(from) && !isEqual(captionOf(from), captionOf(to));

function commit(state: State, to: Snapshot, counting: Answer["counting"]): State {
  const next = { ...restore(state, to, counting), typesGivens: typesGivens(state) || undefined };
  if (isSame(state.doc.puzzle, to.doc.puzzle) && !losesCaption(state.doc, to.doc)) return next;
  const keepsView = to.view && (conceals(state) || conceals(next) || state.mode !== next.mode);
  const left = { ...snapshot(state), view: keepsView ? viewOf(state) : undefined };
  return { ...next, past: [...state.past, left].slice(-UNDO_STEPS), future: [], isEdited: false };
}

/** Says what the step just made has removed. The next step ends the notice. */
const offerUndo = (text: string, state: State) =>
  notify({ tone: "info", text, offer: { label: "Undo", update: undo } })(state);

/** Replaces the whole puzzle: an import, an example or a link. */
export const load =
  (doc: PuzzleDocument, position: SignedPosition = 1n, wanted?: Partial<View>): Update =>
  (state) => {
    const { puzzle } = state.doc;
    const isAgain = isSame(puzzle, doc.puzzle);
    // A link has no notes, and takes none away; nor a caption, where it has none.
    const tellsNoMore =
      !doc.notes?.length && (!hasCaption(doc) || isEqual(captionOf(doc), captionOf(state.doc)));
    const kept = {
      ...(isAgain && tellsNoMore ? state.doc : doc),
      isListed: isEmpty(doc.puzzle) || undefined,
    };
    const view = viewOf(setView(wanted)(state));
    const loaded = commit(state, { doc: kept, position, cursor: 0, view }, "on");
    const next = { ...loaded, typesGivens: undefined };
    const costsNothing = (isAgain || isEmpty(puzzle)) && !losesCaption(state.doc, kept);
    return costsNothing ? next : offerUndo("Puzzle replaced.", next);
  };

const clearTo =
  (doc: PuzzleDocument, text: string): Update =>
  (state) =>
    offerUndo(text, commit(state, { doc, position: 1n, cursor: 0 }, "afterPause"));

/** Takes away the givens. The rules, which may be all of a killer, go only on request. */
export const clear: Update = (state) => {
  const { rules, ...clues } = state.doc.puzzle;
  if (!isEmpty(clues)) {
    return clearTo({ ...ownCaption(state.doc), ...emptyDocument(rules) }, "Givens cleared.")(state);
  }
  const bare = { ...ownCaption(state.doc), ...emptyDocument() };
  if (!rules) return restore(state, { doc: bare, position: 1n, cursor: 0 }, "afterPause");
  const offer = { label: "Remove the rules", update: clearTo(bare, "Rules removed.") };
  return notify({ tone: "info", text: "No givens to clear.", offer })(state);
};

/** Back to the board of a first visit. */
export const startEmpty: Update = (state) =>
  isEmpty(state.doc.puzzle) && !hasCaption(state.doc)
    ? clear(state)
    : clearTo(emptyDocument(), "Puzzle closed.")(state);

/** All the changes since the document was `first` are one step for Undo. */
export const setCaption =
  (caption: Caption, first: PuzzleDocument): Update =>
  (state) => {
    const past = state.doc === first ? [...state.past, snapshot(state)] : state.past;
    const doc = { ...state.doc, ...caption, isOwn: true };
    return { ...state, doc, past: past.slice(-UNDO_STEPS), future: [], isEdited: true };
  };

function edit(state: State, puzzle: Puzzle, position: SignedPosition = 1n): State {
  if (isSame(puzzle, state.doc.puzzle)) return state;
  const { title } = state.doc;
  const doc = withPuzzle(state.doc, puzzle);
  const next = commit(state, { doc, position, cursor: state.cursor }, "afterPause");
  if (!title || doc.title || isGenerated(state.doc)) return { ...next, isEdited: true };
  const update: Update = (later) => ({ ...later, doc: { ...later.doc, title } });
  const offer = { label: "Keep the title", update };
  const text = "The puzzle has changed, so its title is dropped.";
  return { ...next, isEdited: true, notice: { tone: "info", text, offer } };
}

/** Changes givens and removes rules as one step for Undo, and goes to the solution at `position`. */
export const setGivens =
  (givens: number[], position: SignedPosition, goneRules: number[] = []): Update =>
  (state) =>
    edit(state, withoutRules({ ...state.doc.puzzle, givens }, goneRules), position);

export const removeRule =
  (index: number): Update =>
  (state) =>
    edit(state, withoutRules(state.doc.puzzle, [index]));

/** Changes the rules, sound or not, and keeps the givens that still fit. */
export const setRules =
  (stated: Rules | undefined): Update =>
  (state) => {
    const { puzzle } = state.doc;
    const rules = stated && !areClassic(stated) ? stated : undefined;
    const [from, to] = [shapeOf(puzzle), shapeOf({ rules })];
    const givens = to.inside.map((isInside, cell) => {
      const given = puzzle.givens[cellOf(from, spotOf(to, cell)) ?? -1] ?? 0;
      return isInside && given <= to.size ? given : 0;
    });
    const isAlike = from.size === to.size && `${from.grids}` === `${to.grids}`;
    const edited = { givens, candidates: isAlike ? puzzle.candidates : undefined, rules };
    if (isSame(edited, puzzle)) return state;
    if (isAlike) return edit(state, edited);
    const next = commit(
      state,
      { doc: { ...ownCaption(state.doc), puzzle: edited }, position: 1n, cursor: 0 },
      "afterPause",
    );
    const lost = puzzle.givens.filter(Boolean).length - givens.filter(Boolean).length;
    const what = [lost > 0 && plural(lost, "given"), puzzle.candidates && "the pencil marks"];
    const told = what.filter(Boolean).join(" and ");
    return told ? offerUndo(`Removed ${told}, which no longer fit.`, next) : next;
  };

/** The puzzle without some rules: indices into its houses, cages and other rules as one list. */
function withoutRules(puzzle: Puzzle, gone: number[]): Puzzle {
  if (!puzzle.rules || gone.length === 0) return puzzle;
  const { houses = [], cages = [], rules = [], ...board } = puzzle.rules;
  let index = 0;
  const stays = () => !gone.includes(index++);
  const lists = {
    houses: houses.filter(stays),
    cages: cages.filter(stays),
    rules: rules.filter(stays),
  };
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  const left: Rules = { ...board, ...Object.fromEntries(filled) };
  return { ...puzzle, rules: areClassic(left) ? undefined : left };
}

const setGiven =
  (cell: number, digit: number): Update =>
  (state) => {
    const { puzzle } = state.doc;
    const edited = edit(state, { ...puzzle, givens: puzzle.givens.with(cell, digit) });
    const answer = edited === state ? state.answer : { ...edited.answer, isTyping: true };
    return { ...edited, answer, cursor: cell, typed: undefined, typing: undefined };
  };

/** Frees a cell of its given and of any pencil marks beneath it. */
export const removeGiven =
  (cell: number): Update =>
  (state) => {
    const { puzzle } = state.doc;
    const candidates = puzzle.candidates?.with(cell, 2 ** shapeOf(puzzle).size - 1);
    const freed = { ...puzzle, givens: puzzle.givens.with(cell, 0), candidates };
    return { ...edit(state, freed), cursor: cell };
  };

export const clearCandidates: Update = (state) => {
  const edited = edit(state, { ...state.doc.puzzle, candidates: undefined });
  // The import's notes speak of the marks.
  const doc = { ...edited.doc, notes: undefined };
  return offerUndo("Pencil marks dropped.", { ...edited, doc });
};

/** Whether the last cell has just been typed, so that the cursor had nowhere to advance to. */
export const isPastEnd = ({ typed, cursor, doc }: State) =>
  typed === cursor && after(cursor, shapeOf(doc.puzzle)) === undefined;

const PAST_END = "That was one too many: the last cell is already typed.";

/** Fills the cursor's cell, or blanks it with 0, and advances. */
export const type =
  (digit: number): Update =>
  (state) => {
    if (isPastEnd(state)) return notify({ tone: "error", text: PAST_END })(state);
    const cursor = after(state.cursor, shapeOf(state.doc.puzzle)) ?? state.cursor;
    const next = { ...setGiven(state.cursor, digit)(state), cursor, typed: state.cursor };
    return isPastEnd(next) ? endTyping(next) : next;
  };

export const erase: Update = (state) => setGiven(state.cursor, 0)(state);

/** Takes back the cell just typed; else the given under the cursor; else the cell before. */
export const backspace: Update = (state) => {
  const { cursor, typed, doc } = state;
  const nearest = doc.puzzle.givens[cursor] ? cursor : before(cursor, shapeOf(doc.puzzle));
  return setGiven(typed ?? nearest ?? cursor, 0)(state);
};

function travel(state: State, from: "past" | "future", onto: "past" | "future"): State {
  const to = state[from].at(-1);
  if (!to) return state;
  const left = { ...snapshot(state), view: to.view && viewOf(state) };
  const history = { [from]: state[from].slice(0, -1), [onto]: [...state[onto], left] };
  return { ...restore(state, to, "afterPause"), ...history };
}

export const undo: Update = (state) => travel(state, "past", "future");
export const redo: Update = (state) => travel(state, "future", "past");
