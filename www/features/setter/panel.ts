// The setter's panel: where the puzzle stands, the two tools, and the work under way.
import { focusBoard } from "../../board/board";
import { button, row } from "../../shared/controls";
import { create, setEnabled, setProgress, setText } from "../../shared/dom";
import { groupDigits, plural } from "../../shared/numbers";
import { sentence } from "../../shared/text";
import { exactTotal, isUncountable, visible } from "../../state/answer";
import type { State } from "../../state/state";
import { createCellChoices, createStrongest } from "./choices";
import { cluesOf, makesUnique, type Study } from "./study";
import type { StudyJobs } from "./study-jobs";

const ACTIONS = { unique: "Choosing clues…", minimise: "Trying each given…" };

function summaryOf({ answer }: State, study: Study): string {
  const { puzzle, rating, counts } = study;
  const givens = `${plural(puzzle.givens.filter(Boolean).length, "given")}.`;
  if (exactTotal(answer) === 1n) {
    if (!rating) return `${givens} Rating…`;
    if (rating === "none") return `${givens} Nothing is left to solve.`;
    return `${givens} Rated ${rating.difficulty}.\nHardest technique: ${rating.hardest}.`;
  }
  if (!counts || counts.stage === "sifting") return givens;
  const unique = cluesOf(study).filter(makesUnique).length;
  return `${givens}\n${unique ? plural(unique, "candidate") : "No single clue"} would make it unique.`;
}

function reportOf({ spare, report, action, failure }: Study): string {
  if (failure) return `${failure} Your puzzle is kept.`;
  if (action) return ACTIONS[action];
  if (!spare) return report?.text ?? "";
  const [redundant, removed] = [spare.redundant.length, spare.removed.length];
  if (redundant === removed) {
    return sentence(`${plural(removed, "given")} can go, struck out on the board`);
  }
  const together = `Not all can go at once, but the ${groupDigits(removed)} struck out can.`;
  return `Each of the ${groupDigits(redundant)} framed givens is redundant. ${together}`;
}

function createTools(jobs: StudyJobs) {
  const start = (action: Study["action"]) => () =>
    jobs.revise({ action, spare: undefined, report: undefined, failure: undefined });
  const unique = button("Make unique", start("unique"));
  const minimise = button("Minimise", start("minimise"));
  const text = create("p");
  const remove = button("", () => {
    minimise.focus();
    jobs.removeSpare();
  });
  const dismiss = button("", () => {
    focusBoard();
    start(undefined)();
  });
  remove.className = "primary";
  dismiss.className = "plain";
  const card = create("div", { id: "setter-report", class: "card" }, text, row(remove, dismiss));

  const render = ({ answer, doc }: State) => {
    const { action, spare, failure } = jobs.study;
    const isIdle = !action && visible(answer) !== undefined;
    setEnabled(unique, isIdle && exactTotal(answer) !== 1n);
    setEnabled(minimise, isIdle && doc.puzzle.givens.some(Boolean));
    setText(text, reportOf(jobs.study));
    setText(remove, `Remove ${plural(spare?.removed.length ?? 0, "given")}`);
    setText(dismiss, failure ? "Try again" : action ? "Cancel" : spare ? "Keep them" : "Dismiss");
    remove.hidden = !spare;
    card.hidden = !text.textContent;
    card.classList.toggle("error", failure !== undefined);
  };
  return {
    parts: [
      create("div", { id: "setter-buttons", class: "row" }, unique, minimise),
      create("div", { "aria-live": "polite" }, card),
    ],
    render,
  };
}

function headwayOf(study: Study): string {
  const clues = cluesOf(study);
  const exact = groupDigits(clues.filter(({ isExact }) => isExact).length);
  const piece = study.piece ? ` The current count is at ${Math.floor(100 * study.piece)}%.` : "";
  return `Counted ${exact} of ${plural(clues.length, "candidate")}.${piece}`;
}

function workOf({ study, isCounting }: StudyJobs, state: State): string {
  const isSifted = study.counts?.stage === "counting";
  if (isCounting) return isSifted ? headwayOf(study) : "Finding the candidates…";
  if (!isSifted) return "Stopped. The candidates of the blank cells are not known.";
  if (isUncountable(state.answer)) return "The candidates have too many solutions to count.";
  return study.counting === "off"
    ? "Stopped. A figure with “at least” is not a full count."
    : "Counting each candidate’s solutions may never finish.";
}

function createWork(jobs: StudyJobs) {
  const text = create("p", { id: "setter-work-text", class: "quiet" });
  const progress = create("progress", { "aria-labelledby": text.id });
  const toggle = button("", () => jobs.revise({ counting: jobs.isCounting ? "off" : "asked" }));
  const element = create("div", { id: "setter-work" }, text, row(progress, toggle));
  const render = (state: State) => {
    const { isCounting, study } = jobs;
    const isOver = study.counts?.stage === "done" || study.failure !== undefined;
    element.hidden = isOver || state.answer.status !== "found";
    setText(text, workOf(jobs, state));
    setText(toggle, isCounting ? "Stop" : "Count the candidates");
    toggle.hidden =
      !isCounting && study.counts?.stage === "counting" && isUncountable(state.answer);
    progress.hidden = !isCounting;
    setProgress(progress, study.counts?.fraction || undefined);
  };
  return { element, render };
}

function legend(): HTMLElement {
  const mark = (looks: string) => create("i", { class: looks, "data-symbol": "5" });
  return create(
    "p",
    { id: "setter-legend", class: "quiet" },
    "A small digit occurs in some solution, and a blue one in all. A disc, ",
    mark("unique"),
    ", would make the puzzle unique. An underlined one, ",
    mark("on-view"),
    ", is in the solution on view, which Make unique keeps.",
  );
}

export function createPanel(jobs: StudyJobs) {
  const summary = create("p", { id: "setter-summary", "aria-live": "polite" });
  const [tools, work] = [createTools(jobs), createWork(jobs)];
  const [cell, strongest] = [createCellChoices(jobs), createStrongest(jobs)];
  const key = legend();
  const element = create(
    "div",
    { id: "setter" },
    create("div", { id: "setter-tools" }, summary, ...tools.parts),
    cell.element,
    work.element,
    strongest.element,
    key,
  );
  const render = (state: State) => {
    setText(summary, summaryOf(state, jobs.study));
    key.hidden = state.hidden || state.answer.status === "none" || exactTotal(state.answer) === 1n;
    for (const part of [tools, work, cell, strongest]) part.render(state);
  };
  return { element, render };
}
