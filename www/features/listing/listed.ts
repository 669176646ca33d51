import type { Puzzle } from "lexidoku-wasm";
import { exactTotal, visible } from "../../state/answer";
import { hidesSolution, type State } from "../../state/state";

/** Typing passes through many puzzles, so their lists wait until it has paused. */
export const TYPING_PAUSE_MS = 300;

/** The puzzle whose solutions are to be listed, if any are. */
export function listedPuzzle(state: State): Puzzle | undefined {
  const { mode, answer, doc } = state;
  const isSeveral = visible(answer) && exactTotal(answer) !== 1n;
  return mode === "solutions" && isSeveral && !hidesSolution(state) ? doc.puzzle : undefined;
}
