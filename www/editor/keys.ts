// The keyboard. Digits reach the grid from anywhere outside a text field.
import type { Move } from "lexidoku-wasm";
import { focusBoard } from "../board/board";
import { part, takesText } from "../shared/dom";
import { requestStep } from "../state/answer";
import * as editing from "../state/editing";
import { CELLS, SIZE } from "../state/state";
import type { Store, Update } from "../state/store";

const { moveCursor, rowStart } = editing;

const CURSOR_KEYS: Record<string, Update> = {
  " ": editing.type(0),
  Enter: editing.newLine,
  ArrowLeft: moveCursor((cell) => cell - 1),
  ArrowRight: moveCursor((cell) => cell + 1),
  ArrowUp: moveCursor((cell) => cell - SIZE),
  ArrowDown: moveCursor((cell) => cell + SIZE),
  Home: moveCursor(rowStart),
  End: moveCursor((cell) => rowStart(cell) + SIZE - 1),
};
const CORNER_KEYS: Record<string, Update> = {
  Home: moveCursor(() => 0),
  End: moveCursor(() => CELLS - 1),
};
const STEP_LETTERS: Record<string, Move> = { f: "first", p: "previous", n: "next", l: "last" };
const STEP_KEYS: Record<string, Move> = { PageUp: "previous", PageDown: "next" };

/** The digit on the key, whatever the layout makes of it: AZERTY's "é" is 2. 0 is a blank. */
function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const typed = /^\d$/.exec(key.normalize("NFKC"))?.[0];
  // With Num Lock off the pad's keys have names, such as "Home", and move the cursor.
  const onPad = key.length === 1 ? /^Numpad(\d)$/.exec(code)?.[1] : undefined;
  const digit = typed ?? onPad ?? /^Digit(\d)$/.exec(code)?.[1];
  if (digit !== undefined) return Number(digit);
  return key === "." || (key === "," && code === "NumpadDecimal") ? 0 : undefined;
}

/** The Latin letter typed; on other scripts' layouts, the one that shares its key. */
function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

function shortcut(event: KeyboardEvent, onBoard: boolean): Update | undefined {
  const letter = letterOf(event);
  if (letter === "z") return event.shiftKey ? editing.redo : editing.undo;
  if (letter === "y") return editing.redo;
  return onBoard ? CORNER_KEYS[event.key] : undefined;
}

function edit(event: KeyboardEvent, onBoard: boolean): Update | undefined {
  const digit = digitOf(event);
  if (digit !== undefined) return editing.type(digit);
  if (event.key === "Backspace") return editing.backspace;
  if (event.key === "Delete") return editing.erase;
  return onBoard ? CURSOR_KEYS[event.key] : undefined;
}

export function mountKeys(store: Store): void {
  const board = part("board");
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.altKey || takesText(target)) return;
    const onBoard = target === document.body || (target instanceof Node && board.contains(target));
    const isShortcut = event.ctrlKey || event.metaKey;
    const update = isShortcut ? shortcut(event, onBoard) : edit(event, onBoard);
    const move = STEP_LETTERS[letterOf(event)] ?? (onBoard ? STEP_KEYS[event.key] : undefined);
    if (update) {
      event.preventDefault();
      store.update(update);
      // So that the Space which follows a digit blanks a cell and does not press a button.
      if (!isShortcut) focusBoard();
    } else if (move && !isShortcut && !store.state.hidden) {
      event.preventDefault();
      if (!event.repeat || store.state.answer.steps.length === 0) store.update(requestStep(move));
    }
  });
}
