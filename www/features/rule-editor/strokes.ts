// Turns the pointer and the keyboard on the board into a brush's strokes.
import { cellAt } from "../../board/board";
import { cellsBetween } from "../../board/drag";
import { digitOf } from "../../board/keys";
import { part } from "../../shared/dom";
import { claimFingerDrags } from "../../shared/finger-drag";
import { moveCursor } from "../../state/cursor";
import { type Spot, shapeOf } from "../../state/shape";
import type { Store } from "../../state/store";
import type { Brush } from "./pane";

/** Where a pointer is, in cells from the board's top left corner. */
function pointOf({ clientX, clientY }: MouseEvent, store: Store): Spot {
  const { width, height } = shapeOf(store.state.doc.puzzle);
  const box = part("board").getBoundingClientRect();
  return [((clientY - box.y) / box.height) * height, ((clientX - box.x) / box.width) * width];
}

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
    const [down, right] = pointOf(event, store);
    brush.begin(cell, [(down % 1) - 0.5, (right % 1) - 0.5]);
  });
  // A click and not a press, since a finger in the margin may be scrolling.
  part("view").addEventListener("click", (event) => {
    const [row, column] = pointOf(event, store);
    if (cellAt(event) === undefined) inHand()?.pressMargin?.([Math.floor(row), Math.floor(column)]);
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
  claimFingerDrags(part("board"), () => stroke !== undefined);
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
