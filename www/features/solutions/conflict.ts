// Why there is no solution: the likeliest typo, and on request the conflict and every fix.
import type { Conflict, Typo } from "lexidoku-wasm";
import { html, nothing, render } from "lit-html";
import { cellElement, focusBoard, showVerdict } from "../../board/board";
import { adviceOf, reasonOf, rulesAtFault } from "../../rules/conflict";
import { viewsOf } from "../../rules/views";
import { part, whenAnyChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { showConflict, shownConflict } from "../../state/answer";
import { moveCursor } from "../../state/cursor";
import { removeGiven, removeRule, setGivens } from "../../state/editing";
import { cellName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import type { Store, Update } from "../../state/store";

/** The sentence that names a typo, and the label of the button that corrects it. */
function wordsFor({ cell, other, givens, isUnique }: Typo, state: State): [string, string] {
  const { puzzle } = state.doc;
  const symbol = (digit = 0) => symbolOf(digit, state.letters);
  const place = (at: number) => cellName(at, shapeOf(puzzle));
  const suspect = `A typo? The ${symbol(puzzle.givens[cell])} at ${place(cell)}`;
  const outcome = isUnique ? "exactly one solution" : "a solution";
  if (other !== undefined && givens[cell]) {
    const second = `the ${symbol(givens[cell])} at ${place(other)}`;
    return [`${suspect} and ${second} may be swapped. That gives ${outcome}.`, "Swap them"];
  }
  if (other !== undefined) {
    return [`${suspect} may belong at ${place(other)}. That gives ${outcome}.`, "Move it"];
  }
  if (!givens[cell])
    return [`${suspect} may be wrong. Without it there is ${outcome}.`, "Remove it"];
  const digit = symbol(givens[cell]);
  return [`${suspect} may be meant as ${digit}. That gives ${outcome}.`, `Change it to ${digit}`];
}

/** The cursor is left on the mended cell, ready for another digit. */
function mend(store: Store, update: Update): void {
  store.update(update);
  focusBoard();
  showVerdict();
}

function fixButton(store: Store, cell: number) {
  const { doc, letters } = store.state;
  const digit = symbolOf(doc.puzzle.givens[cell] ?? 0, letters);
  const point = (on: boolean) => () => cellElement(cell)?.toggleAttribute("data-pointed", on);
  return html`<button type="button" @click=${() => mend(store, removeGiven(cell))}
    @pointerenter=${point(true)} @focus=${point(true)} @pointerleave=${point(false)} @blur=${point(false)}
  >Remove ${digit} at ${cellName(cell, shapeOf(doc.puzzle))}</button>`;
}

function ruleButtons(store: Store, conflict: Conflict) {
  const { rules } = store.state.doc.puzzle;
  return rulesAtFault(conflict, rules).map((index) =>
    button(`Remove ${viewsOf(rules)[index]?.name}`, () => mend(store, removeRule(index))),
  );
}

function typoActions(store: Store, typo: Typo, label: string) {
  const { showsConflict = false } = store.state.answer;
  const correct: Update = (state) => moveCursor(() => typo.cell)(setGivens(typo.givens, 1n)(state));
  return html`<div class="row actions">
    ${button(label, () => mend(store, correct), { class: "primary" })}
    ${button("Show the conflict", () => store.update(showConflict(!showsConflict)), { pressed: showsConflict })}
  </div>`;
}

function view(store: Store) {
  const { state } = store;
  const { puzzle } = state.doc;
  const views = viewsOf(puzzle.rules);
  const [typo, conflict] = [state.answer.conflict?.typo, shownConflict(state.answer)];
  const [suspicion, label = ""] = typo ? wordsFor(typo, state) : [];
  return html`
    <p id="typo" aria-live="polite">${suspicion ?? nothing}</p>
    ${typo && typoActions(store, typo, label)}
    <p id="conflict-reason" aria-live="polite">${conflict ? reasonOf(conflict, puzzle, views) : nothing}</p>
    <p id="conflict-advice" class="quiet" ?hidden=${!conflict}>${conflict && adviceOf(conflict, puzzle, views)}</p>
    <div id="conflict-fixes" class="row">${conflict?.fixes.map((cell) => fixButton(store, cell))}</div>
    <div id="conflict-rules" class="row">${conflict && ruleButtons(store, conflict)}</div>`;
}

export function mountConflict(store: Store): void {
  const redraw = () => {
    for (const cell of part("board").querySelectorAll("[data-pointed]")) {
      cell.removeAttribute("data-pointed");
    }
    render(view(store), part("conflict"));
    if (store.state.answer.showsConflict)
      part("conflict-reason").scrollIntoView({ block: "nearest" });
  };
  const inputs = () => {
    const { answer, letters } = store.state;
    return [answer.conflict, answer.showsConflict, letters];
  };
  store.subscribe(whenAnyChanged(inputs, redraw));
}
