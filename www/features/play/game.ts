// A game: the player's position in one puzzle, with undo and redo.
import type { Puzzle } from "lexidoku-wasm";
import type { Caption } from "../../state/state";
import { isBlank, type Patch, type Position, patched, patchOf } from "./position";

const UNDO_STEPS = 200;

export interface Game extends Caption {
  puzzle: Puzzle;
  /** The puzzle's link, which tells its game from any other. */
  link: string;
  /** A generated puzzle's seed is among them. */
  notes?: string[];
  position: Position;
  past: Patch[];
  future: Patch[];
  /** Set once the solver has accepted the position. */
  isSolved?: boolean;
}

/** A game that was started over counts, since Undo brings it all back. */
export const isBegun = ({ position, past, future }: Game) =>
  !isBlank(position) || past.length > 0 || future.length > 0;

/** One step for Undo, unless nothing changes. */
export function moveTo(game: Game, position: Position): Game {
  const back = patchOf(game.position, position);
  if (back.length === 0) return game;
  const past = [...game.past, back].slice(-UNDO_STEPS);
  return { ...game, position, past, future: [], isSolved: undefined };
}

function travel(game: Game, from: "past" | "future", to: "past" | "future"): Game {
  const patch = game[from].at(-1);
  if (!patch) return game;
  const position = patched(game.position, patch);
  const back = patchOf(game.position, position);
  const history = { [from]: game[from].slice(0, -1), [to]: [...game[to], back] };
  return { ...game, position, ...history, isSolved: undefined };
}

export const undo = (game: Game) => travel(game, "past", "future");
export const redo = (game: Game) => travel(game, "future", "past");
