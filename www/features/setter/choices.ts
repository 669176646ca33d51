// Buttons that place a candidate: those of the cursor's cell, and the strongest on the board.
import { cellElement, focusBoard } from "../../board/board";
import { button } from "../../shared/controls";
import { create, setAttribute, setText } from "../../shared/dom";
import { isBarren } from "../../state/answer";
import { cellName, symbolOf } from "../../state/notation";
import { shapeOf, spotOf } from "../../state/shape";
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

/** A heading over a row of buttons, which outlive a change of their figures and so keep the focus. */
function clueList(id: string, jobs: StudyJobs, namesCells: boolean) {
  const heading = create("h2", { id: `${id}-heading` });
  const remark = create("p", { class: "quiet" });
  const row = create("div", { class: "clues" });
  const element = create("section", { id, "aria-labelledby": heading.id }, heading, remark, row);
  let shown: Clue[] = [];

  const addButton = (at: number) => {
    const added = button("", () => {
      const clue = shown[at];
      aimAt(undefined);
      focusBoard();
      if (clue) jobs.place(clue.cell, clue.digit);
    });
    if (namesCells) {
      added.onpointerenter = added.onfocus = () => aimAt(shown[at]?.cell);
      added.onpointerleave = added.onblur = () => aimAt(undefined);
    }
    added.append(create("b"), " ", create("span"));
    return row.appendChild(added);
  };

  const render = ({ doc, letters }: State, clues: Clue[]) => {
    const shape = shapeOf(doc.puzzle);
    shown = clues;
    if (namesCells && clues.length === 0) aimAt(undefined);
    for (const extra of [...row.children].slice(clues.length)) extra.remove();
    for (const [at, clue] of clues.entries()) {
      const choice = (row.children[at] ?? addButton(at)) as HTMLElement;
      const [digit, figure] = choice.children as unknown as [HTMLElement, HTMLElement];
      const symbol = symbolOf(clue.digit, letters);
      const [down, across] = spotOf(shape, clue.cell);
      const name = namesCells ? `${symbol} in r${down + 1}c${across + 1}` : symbol;
      setText(digit, name);
      setText(figure, makesUnique(clue) ? "unique" : (namesCells ? solutionsOf : figureOf)(clue));
      setAttribute(choice, "class", makesUnique(clue) ? "unique" : clue.isExact ? "" : "partial");
      setAttribute(choice, "aria-label", `Place ${name}: ${solutionsOf(clue)}`);
    }
  };
  return { element, heading, remark, render };
}

function whyNoCandidates({ doc, cursor, hidden, answer }: State): string {
  if (doc.puzzle.givens[cursor]) return "This cell has a given.";
  if (isBarren(answer)) return "There is no solution, so there are no candidates.";
  return hidden ? "The answer is hidden, and so are the candidates." : "";
}

export function createCellChoices(jobs: StudyJobs) {
  const list = clueList("setter-cell", jobs, false);
  const render = (state: State) => {
    const { cursor: cell, doc } = state;
    const obstacle = whyNoCandidates(state);
    const candidates = obstacle ? [] : candidatesOf(jobs.study, cell);
    setText(list.heading, `Solutions by digit in ${cellName(cell, shapeOf(doc.puzzle))}`);
    setText(list.remark, candidates ? obstacle : "Not yet known.");
    list.render(state, candidates?.map((candidate) => ({ ...candidate, cell })) ?? []);
  };
  return { element: list.element, render };
}

export function createStrongest(jobs: StudyJobs) {
  const list = clueList("setter-strongest", jobs, true);
  const render = (state: State) => {
    const { study } = jobs;
    const clues = state.hidden
      ? []
      : cluesOf(study)
          .filter(({ isExact }) => isExact)
          .slice(0, STRONGEST);
    const isFinal = study.counts?.stage === "done" || clues.every(makesUnique);
    const isAwaited = !study.counts && !state.hidden && !isBarren(state.answer);
    if (!isAwaited) list.element.hidden = clues.length === 0;
    setText(list.heading, `Clues that leave the fewest solutions${isFinal ? "" : ", so far"}`);
    setText(list.remark, isAwaited ? "Not yet known." : "");
    list.render(state, clues);
  };
  return { element: list.element, render };
}
