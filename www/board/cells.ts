// The cells of a board and the drawing of its rules, kept up to date with the state.
import type { Rules, RuleView } from "lexidoku-wasm";
import { rulesAtFault } from "../rules/conflict";
import { create, setAttribute, whenAnyChanged, whenChanged } from "../shared/dom";
import { shownConflict, visible } from "../state/answer";
import { kindOf, type Shape, shapeOf, spotOf } from "../state/shape";
import type { State } from "../state/state";
import type { Store } from "../state/store";
import { type Areas, areasOf } from "./areas";
import { renderCell } from "./cell";
import { drawRules } from "./drawing";

export interface BoardParts {
  board: HTMLElement;
  /** The window round it. */
  view: HTMLElement;
  viewsOf: (rules: Rules | undefined) => RuleView[];
  /** Told of each new set of elements, just before they replace the old. */
  onLayOut?: (elements: HTMLElement[]) => void;
}

/** Gives an element for each cell, and an empty one for each gap. */
function layOut({ board, view, onLayOut }: BoardParts, shape: Shape): HTMLElement[] {
  const { width, height, inside, cells } = shape;
  const hasGaps = cells.length < inside.length;
  const elements = inside.map((isInside, cell) => {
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
  onLayOut?.(elements);
  board.replaceChildren(...rows);
  view.style.setProperty("--columns", `${width}`);
  board.style.setProperty("--rows", `${height}`);
  setAttribute(board, "aria-colcount", hasGaps ? `${width}` : undefined);
  return elements;
}

/** All that the cells show. A count's progress is not among it, and a board may have thousands. */
const inputsOf = ({ doc, answer, cursor, hidden, letters, tool, typing, mode, layer }: State) => [
  doc,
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

export function mountCells(parts: BoardParts, store: Store): void {
  const { board, view, viewsOf } = parts;
  let elements: HTMLElement[] = [];
  let areas: (Areas | undefined)[] = [];
  let rendered: unknown[] = [];
  let [lines, overlay]: (Element | undefined)[] = [];
  // The cells outlive a change of regions or cages, so that a drag over them goes on.
  const fit = whenChanged(
    ({ size, grids }: Shape) => `${size}/${grids}`,
    () => {
      elements = layOut(parts, shapeOf(store.state.doc.puzzle));
    },
  );
  const redraw = () => {
    const { rules } = store.state.doc.puzzle;
    const views = viewsOf(rules);
    fit(shapeOf({ rules }));
    areas = rules ? areasOf(rules, views) : [];
    lines?.remove();
    lines = rules && drawRules(rules, views, areas);
    if (lines) board.append(lines);
    board.ariaLabel = rules ? kindOf(rules) : "Sudoku";
    board.classList.toggle("drawn", rules !== undefined);
    board.classList.toggle(
      "caged",
      views.some(({ usesCorner }) => usesCorner),
    );
  };
  const drawn = () => [store.state.doc.puzzle.rules, viewsOf(store.state.doc.puzzle.rules)];
  store.subscribe(whenAnyChanged(drawn, redraw));
  const render = () => {
    const { state } = store;
    const inputs = [...inputsOf(state), viewsOf(state.doc.puzzle.rules)];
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
  store.subscribe(({ doc, answer, tool, letters }) => {
    board.classList.toggle("two-digit", shapeOf(doc.puzzle).size > 9 && !letters);
    const hasMargin =
      tool?.hasMargin || viewsOf(doc.puzzle.rules).some(({ isOutside }) => isOutside);
    view.classList.toggle("margined", hasMargin);
    board.classList.toggle("unsolvable", answer.status === "none");
    if (answer.status === "pending") requestAnimationFrame(render);
    else render();
  });
  render();
}
