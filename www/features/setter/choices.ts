// Buttons that place a candidate: those of the cursor's cell, and the strongest on the board.
import { html, noChange } from "lit-html";
import { cellElement, focusBoard } from "../../board/board";
import { isBarren } from "../../state/answer";
import { cellName, shortCellName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import { type Clue, candidatesOf, cluesOf, figureOf, makesUnique, solutionsOf } from "./study";
import type { StudyJobs } from "./study-jobs";

const STRONGEST = 6;

let aimed: HTMLElement | undefined;

/** Shows where a clue would go. */
function aimAt(cell: number | undefined): void {
  aimed?.removeAttribute("data-aimed");
  aimed = cell === undefined ? undefined : cellElement(cell);
  aimed?.setAttribute("data-aimed", "");
}

function clueButton(clue: Clue, jobs: StudyJobs, { doc, letters }: State, namesCell: boolean) {
  const symbol = symbolOf(clue.digit, letters);
  const name = namesCell ? `${symbol} in ${shortCellName(clue.cell, shapeOf(doc.puzzle))}` : symbol;
  const figure = makesUnique(clue) ? "unique" : (namesCell ? solutionsOf : figureOf)(clue);
  const [aim, release] = [() => namesCell && aimAt(clue.cell), () => aimAt(undefined)];
  const place = () => {
    release();
    focusBoard();
    jobs.place(clue.cell, clue.digit);
  };
  return html`<button
    type="button"
    class=${makesUnique(clue) ? "unique" : clue.isExact ? "" : "partial"}
    aria-label="Place ${name}: ${solutionsOf(clue)}"
    @click=${place} @pointerenter=${aim} @focus=${aim} @pointerleave=${release} @blur=${release}
  ><b>${name}</b> <span>${figure}</span></button>`;
}

function whyNoCandidates({ doc, cursor, hidden, answer }: State): string {
  if (doc.puzzle.givens[cursor]) return "This cell has a given.";
  if (isBarren(answer)) return "There is no solution, so there are no candidates.";
  return hidden ? "The answer is hidden, and so are the candidates." : "";
}

export function cellChoices(jobs: StudyJobs, state: State) {
  const { cursor: cell, doc } = state;
  const obstacle = whyNoCandidates(state);
  const candidates = obstacle ? [] : candidatesOf(jobs.study, cell);
  return html`<section id="setter-cell" aria-labelledby="setter-cell-heading">
    <h2 id="setter-cell-heading">Solutions by digit in ${cellName(cell, shapeOf(doc.puzzle))}</h2>
    <p class="quiet">${candidates ? obstacle : "Not yet known."}</p>
    <div class="clues">${candidates?.map((one) => clueButton({ ...one, cell }, jobs, state, false))}</div>
  </section>`;
}

export function strongestClues(jobs: StudyJobs, state: State) {
  const { study } = jobs;
  const exact = state.hidden ? [] : cluesOf(study).filter(({ isExact }) => isExact);
  const clues = exact.slice(0, STRONGEST);
  const isFinal = study.counts?.stage === "done" || clues.every(makesUnique);
  // While the next counts are awaited the section stays as it was, so that nothing jumps.
  const isAwaited = !study.counts && !state.hidden && !isBarren(state.answer);
  if (clues.length === 0) aimAt(undefined);
  return html`<section id="setter-strongest" aria-labelledby="setter-strongest-heading"
    ?hidden=${isAwaited ? noChange : clues.length === 0}>
    <h2 id="setter-strongest-heading">Clues that leave the fewest solutions${isFinal ? "" : ", so far"}</h2>
    <p class="quiet">${isAwaited ? "Not yet known." : ""}</p>
    <div class="clues">${clues.map((clue) => clueButton(clue, jobs, state, true))}</div>
  </section>`;
}
