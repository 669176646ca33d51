// The mode Set.
import { render } from "lit-html";
import { cellAt } from "../../board/board";
import { create, part, setAttribute } from "../../shared/dom";
import type { CreateMode } from "../../state/mode";
import { setLayer } from "../../state/state";
import type { Store } from "../../state/store";
import { CandidateMarks, countsInWords } from "./layer";
import { panel } from "./panel";
import style from "./setter.css";
import { candidatesOf } from "./study";
import { StudyJobs } from "./study-jobs";

/** A mouse reads a cell's counts by hovering, and places a candidate of the cursor's cell by a click. */
function mountMouse(store: Store, jobs: StudyJobs, marks: CandidateMarks): void {
  const board = part("board");
  const isOn = () => store.state.mode === "set" && !store.state.hidden && !store.state.tool;
  let hovered: number | undefined;
  let aimed: number | undefined;
  const showCounts = () => {
    const candidates = isOn() && hovered !== undefined && candidatesOf(jobs.study, hovered);
    const lines = candidates ? countsInWords(candidates, store.state.letters) : [];
    setAttribute(board, "title", lines.join("\n") || undefined);
  };
  board.addEventListener("pointerover", (event) => {
    hovered = event.pointerType === "mouse" ? cellAt(event) : undefined;
    showCounts();
  });
  store.subscribe(showCounts);
  // By the time of the click, the press has moved the cursor.
  board.addEventListener("pointerdown", ({ pointerType }) => {
    const isAimed = pointerType === "mouse" && board.contains(document.activeElement);
    aimed = isAimed ? store.state.cursor : undefined;
  });
  board.addEventListener("click", (event) => {
    if (!isOn() || aimed === undefined || cellAt(event) !== aimed) return;
    const candidate = marks.candidateAt(jobs.study, aimed, event);
    if (candidate) jobs.place(aimed, candidate.digit);
  });
}

export const createMode: CreateMode = (store) => {
  const marks = new CandidateMarks();
  const element = create("div", { id: "setter" });
  let drawn: unknown[] = [];
  const redraw = () => {
    const { state } = store;
    const { study } = jobs;
    render(panel(jobs, state), element);
    const inputs = [study.puzzle, study.counts, study.spare, study.report];
    if (state.layer && inputs.every((input, index) => input === drawn[index])) return;
    drawn = inputs;
    const decorate = (cell: number) => marks.decorate(store.state, jobs.study, cell);
    store.update(setLayer("set", { decorate, markedRules: study.spare?.rules?.removed }));
  };
  const jobs = new StudyJobs(store, redraw);
  store.subscribe(() => jobs.follow());
  mountMouse(store, jobs, marks);
  return { style, panel: element };
};
