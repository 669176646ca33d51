// Selecting several cells: by a drag, a press with Shift or Ctrl, or Shift and the arrows.
import { cellAt } from "../../board/board";
import { cellsBetween } from "../../board/drag";
import { CURSOR_KEYS, letterOf } from "../../board/keys";
import { part, whenChanged } from "../../shared/dom";
import { claimFingerDrags } from "../../shared/finger-drag";
import { moveCursor } from "../../state/cursor";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import { canMove, endNumber, selectCells, selectedCells } from "./moves";
import type { Stores } from "./state";

/** The cursor follows to the last of the cells, so that it is always among the selected ones. */
function extend({ page, play }: Stores, cells: number[]): void {
  play.update(selectCells([...selectedCells(play.state, page.state.cursor), ...cells]));
  page.update(moveCursor(() => cells.at(-1)));
}

/** Tells whether the key was one of the selection's. */
export function takeSelectionKey(stores: Stores, event: KeyboardEvent): boolean {
  const { page, play } = stores;
  const move = CURSOR_KEYS[event.key];
  if (move && event.shiftKey) extend(stores, [move(page.state).cursor]);
  else if ((event.ctrlKey || event.metaKey) && letterOf(event) === "a") {
    play.update(selectCells(shapeOf(page.state.doc.puzzle).cells));
  } else if (event.key === "Escape" && play.state.selection && !play.state.card) {
    play.update(selectCells(undefined));
  } else {
    if (move) play.update(selectCells(undefined));
    return false;
  }
  event.preventDefault();
  return true;
}

export function mountSelection(stores: Stores): void {
  const { page, play } = stores;
  let last: PointerEvent | undefined;
  part("board").addEventListener("pointerdown", (event) => {
    const cell = cellAt(event);
    last = undefined;
    if (cell === undefined || !canMove(play.state) || page.state.tool) return;
    if (!event.isPrimary || event.button !== 0) return;
    last = event;
    if (event.shiftKey || event.ctrlKey || event.metaKey) return extend(stores, [cell]);
    play.update(selectCells(undefined));
    page.update(moveCursor(() => cell));
  });
  document.addEventListener("pointermove", (event) => {
    if (last?.pointerId !== event.pointerId) return;
    const cells = [...new Set(cellsBetween(last, event, true))];
    if (cells.some((cell) => cell !== page.state.cursor)) extend(stores, cells);
    last = event;
  });
  for (const type of ["pointerup", "pointercancel"]) {
    document.addEventListener(type, () => {
      last = undefined;
    });
  }
  // A finger pans a large board, and on any board may be the first of a pinch until it selects.
  const pans = () => part("view").classList.contains("large");
  claimFingerDrags(part("board"), () => Boolean(last && play.state.selection) && !pans());
  const follow = (cursor: number) =>
    play.update(
      play.state.selection?.includes(cursor) === false ? selectCells(undefined) : endNumber,
    );
  page.subscribe(whenChanged(({ cursor }: State) => cursor, follow));
}
