// The one line that answers the user's question.
import { create, part, setAttribute, whenChanged } from "../../shared/dom";
import { groupDigits } from "../../shared/numbers";
import { sentence } from "../../shared/text";
import { exactTotal, isBarren, isCounting, lowerBound, visible } from "../../state/answer";
import { positionName } from "../../state/notation";
import { isWelcome, type SignedPosition, type State } from "../../state/state";
import type { Store } from "../../state/store";

const SOLVING = "Solving…";

const WELCOME = {
  solutions: "Type a sudoku, and see all its solutions in order.",
  play: "Type the printed digits, or choose a puzzle.",
  set: "Type some clues, and see what would make them a puzzle.",
};

const nameOf = (position: SignedPosition) =>
  position === -1n ? "Last solution" : `Solution ${positionName(position)}`;

export function verdictOf(state: State): string {
  const { answer, loadFailure, layer } = state;
  if (isWelcome(state) && !loadFailure) return WELCOME[state.mode];
  if (layer?.verdict) return layer.verdict;
  if (answer.status === "none") return "No solution";
  if (answer.fault) return sentence(answer.fault.message);
  if (answer.halted) return "Stopped without an answer";
  const shown = visible(answer);
  if (!shown) return loadFailure || answer.failure ? "The solver is not running" : SOLVING;
  const total = exactTotal(answer);
  if (total === 1n) return "Unique solution";
  const size = total ? groupDigits(total) : `at least ${groupDigits(lowerBound(answer))}`;
  return `${nameOf(shown.position)} of ${size}`;
}

/** While it is not, a screen reader waits, and does not read out every passing figure. */
export function isSettled(state: State): boolean {
  const { answer, loadFailure } = state;
  if (isBarren(answer) || answer.halted || answer.failure || loadFailure) return true;
  if (isWelcome(state)) return answer.status !== "pending";
  return answer.total.kind !== "unknown" && !isCounting(state);
}

export function mountVerdict(store: Store): void {
  const verdict = part("verdict");
  const render = (text: string) => {
    verdict.replaceChildren(create("span", text === SOLVING ? { class: "passing" } : {}, text));
    // Long figures are set smaller, so that the buttons below never move.
    verdict.dataset.length = text.length > 50 ? "longest" : text.length > 26 ? "long" : "short";
  };
  store.subscribe(whenChanged(verdictOf, render));
  store.subscribe((state) => {
    verdict.classList.toggle("welcome", isWelcome(state));
    verdict.classList.toggle("none", state.answer.status === "none");
    verdict.classList.toggle("fault", state.answer.status === "unsound");
    setAttribute(verdict, "aria-busy", `${!isSettled(state)}`);
  });
}
