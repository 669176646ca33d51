// The grid: givens, the solution's digits, marks and the cursor.
import { create, part, setAttribute, setText } from "../shared/dom";
import { cellName } from "../shared/text";
import { visible } from "../state/answer";
import { moveCursor } from "../state/editing";
import { CELLS, SIZE, type State } from "../state/state";
import type { Store } from "../state/store";

const DIGITS = Array.from({ length: SIZE }, (_, index) => index + 1);

function describe({ sheet, answer, hidden }: State, cell: number) {
  const shown = hidden ? undefined : visible(answer);
  const given = sheet.puzzle.givens[cell];
  const digit = given || shown?.digits[cell];
  const mask = given ? undefined : sheet.puzzle.candidates?.[cell];
  const marks = mask === undefined ? DIGITS : DIGITS.filter((mark) => (mask >> (mark - 1)) & 1);
  return {
    digit,
    kind: given ? "given" : digit ? "solved" : "blank",
    marks: marks.length < SIZE ? marks : undefined,
    changed: Boolean(shown?.before && shown.before[cell] !== digit),
    clash: answer.clashes.includes(cell),
    conflict: Boolean(answer.conflict?.cells.includes(cell)),
  };
}

function renderCell(element: HTMLElement, state: State, cell: number): void {
  const { digit, kind, marks, changed, clash, conflict } = describe(state, cell);
  const flags = Object.entries({ changed, clash, conflict }).flatMap(([flag, on]) =>
    on ? flag : [],
  );
  const spoken = [digit ? `${kind} ${digit}` : kind, ...flags];
  if (marks) spoken.push(`pencil marks ${marks.join(" ") || "none"}`);
  setText(element, digit ? `${digit}` : "");
  setAttribute(element, "class", [kind, ...flags].join(" "));
  // Marks are drawn by the style sheet, so that a cell's text is its digit alone.
  setAttribute(element, "data-marks", marks && (marks.join("") || "none"));
  setAttribute(element, "aria-label", `${cellName(cell)}: ${spoken.join(", ")}`);
  setAttribute(element, "aria-invalid", clash ? "true" : undefined);
  setAttribute(element, "aria-selected", `${cell === state.cursor}`);
  setAttribute(element, "tabindex", cell === state.cursor ? "0" : "-1");
}

export function focusBoard(): void {
  part("board").querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
}

export function mountBoard(store: Store): void {
  const board = part("board");
  const cells = Array.from({ length: CELLS }, () => create("div", { role: "gridcell" }));
  for (let start = 0; start < CELLS; start += SIZE) {
    board.append(create("div", { role: "row" }, ...cells.slice(start, start + SIZE)));
  }
  cells.forEach((element, cell) => {
    const select = () => store.update(moveCursor(() => cell));
    element.addEventListener("click", select);
    element.addEventListener("focus", () => cell !== store.state.cursor && select());
  });

  const followCursor = () => {
    const focused = document.activeElement;
    if (board.contains(focused) && focused !== cells[store.state.cursor]) focusBoard();
  };
  store.subscribe((state) => {
    for (const [cell, element] of cells.entries()) renderCell(element, state, cell);
    board.classList.toggle("unsolvable", state.answer.status === "none");
    // Focusing lays the page out, so it waits for the frame, by when the answer is in.
    requestAnimationFrame(followCursor);
  });
  focusBoard();
}
