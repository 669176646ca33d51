// The grid: its cells, the drawing of its rules, and the cursor.
import { rulesAtFault, usesCorners, viewsOf } from "../rules/views";
import { create, part, setAttribute, whenAnyChanged, whenChanged } from "../shared/dom";
import { shownConflict, visible } from "../state/answer";
import { moveCursor } from "../state/cursor";
import { kindOf, type Shape, shapeOf, spotOf } from "../state/shape";
import type { State } from "../state/state";
import type { Store } from "../state/store";
import { type Areas, areasOf } from "./areas";
import { renderCell } from "./cell";
import { drawRules } from "./drawing";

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

function layOut(board: HTMLElement, shape: Shape): void {
  const { width, height, inside, cells } = shape;
  const hasGaps = cells.length < inside.length;
  const hadFocus = board.contains(document.activeElement);
  elements = inside.map((isInside, cell) => {
    const element = create(
      "div",
      isInside ? { role: "gridcell", tabindex: "-1" } : { class: "gap" },
    );
    if (isInside && hasGaps) element.ariaColIndex = `${spotOf(shape, cell)[1] + 1}`;
    return element;
  });
  const rows = Array.from({ length: height }, (_, row) => {
    const isBare = !inside.slice(row * width, (row + 1) * width).includes(true);
    const attributes = { role: "row", ...(isBare && { "aria-hidden": "true" }) };
    return create("div", attributes, ...elements.slice(row * width, (row + 1) * width));
  });
  board.replaceChildren(...rows);
  part("view").style.setProperty("--columns", `${width}`);
  board.style.setProperty("--rows", `${height}`);
  setAttribute(board, "aria-colcount", hasGaps ? `${width}` : undefined);
  if (hadFocus) queueMicrotask(focusBoard);
}

/** All that the cells show. A count's progress is not among it, and a board may have thousands. */
const inputsOf = ({ doc, answer, cursor, hidden, letters, tool, typing, mode, layer }: State) => [
  doc,
  viewsOf(doc.puzzle.rules),
  answer.showsConflict,
  visible(answer)?.digits,
  answer.clashes,
  answer.conflict ?? answer.fault,
  cursor,
  hidden,
  letters,
  tool,
  typing,
  mode,
  layer,
];

function mountCells(board: HTMLElement, store: Store): void {
  let areas: (Areas | undefined)[] = [];
  let rendered: unknown[] = [];
  let [lines, overlay]: (Element | undefined)[] = [];
  // The cells outlive a change of regions or cages, so that a drag over them goes on.
  const fit = whenChanged(
    ({ size, grids }: Shape) => `${size}/${grids}`,
    () => layOut(board, shapeOf(store.state.doc.puzzle)),
  );
  const redraw = () => {
    const { rules } = store.state.doc.puzzle;
    fit(shapeOf({ rules }));
    areas = rules ? areasOf(rules) : [];
    lines?.remove();
    lines = rules && drawRules(rules, areas);
    if (lines) board.append(lines);
    board.ariaLabel = rules ? kindOf(rules) : "Sudoku";
    board.classList.toggle("drawn", rules !== undefined);
    board.classList.toggle("caged", usesCorners(rules));
  };
  const drawn = () => [store.state.doc.puzzle.rules, viewsOf(store.state.doc.puzzle.rules)];
  store.subscribe(whenAnyChanged(drawn, redraw));
  const render = () => {
    const { state } = store;
    const inputs = inputsOf(state);
    if (inputs.every((input, index) => input === rendered[index])) return;
    rendered = inputs;
    const wanted = (state.tool ?? state.layer)?.overlay;
    if (overlay !== wanted) overlay?.remove();
    overlay = wanted;
    if (overlay && overlay !== board.lastChild) board.append(overlay);
    for (const [cell, element] of elements.entries()) {
      if (element.role) renderCell(element, state, cell, areas[cell]);
    }
    const atFault = rulesAtFault(shownConflict(state.answer), state.doc.puzzle.rules);
    const marked = state.tool ? state.tool.markedRules : state.layer?.markedRules;
    for (const rule of lines?.querySelectorAll<SVGElement>(".rule") ?? []) {
      const index = Number(rule.dataset.index);
      rule.classList.toggle("faulty", atFault.includes(index));
      rule.classList.toggle("marked", marked?.includes(index) ?? false);
    }
  };
  // Most answers come before the next frame, and then the cells are written once and not twice.
  store.subscribe(({ answer }) => {
    if (answer.status === "pending") requestAnimationFrame(render);
    else render();
  });
  render();
}

export function mountBoard(store: Store): void {
  const board = part("board");
  cursorCell = () => store.state.cursor;
  mountCells(board, store);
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
  store.subscribe(({ doc, answer, tool, letters, mode, layer }) => {
    board.classList.toggle("two-digit", shapeOf(doc.puzzle).size > 9 && !letters);
    const hasMargin = tool?.hasMargin || viewsOf(doc.puzzle.rules).some((view) => view.isOutside);
    part("view").classList.toggle("margined", hasMargin);
    board.classList.toggle("unsolvable", answer.status === "none");
    board.classList.toggle("typing", mode === "solutions" && answer.isTyping === true);
    setAttribute(board, "aria-multiselectable", (tool ?? layer?.isSelected) && "true");
    // Moving the focus or its stop lays the page out, so it waits for the frame, by when the answer is in.
    requestAnimationFrame(followCursor);
  });
  focusBoard();
}

/** On a phone, what changed the puzzle may lie a screen below the grid. */
export const showVerdict = () => part("verdict").scrollIntoView({ block: "nearest" });
