// The player's keys, which stand in for the editor's.
import type { Move } from "lexidoku-wasm";
import { focusBoard } from "../../board/board";
import { digitOf, isPoint, letterOf, letterValue, moveOf } from "../../board/keys";
import type { State } from "../../state/state";
import * as moves from "./moves";
import { takeSelectionKey } from "./selection";
import type { Change, Play, Stores, Tool } from "./state";

/** As in SudokuPad. */
export const TOOL_KEYS: Record<string, Tool> = {
  z: "digit",
  x: "corner",
  c: "centre",
  v: "colour",
};

/** Where Shift is the way to type a digit, as on AZERTY, it cannot also ask for a mark. */
const asksForMark = ({ shiftKey, key }: KeyboardEvent) => shiftKey && !/^\d$/.test(key);

function shortcut(event: KeyboardEvent, state: State): Change | undefined {
  const [letter, digit] = [letterOf(event), digitOf(event)];
  // Ctrl and 0 resets the browser's zoom.
  if (digit && event.ctrlKey) return moves.typeDigit(state, digit, "corner");
  if (letter === "z") return event.shiftKey ? moves.redo : moves.undo;
  return letter === "y" ? moves.redo : undefined;
}

function cellChange(event: KeyboardEvent, state: State): Change | undefined {
  const [digit, value] = [digitOf(event), letterValue(letterOf(event), state)];
  if (digit !== undefined)
    return moves.typeDigit(state, digit, asksForMark(event) ? "centre" : undefined);
  if (value) return moves.put(state.cursor, value, event.shiftKey ? "centre" : undefined);
  const erases = isPoint(event) || event.key === "Backspace" || event.key === "Delete";
  return erases ? moves.erase(state.cursor) : undefined;
}

function command(event: KeyboardEvent, onBoard: boolean, play: Play): Change | undefined {
  const { key } = event;
  if (key === "?" || letterOf(event) === "h") return event.repeat ? undefined : moves.hintFurther;
  if (key === "Escape" && play.card) return moves.closeCard;
  const tool = TOOL_KEYS[letterOf(event)];
  if (tool) return moves.takeTool(tool);
  if (!onBoard || (key !== " " && key !== "Enter")) return undefined;
  if (play.waiting) return moves.endNumber;
  return key === " " ? moves.togglePencil : moves.endNumber;
}

const ARROWS: Record<string, Move> = { ArrowLeft: "previous", ArrowRight: "next" };

function walkChange(event: KeyboardEvent, onBoard: boolean): Change | undefined {
  const move = moveOf(event) ?? (onBoard ? undefined : ARROWS[event.key]);
  return move && moves.walk(move);
}

/** Leaves the page only the keys that move the cursor, so that none can reach the givens. */
export function takeKey(stores: Stores, event: KeyboardEvent, onBoard: boolean): boolean {
  const { page, play } = stores;
  if (onBoard && takeSelectionKey(stores, event)) return true;
  const isShortcut = event.ctrlKey || event.metaKey;
  const isWalking = play.state.card?.kind === "walk";
  const edit = isShortcut || isWalking ? undefined : cellChange(event, page.state);
  const walk = isWalking ? walkChange(event, onBoard) : undefined;
  const change = isShortcut
    ? shortcut(event, page.state)
    : (edit ?? walk ?? command(event, onBoard, play.state));
  if (!change) return !/^(Arrow|Home|End)/.test(event.key);
  event.preventDefault();
  play.update(change);
  if (edit) focusBoard();
  return true;
}
