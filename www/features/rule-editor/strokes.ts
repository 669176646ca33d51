// Turns the pointer and the keyboard on the board into a brush's strokes.
import { cellAt } from "../../board/board";
import { cellsBetween } from "../../board/drag";
import { digitOf } from "../../board/keys";
import { part } from "../../shared/dom";
import { moveCursor } from "../../state/cursor";
import type { Store } from "../../state/store";
import type { Brush } from "./pane";

function followPointer(store: Store, inHand: () => Brush | undefined): void {
  let stroke: { brush: Brush; last: PointerEvent; cell: number } | undefined;
  const cancel = () => {
    if (stroke && stroke.brush === inHand()) stroke.brush.cancel();
    stroke = undefined;
  };
  part("board").addEventListener("pointerdown", (event) => {
    const [brush, cell] = [inHand(), cellAt(event)];
    cancel();
    if (!brush || cell === undefined || !event.isPrimary || event.button !== 0) return;
    stroke = { brush, last: event, cell };
    store.update(moveCursor(() => cell));
    brush.begin(cell);
  });
  document.addEventListener("pointermove", (event) => {
    if (stroke?.last.pointerId !== event.pointerId || stroke.brush !== inHand()) return;
    for (const cell of cellsBetween(stroke.last, event, stroke.brush.isPrecise)) {
      if (cell !== stroke.cell) stroke.brush.extend(cell);
      stroke.cell = cell;
    }
    stroke.last = event;
  });
  document.addEventListener("pointerup", ({ pointerId }) => {
    if (stroke?.last.pointerId !== pointerId) return;
    if (stroke.brush === inHand()) stroke.brush.end();
    stroke = undefined;
  });
  document.addEventListener("pointercancel", cancel);
}

function followKeys(store: Store, inHand: () => Brush | undefined): void {
  const board = part("board");
  let before = store.state.cursor;
  board.addEventListener("keydown", (event) => {
    const brush = inHand();
    before = store.state.cursor;
    if (!brush || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " ") {
      brush.begin(before);
      brush.end();
    } else if (!brush.key(`${digitOf(event) ?? event.key}`, before)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });
  // By the time that a key reaches the window, the page has moved the cursor.
  addEventListener("keydown", ({ key, shiftKey, target }) => {
    const brush = inHand();
    const onBoard = target instanceof Node && board.contains(target);
    if (!brush || !onBoard || !shiftKey || !key.startsWith("Arrow")) return;
    brush.step(before, store.state.cursor);
  });
}

export function followStrokes(store: Store, inHand: () => Brush | undefined): void {
  followPointer(store, inHand);
  followKeys(store, inHand);
}
