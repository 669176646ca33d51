// The setter's panel: where the puzzle stands, the two tools, and the work under way.
import type { Puzzle, Spare } from "lexidoku-wasm";
import { html, nothing } from "lit-html";
import { focusBoard } from "../../board/board";
import { viewsOf } from "../../rules/views";
import { part } from "../../shared/dom";
import { groupDigits, plural } from "../../shared/numbers";
import { button } from "../../shared/templates";
import { inWords, sentence } from "../../shared/text";
import { exactTotal, isUncountable, visible } from "../../state/answer";
import { isWelcome, type State } from "../../state/state";
import { cellChoices, strongestClues } from "./choices";
import { cluesOf, hasClues, makesUnique, removalOf, type Study, UNTRIED_CLUES } from "./study";
import type { StudyJobs } from "./study-jobs";

const ACTIONS = { unique: "Choosing clues…", minimise: "Trying each given…" };
/** The report names this many spare clues, and counts the rest. */
const NAMED_CLUES = 4;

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

function spareGivens(spare: Spare): string {
  const [redundant, removed] = [spare.redundant.length, spare.removed.length];
  if (redundant === 0) return "Every given is needed.";
  if (redundant === removed) {
    return sentence(`${plural(removed, "given")} can go, struck out on the board`);
  }
  const together = `Not all can go at once, but the ${groupDigits(removed)} struck out can.`;
  return `Each of the ${groupDigits(redundant)} framed givens is redundant. ${together}`;
}

function spareClues({ rules }: Spare, puzzle: Puzzle): string {
  if (!rules) return UNTRIED_CLUES;
  const { redundant, removed } = rules;
  if (redundant.length === 0) return hasClues(puzzle) ? "Every clue of the rules is needed." : "";
  const alone = `${plural(redundant.length, "clue")} of the rules could go, each by itself.`;
  if (removed.length === 0) return `${alone} None can go together with the givens.`;
  const names = removed.slice(0, NAMED_CLUES).map((at) => `${viewsOf(puzzle.rules)[at]?.name}`);
  if (removed.length > NAMED_CLUES) names.push(`${removed.length - NAMED_CLUES} more`);
  const together = sentence(`${inWords(names)} can go, marked in blue`);
  return redundant.length > removed.length ? `${alone} ${together}` : together;
}

function reportOf({ spare, report, action, failure, puzzle }: Study): string {
  if (failure) return `${failure} Your puzzle is kept.`;
  if (action) return ACTIONS[action];
  if (!spare) return report?.text ?? "";
  return `${spareGivens(spare)} ${spareClues(spare, puzzle)}`.trim();
}

function tools(jobs: StudyJobs, { answer, doc }: State) {
  const { action, spare, failure } = jobs.study;
  const start = (action: Study["action"]) =>
    jobs.revise({ action, spare: undefined, report: undefined, failure: undefined });
  const remove = () => {
    part("setter-buttons").querySelectorAll("button")[1]?.focus();
    jobs.removeSpare();
  };
  const dismiss = () => {
    focusBoard();
    start(undefined);
  };
  const isIdle = !action && visible(answer) !== undefined;
  const report = reportOf(jobs.study);
  const dismissal = failure ? "Try again" : action ? "Cancel" : spare ? "Keep them" : "Dismiss";
  const tone = failure ? "error" : action ? "passing" : "";
  return html`
    <div id="setter-buttons" class="row actions">
      ${button("Make unique", () => start("unique"), { enabled: isIdle && exactTotal(answer) !== 1n })}
      ${button("Minimise", () => start("minimise"), { enabled: isIdle && (doc.puzzle.givens.some(Boolean) || hasClues(doc.puzzle)) })}
    </div>
    <div aria-live="polite">
      <div id="setter-report" class="card docked ${tone}" ?hidden=${!report}>
        <p>${report}</p>
        <div class="row">
          ${spare && button(`Remove ${removalOf(spare)}`, remove, { class: "primary" })}
          ${button(dismissal, dismiss, { class: "plain" })}
        </div>
      </div>
    </div>`;
}

function progressOf(study: Study): string {
  const clues = cluesOf(study);
  const exact = groupDigits(clues.filter(({ isExact }) => isExact).length);
  const piece = study.piece ? ` The current count is at ${Math.floor(100 * study.piece)}%.` : "";
  return `Counted ${exact} of ${plural(clues.length, "candidate")}.${piece}`;
}

function workOf({ study, isCounting }: StudyJobs, state: State): string {
  const isSifted = study.counts?.stage === "counting";
  if (isCounting) return isSifted ? progressOf(study) : "Finding the candidates…";
  if (!isSifted) return "Stopped. The candidates of the blank cells are not known.";
  if (isUncountable(state.answer)) return "The candidates have too many solutions to count.";
  return study.counting === "off"
    ? "Stopped. A figure with “at least” is not a full count."
    : "Counting each candidate’s solutions may never finish.";
}

function counting(jobs: StudyJobs, state: State) {
  const { isCounting, study } = jobs;
  const isOver = study.counts?.stage === "done" || study.failure !== undefined;
  const isFutile = !isCounting && study.counts?.stage === "counting" && isUncountable(state.answer);
  const toggle = () => jobs.revise({ counting: isCounting ? "off" : "asked" });
  return html`<div id="setter-work" ?hidden=${isOver || state.answer.status !== "found"}>
    <p id="setter-work-text" class="quiet">${workOf(jobs, state)}</p>
    <div class="row">
      <progress aria-labelledby="setter-work-text" value=${study.counts?.fraction || nothing} ?hidden=${!isCounting}></progress>
      ${button(isCounting ? "Stop" : "Count the candidates", toggle, { hidden: isFutile })}
    </div>
  </div>`;
}

export function panel(jobs: StudyJobs, state: State) {
  const { hidden, answer } = state;
  if (isWelcome(state)) return nothing;
  return html`
    <div id="setter-tools">
      <p id="setter-summary" aria-live="polite">${summaryOf(state, jobs.study)}</p>
      ${tools(jobs, state)}
    </div>
    ${cellChoices(jobs, state)}${counting(jobs, state)}${strongestClues(jobs, state)}
    <p id="setter-legend" class="quiet" ?hidden=${hidden || answer.status === "none" || exactTotal(answer) === 1n}>
      A small digit occurs in some solution, and a blue one in all.
      A disc, <i class="unique" data-symbol="5"></i>, would make the puzzle unique.
      An underlined one, <i class="on-view" data-symbol="5"></i>, is in the solution on view, which
      Make unique keeps.
    </p>
    <div class="row">${button("Title, author and rules text", () => part("caption-open").click(), { class: "plain", icon: "edit" })}</div>`;
}
