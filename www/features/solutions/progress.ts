// Long work: the estimate, the progress of a search, count or jump, and the way to stop or start it.
import { onClick, part, setProgress, setText } from "../../shared/dom";
import { duration, roughly } from "../../shared/numbers";
import * as answers from "../../state/answer";
import { mayBeHard } from "../../state/shape";
import { type Answer, isWelcome, type Pace, type State } from "../../state/state";
import type { Store, Update } from "../../state/store";

interface Work {
  text: string;
  /** Set while it runs. */
  pace?: Pace;
  action?: [label: string, update: Update];
  /** It is mostly over before anyone could read about it. */
  isPassing?: boolean;
}

/** The search for a first solution, or for why there is none. */
function searchOf({ status, halted }: Answer): Work {
  const goal = status === "none" ? "the cause" : "the first solution";
  if (halted) {
    return {
      text: `You stopped the search for ${goal}.`,
      action: ["Search again", answers.resume],
    };
  }
  const action: Work["action"] = ["Cancel", answers.halt];
  return { text: `Searching for ${goal}…`, pace: {}, action, isPassing: true };
}

function moveOf({ seek, seekPace = {}, total }: Answer): Work {
  const text = seek?.kind === "grid" ? "Finding the grid’s position…" : "Finding the solution…";
  const isPassing = seek && total.kind !== "long";
  return { text, pace: seekPace, action: ["Cancel", answers.cancel], isPassing };
}

function countOf(state: State, total: Pace & { estimate: number }): Work {
  const text =
    total.estimate > 0
      ? `Estimate: about ${roughly(answers.guess(state.answer))} solutions, by sampling.`
      : "No estimate: no sample reached a solution.";
  if (answers.isCounting(state)) {
    return { text: `${text} Counting…`, pace: total, action: ["Cancel", answers.cancel] };
  }
  if (answers.isUncountable(state.answer)) return { text: `${text} There are too many to count.` };
  const warning = answers.isHopeless(state) ? " A count may never finish." : "";
  return { text: text + warning, action: ["Count exactly", answers.requestCount] };
}

export function workOf(state: State): Work | undefined {
  const { answer, doc, loadFailure } = state;
  const { status, total } = answer;
  if (answer.failure || loadFailure || status === "unsound" || isWelcome(state)) return undefined;
  if (status !== "found")
    return mayBeHard(doc.puzzle) && !answer.conflict ? searchOf(answer) : undefined;
  if (answer.seek || (answer.slowStep && answer.slowStep === answer.steps[0]))
    return moveOf(answer);
  return total.kind === "long" ? countOf(state, total) : undefined;
}

function render(work: Work | undefined, isSearch: boolean): void {
  const [panel, progress, action] = [part("work"), part("work-progress"), part("work-action")];
  panel.hidden = !work;
  if (!work) return;
  const seconds = isSearch ? work.pace?.secondsLeft : undefined;
  const left = seconds ? ` About ${duration(seconds)} left at this rate.` : "";
  panel.classList.toggle("seeking", work.isPassing === true);
  setText(part("work-text"), work.text + left);
  setText(action, work.action?.[0] ?? "");
  action.hidden = !work.action;
  progress.hidden = !work.pace;
  setProgress(progress, work.pace?.fraction);
}

export function mountProgress(store: Store): void {
  onClick(part("work-action"), () => {
    const action = workOf(store.state)?.action;
    if (action) store.update(action[1]);
  });
  store.subscribe((state) => render(workOf(state), state.doc.puzzle.rules !== undefined));
}
