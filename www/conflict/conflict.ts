// Why there is no solution, and the givens whose removal would mend it.
import type { Conflict, Puzzle } from "lexidoku-wasm";
import { focusBoard } from "../board/board";
import { create, onClick, part, setText, whenChanged } from "../shared/dom";
import { cellName, sentence } from "../shared/text";
import { removeGiven } from "../state/editing";
import type { State } from "../state/state";
import type { Store } from "../state/store";

function reasonOf({ reason, cells }: Conflict, { givens }: Puzzle): string {
  if (reason) return sentence(reason);
  if (cells.every((cell) => givens[cell]))
    return `The ${cells.length} ringed givens cannot stand together.`;
  return "The givens and pencil marks in the ringed cells cannot stand together.";
}

function adviceOf({ fixes }: Conflict): string {
  if (fixes.length === 0) return "Removing a single given does not help: look at the ringed cells.";
  const which = fixes.length === 1 ? "this given" : "any one of these givens";
  return `A typo? Without ${which} the puzzle has a solution.`;
}

function fixButton(store: Store, cell: number): HTMLElement {
  const digit = store.state.sheet.puzzle.givens[cell];
  const button = create("button", { type: "button" }, `Remove ${digit} at ${cellName(cell)}`);
  const point = (on: boolean) => () =>
    part("board").querySelectorAll("[role=gridcell]")[cell]?.toggleAttribute("data-pointed", on);
  for (const event of ["pointerenter", "focus"]) button.addEventListener(event, point(true));
  for (const event of ["pointerleave", "blur"]) button.addEventListener(event, point(false));
  onClick(button, () => {
    store.update(removeGiven(cell));
    // The cursor is now on that cell, ready for the right digit.
    focusBoard();
  });
  return button;
}

export function mountConflict(store: Store): void {
  const render = (conflict: Conflict | undefined) => {
    for (const cell of part("board").querySelectorAll("[data-pointed]"))
      cell.removeAttribute("data-pointed");
    setText(part("conflict-reason"), conflict ? reasonOf(conflict, store.state.sheet.puzzle) : "");
    setText(part("conflict-advice"), conflict ? adviceOf(conflict) : "");
    const fixes = conflict?.fixes ?? [];
    part("conflict-fixes").replaceChildren(...fixes.map((cell) => fixButton(store, cell)));
  };
  store.subscribe(({ answer }) => {
    // Between a key and its answer the layout stays as it is, so that it does not flicker.
    if (answer.status !== "pending") part("conflict").hidden = answer.status === "found";
  });
  store.subscribe(whenChanged((state: State) => state.answer.conflict, render));
}
