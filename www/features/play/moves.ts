// What the player can do, as pure updates.
import type { Move } from "lexidoku-wasm";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import { typesNumbers } from "../../state/typing";
import * as games from "./game";
import { groupsIn } from "./groups";
import { COLOURS } from "./palette";
import type { Position } from "./position";
import * as positions from "./position";
import type { Card, Change, Play, Question, Tool } from "./state";

/** A walkthrough has the board to itself. */
export const canMove = ({ game, card, isPaused }: Play) =>
  game !== undefined && card?.kind !== "walk" && !isPaused;

export const isFull = ({ puzzle, position }: games.Game) =>
  shapeOf(puzzle).cells.every((cell) => puzzle.givens[cell] || position.entries[cell]);

export const show =
  (card: Card | undefined): Change =>
  (play) => ({ ...play, card, waiting: undefined });

export const closeCard = show(undefined);

export const ask =
  (question: Question): Change =>
  (play) =>
    play.game ? show({ kind: "asking", question })({ ...play, isPaused: false }) : play;

/** Mistakes stay marked until their own cells change. Any other card spoke of the old position. */
function cardAfter({ card, game }: Play, next: games.Game): Card | undefined {
  if (card?.kind !== "mistakes" || !game) return undefined;
  const [old, now] = [game.position, next.position];
  const isChanged = (cell: number) =>
    old.entries[cell] !== now.entries[cell] ||
    (!now.entries[cell] && old.marks[cell] !== now.marks[cell]);
  const mistakes = card.mistakes.filter(({ cells }) => !cells.some(isChanged));
  return mistakes.length > 0 ? { ...card, mistakes } : undefined;
}

const revise =
  (change: (game: games.Game, play: Play) => games.Game): Change =>
  (play) => {
    if (!play.game || !canMove(play)) return play;
    const game = change(play.game, play);
    if (game === play.game) return endNumber(play);
    return { ...play, game, card: cardAfter(play, game), waiting: undefined, outcome: undefined };
  };

/** The marks follow the entries, however these change. */
export const move = (to: (position: Position, game: games.Game, play: Play) => Position) =>
  revise((game, play) => {
    const { position, puzzle } = game;
    const next = to(position, game, play);
    return games.moveTo(game, positions.updateMarks(next, position.entries, groupsIn(puzzle)));
  });

export const judged =
  (isSolved: boolean): Change =>
  ({ game, ...play }) => ({
    ...play,
    game: game && isSolved && !game.isSolved ? { ...game, isSolved } : game,
    outcome: isSolved ? "solved" : "wrong",
  });

export const undo = revise(games.undo);
export const redo = revise(games.redo);
export const startOver = move((_, { puzzle }) => positions.blankPosition(puzzle));
export const eraseAll = (cells: number[]) =>
  move((position) => cells.reduce((before, cell) => positions.erase(before, [cell]), position));
export const endNumber: Change = (play) => (play.waiting ? { ...play, waiting: undefined } : play);
export const takeTool =
  (tool: Tool): Change =>
  (play) => ({ ...endNumber(play), tool });
export const togglePencil: Change = (play) =>
  takeTool(play.tool === "digit" ? "centre" : "digit")(play);

export const selectedCells = ({ selection }: Play, cursor: number) =>
  selection?.includes(cursor) ? selection : [cursor];

export const selectCells =
  (cells: number[] | undefined): Change =>
  (play) =>
    cells === play.selection
      ? play
      : { ...endNumber(play), selection: cells && [...new Set(cells)] };

export const erase = (cursor: number) =>
  move((position, _, play) =>
    positions.erase(position, selectedCells(play, cursor), play.tool === "colour"),
  );

/** Uses a tool on the selected cells: by default the one in hand. */
export const put = (cursor: number, value: number, wanted?: Tool) =>
  move((position, { puzzle }, play) => {
    const [tool, cells] = [wanted ?? play.tool, selectedCells(play, cursor)];
    if (tool === "colour") {
      return value > COLOURS.length ? position : positions.toggleColour(position, cells, value);
    }
    const open = cells.filter((cell) => !puzzle.givens[cell]);
    if (value > shapeOf(puzzle).size) return position;
    if (tool === "digit")
      return open.reduce((before, cell) => positions.enter(before, cell, value), position);
    return positions.toggleMark(position, tool === "centre" ? "marks" : "corners", open, value);
  });

/** A digit that could start a larger value counts at once, and is taken back if a second joins it. */
export const typeDigit =
  (state: State, digit: number, wanted?: Tool): Change =>
  (play) => {
    const { cursor: cell } = state;
    const { size } = shapeOf(state.doc.puzzle);
    const { waiting, game } = play;
    const tool = wanted ?? play.tool;
    if (waiting?.cell === cell && 10 * waiting.tens + digit <= size) {
      const before = { ...play, game: waiting.before, outcome: undefined };
      return put(cell, 10 * waiting.tens + digit, waiting.tool)(before);
    }
    if (digit === 0) return erase(cell)(play);
    const next = put(cell, digit, tool)(play);
    const waits =
      game &&
      typesNumbers(state) &&
      10 * digit <= size &&
      tool !== "colour" &&
      selectedCells(play, cell).some((one) => !game.puzzle.givens[one]);
    return waits ? { ...next, waiting: { cell, tens: digit, tool, before: game } } : next;
  };

/** Asks for a hint; then tells more of it; then makes its step. */
export const hintFurther: Change = (play) => {
  const { card } = play;
  if (card?.kind === "walk" || (card?.kind === "asking" && card.question === "hint")) return play;
  if (card?.kind === "slip") return show({ kind: "mistakes", mistakes: [card.mistake] })(play);
  if (card?.kind !== "hint") return ask("hint")(play);
  if (card.stage === "where") return show({ ...card, stage: "technique" })(play);
  if (card.stage === "technique") return show({ ...card, stage: "step" })(play);
  return move((position) => positions.takeStep(hintedPosition(position, card), card.step))(
    closeCard(play),
  );
};

/** The same, but it never changes the board. */
export const hintAgain: Change = (play) =>
  play.card?.kind === "hint" && play.card.stage === "step" ? play : hintFurther(play);

/** A step that reasons from candidates needs them all on the board; a plain placement does not. */
export function hintedPosition(position: Position, hint: Card & { kind: "hint" }) {
  const { step, candidates, allowed } = hint;
  return step.remove.length > 0
    ? positions.withCandidates(position, candidates, allowed)
    : position;
}

/** The place after the last step shows how the solve ended. */
export const walkTo =
  (to: (at: number, end: number) => number): Change =>
  (play) => {
    const { card } = play;
    if (card?.kind !== "walk") return play;
    const end = card.walk.steps.length;
    const at = Math.max(0, Math.min(to(card.at, end), end));
    return at === card.at ? play : show({ ...card, at })(play);
  };

export const walk = (move: Move) =>
  walkTo((at, end) => ({ first: 0, previous: at - 1, next: at + 1, last: end })[move]);
