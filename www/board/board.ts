// The page's board: which cell is where, and the cursor.
import { viewsOf } from "../rules/views";
import { part, setAttribute } from "../shared/dom";
import { moveCursor } from "../state/cursor";
import type { Store } from "../state/store";
import { mountCells } from "./cells";

/** An element for each cell, and an empty one for each gap. */
let elements: HTMLElement[] = [];
let cursorCell = () => 0;

export const cellElement = (cell: number) => elements[cell];

function cellIn(target: EventTarget | null): number | undefined {
  const element = target instanceof Element && target.closest<HTMLElement>("[role=gridcell]");
  return element ? elements.indexOf(element) : undefined;
}

/** The cell under a pointer, even during a drag that began in another. */
export const cellAt = ({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">) =>
  cellIn(document.elementFromPoint(clientX, clientY));

export function focusBoard(): void {
  elements[cursorCell()]?.focus({ preventScroll: true });
}

export function mountBoard(store: Store): void {
  const board = part("board");
  cursorCell = () => store.state.cursor;
  const onLayOut = (laidOut: HTMLElement[]) => {
    elements = laidOut;
    if (board.contains(document.activeElement)) queueMicrotask(focusBoard);
  };
  mountCells({ board, view: part("view"), viewsOf, onLayOut }, store);
  const select = (cell: number | undefined) => store.update(moveCursor(() => cell));
  board.addEventListener("click", (event) => {
    const cell = cellIn(event.target);
    if (store.state.tool || cell === undefined) return;
    select(cell);
  });
  board.addEventListener("focusin", ({ target }) => {
    if (cellIn(target) !== store.state.cursor) select(cellIn(target));
  });

  const followCursor = () => {
    const focused = document.activeElement;
    const [stop, wanted] = [board.querySelector("[tabindex='0']"), elements[store.state.cursor]];
    if (board.contains(focused) && focused !== wanted) focusBoard();
    if (stop === wanted) return;
    stop?.setAttribute("tabindex", "-1");
    wanted?.setAttribute("tabindex", "0");
  };
  store.subscribe(({ answer, tool, mode, layer }) => {
    board.classList.toggle("typing", mode === "solutions" && answer.isTyping === true);
    setAttribute(board, "aria-multiselectable", (tool ?? layer?.isSelected) && "true");
    // Moving the focus or its stop lays the page out, so it waits for the frame, by when the answer is in.
    requestAnimationFrame(followCursor);
  });
  focusBoard();
}

/** On a phone, what changed the puzzle may lie a screen below the grid. */
export const showVerdict = () => part("verdict").scrollIntoView({ block: "nearest" });
