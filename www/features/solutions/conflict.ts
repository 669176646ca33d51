// Why there is no solution, and the givens whose removal would mend it.
import type { Conflict, Puzzle } from "lexidoku-wasm";
import { cellElement, focusBoard } from "../../board/board";
import { button } from "../../shared/controls";
import { part, setText, whenChanged } from "../../shared/dom";
import { sentence } from "../../shared/text";
import { removeGiven } from "../../state/editing";
import { cellName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";

function reasonOf({ reason, cells, cages }: Conflict, { givens }: Puzzle): string {
  if (reason) return sentence(reason);
  const caged = cages.length === 1 ? "the marked cage" : `the ${cages.length} marked cages`;
  if (cells.length === 0) {
    return cages.length > 0 ? `No digits can fill ${caged}.` : "No grid at all obeys these rules.";
  }
  const ringed = cells.length === 1 ? "The ringed given" : `The ${cells.length} ringed givens`;
  const clues = cells.every((cell) => givens[cell])
    ? ringed
    : "The givens and pencil marks in the ringed cells";
  if (cages.length > 0) return `${clues} cannot stand with ${caged}.`;
  return `${clues} cannot stand ${cells.length === 1 ? "under these rules" : "together"}.`;
}

function adviceOf({ cells, cages, fixes }: Conflict): string {
  if (cells.length === 0) {
    return `The givens are not at fault: check ${cages.length > 0 ? "the marked sums" : "the rules"}.`;
  }
  if (fixes.length === 0) return "Removing a single given does not help: look at the ringed cells.";
  const which = fixes.length === 1 ? "this given" : "any one of these givens";
  return `A typo? Without ${which} the puzzle has a solution.`;
}

function fixButton(store: Store, cell: number): HTMLElement {
  const {
    doc: { puzzle },
    letters,
  } = store.state;
  const digit = symbolOf(puzzle.givens[cell] ?? 0, letters);
  const remove = button(`Remove ${digit} at ${cellName(cell, shapeOf(puzzle))}`, () => {
    store.update(removeGiven(cell));
    // The cursor is now on that cell, ready for the right digit.
    focusBoard();
  });
  const point = (on: boolean) => () => cellElement(cell)?.toggleAttribute("data-pointed", on);
  for (const event of ["pointerenter", "focus"]) remove.addEventListener(event, point(true));
  for (const event of ["pointerleave", "blur"]) remove.addEventListener(event, point(false));
  return remove;
}

export function mountConflict(store: Store): void {
  const render = (conflict: Conflict | undefined) => {
    for (const cell of part("board").querySelectorAll("[data-pointed]"))
      cell.removeAttribute("data-pointed");
    setText(part("conflict-reason"), conflict ? reasonOf(conflict, store.state.doc.puzzle) : "");
    setText(part("conflict-advice"), conflict ? adviceOf(conflict) : "");
    const fixes = conflict?.fixes ?? [];
    part("conflict-fixes").replaceChildren(...fixes.map((cell) => fixButton(store, cell)));
  };
  store.subscribe(({ answer }) => {
    // Between a key and its answer the layout stays as it is, so that it does not flicker.
    if (answer.status !== "pending") part("conflict").hidden = answer.status !== "none";
  });
  store.subscribe(whenChanged((state: State) => state.answer.conflict, render));
  store.subscribe(
    whenChanged(
      (state: State) => state.letters,
      () => render(store.state.answer.conflict),
    ),
  );
}
