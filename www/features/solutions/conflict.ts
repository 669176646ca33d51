// Why there is no solution, and the givens whose removal would mend it.
import type { Conflict, Puzzle } from "lexidoku-wasm";
import { cellElement, focusBoard } from "../../board/board";
import { everyRule, rulesAtFault, spotsOf, viewOf } from "../../rules/registry";
import { button } from "../../shared/controls";
import { part, setText, whenChanged } from "../../shared/dom";
import { inWords, sentence } from "../../shared/text";
import { removeGiven } from "../../state/editing";
import { cellName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import type { Store } from "../../state/store";

/** Such as "the 2 marked cages and the anti-knight rule"; empty where no rule takes part. */
function rulesIn(conflict: Conflict, { rules }: Puzzle): string {
  const atFault = rulesAtFault(conflict, rules);
  const named = everyRule(rules).filter((_, index) => atFault.includes(index));
  const kinds = named.map((rule) => {
    const { noun } = viewOf(rule);
    const count = named.filter((other) => other.rule === rule.rule).length;
    if (spotsOf(rule).length === 0) return `the ${noun}`;
    return count === 1 ? `the marked ${noun}` : `the ${count} marked ${noun}s`;
  });
  return inWords([...new Set(kinds)]);
}

function reasonOf(conflict: Conflict, puzzle: Puzzle): string {
  const { reason, cells } = conflict;
  if (reason) return sentence(reason);
  const rules = rulesIn(conflict, puzzle);
  if (cells.length === 0) {
    return rules ? `No digits can satisfy ${rules}.` : "No grid at all obeys these rules.";
  }
  const ringed = cells.length === 1 ? "The ringed given" : `The ${cells.length} ringed givens`;
  const clues = cells.every((cell) => puzzle.givens[cell])
    ? ringed
    : "The givens and pencil marks in the ringed cells";
  if (rules) return `${clues} cannot stand with ${rules}.`;
  return `${clues} cannot stand ${cells.length === 1 ? "under these rules" : "together"}.`;
}

function adviceOf(conflict: Conflict, puzzle: Puzzle): string {
  const { cells, fixes } = conflict;
  if (cells.length === 0) {
    return `The givens are not at fault: check ${rulesIn(conflict, puzzle) || "the rules"}.`;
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
    setText(part("conflict-advice"), conflict ? adviceOf(conflict, store.state.doc.puzzle) : "");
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
