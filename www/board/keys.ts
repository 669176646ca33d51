// The keyboard. Digits reach the grid from anywhere outside a text field.
import type { Move } from "lexidoku-wasm";
import { part, setAttribute, takesText, whenChanged } from "../shared/dom";
import { capitalised } from "../shared/text";
import { requestStep } from "../state/answer";
import * as cursor from "../state/cursor";
import * as editing from "../state/editing";
import { shapeOf } from "../state/shape";
import { hidesSolution, isPlaying, type State } from "../state/state";
import type { Store, Update } from "../state/store";
import { typeBlank, typeDigit, typeSpace } from "../state/typing";
import { focusBoard } from "./board";

const { moveCursor } = cursor;

export const CURSOR_KEYS: Record<string, Update> = {
  ArrowLeft: moveCursor(cursor.before),
  ArrowRight: moveCursor(cursor.after),
  ArrowUp: moveCursor(cursor.above),
  ArrowDown: moveCursor(cursor.below),
  Home: moveCursor(cursor.rowStart),
  End: moveCursor(cursor.rowEnd),
};
const CORNER_KEYS: Record<string, Update> = {
  Home: moveCursor(cursor.firstCell),
  End: moveCursor(cursor.lastCell),
};
const ENTRY_KEYS: Record<string, Update> = { " ": typeSpace, Enter: cursor.newLine };
const STEP_LETTERS: Record<string, Move> = { f: "first", p: "previous", n: "next", l: "last" };
const STEP_KEYS: Record<string, Move> = { PageUp: "previous", PageDown: "next" };
const END_KEYS: Record<string, Move> = { PageUp: "first", PageDown: "last" };

/** The digit on the key, whatever the layout makes of it: AZERTY's "é" is 2. 0 is a blank. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const typed = /^\d$/.exec(key.normalize("NFKC"))?.[0];
  // With Num Lock off the pad's keys have names, such as "Home", and move the cursor.
  const onPad = key.length === 1 ? /^Numpad(\d)$/.exec(code)?.[1] : undefined;
  const digit = typed ?? onPad ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export const isPoint = ({ key, code }: KeyboardEvent) =>
  key === "." || (key === "," && code === "NumpadDecimal");

/** The Latin letter typed; on other scripts' layouts, the one that shares its key. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? "")).toLowerCase();
}

export function shortcut(event: KeyboardEvent, onBoard: boolean): Update | undefined {
  const letter = letterOf(event);
  if (letter === "z") return event.shiftKey ? editing.redo : editing.undo;
  if (letter === "y") return editing.redo;
  return onBoard ? CORNER_KEYS[event.key] : undefined;
}

/** The value of a letter, where letters are on and the grid has such a value. It beats a shortcut. */
export function letterValue(letter: string, { letters, doc }: State): number | undefined {
  const value = Number.parseInt(letter, 36);
  return letters && value > 9 && value <= shapeOf(doc.puzzle).size ? value : undefined;
}

function edit(event: KeyboardEvent, onBoard: boolean, state: State): Update | undefined {
  const move = onBoard ? CURSOR_KEYS[event.key] : undefined;
  if (state.tool) return move;
  const [digit, value] = [digitOf(event), letterValue(letterOf(event), state)];
  if (digit !== undefined) return typeDigit(digit);
  if (value) return editing.type(value);
  if (isPoint(event)) return typeBlank;
  if (event.key === "Backspace") return editing.backspace;
  if (event.key === "Delete") return editing.erase;
  return onBoard ? (ENTRY_KEYS[event.key] ?? move) : undefined;
}

export const moveOf = (event: KeyboardEvent): Move | undefined =>
  STEP_LETTERS[letterOf(event)] ?? (event.shiftKey ? END_KEYS : STEP_KEYS)[event.key];

/** Each stepper button names a key that works: its letter, unless that is now a value. */
function nameKeys(state: State): void {
  for (const [letter, move] of Object.entries(STEP_LETTERS)) {
    const page = move === "first" || move === "previous" ? "PageUp" : "PageDown";
    const paged = END_KEYS[page] === move ? `Shift+${page}` : page;
    const key = letterValue(letter, state) ? paged : letter.toUpperCase();
    setAttribute(part(move), "aria-keyshortcuts", key);
    setAttribute(part(move), "title", `${capitalised(move)} (key: ${key})`);
  }
}

export function mountKeys(store: Store): void {
  const board = part("board");
  document.addEventListener("keydown", (event) => {
    const { target } = event;
    const { state } = store;
    if (event.altKey || event.defaultPrevented || takesText(target)) return;
    const onBoard = target === document.body || (target instanceof Node && board.contains(target));
    // Until a player's mode has loaded, keys must not reach the givens.
    const isTaken = () => state.layer?.key?.(event, onBoard) ?? isPlaying(state);
    if (!state.tool && isTaken()) return;
    const isShortcut = event.ctrlKey || event.metaKey;
    const update = isShortcut ? shortcut(event, onBoard) : edit(event, onBoard, state);
    const move = moveOf(event);
    if (update) {
      event.preventDefault();
      store.update(update);
      // So that the Space which follows a digit blanks a cell and does not press a button.
      if (!isShortcut && !board.contains(document.activeElement)) focusBoard();
    } else if (move && !isShortcut && !hidesSolution(state)) {
      event.preventDefault();
      if (!event.repeat || state.answer.steps.length === 0) store.update(requestStep(move));
    }
  });
  const keysOf = ({ letters, doc }: State) => letters && shapeOf(doc.puzzle).size;
  store.subscribe(whenChanged(keysOf, () => nameKeys(store.state)));
}
