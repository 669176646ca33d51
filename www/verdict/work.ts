// Long work: the estimate, the progress of a count or a jump, and the way to stop or start it.
import { onClick, part, setProgress, setText } from "../shared/dom";
import { roughly } from "../shared/numbers";
import { cancel, lowerBound, requestCount } from "../state/answer";
import type { Answer } from "../state/state";
import type { Store } from "../state/store";

interface Work {
  text: string;
  running: boolean;
  fraction?: number;
}

function workOf(answer: Answer): Work | undefined {
  const { total, seek, counting } = answer;
  if (answer.failure || answer.status !== "found") return undefined;
  if (seek) {
    const text = seek.kind === "grid" ? "Finding the grid’s position…" : "Finding the solution…";
    return { text, running: true, fraction: answer.seekFraction };
  }
  if (total.kind !== "long") return undefined;
  const estimate = roughly(Math.max(total.estimate, Number(lowerBound(answer))));
  const text = `Estimate: about ${estimate} solutions, by sampling.`;
  return counting === "on"
    ? { text: `${text} Counting…`, running: true, fraction: total.fraction }
    : { text, running: false };
}

export function mountWork(store: Store): void {
  const [panel, progress, action] = [part("work"), part("work-progress"), part("work-action")];
  onClick(action, () => store.update(workOf(store.state.answer)?.running ? cancel : requestCount));
  store.subscribe(({ answer }) => {
    const work = workOf(answer);
    panel.hidden = !work;
    if (!work) return;
    panel.classList.toggle("seeking", answer.seek !== undefined && answer.total.kind !== "long");
    setText(part("work-text"), work.text);
    setText(action, work.running ? "Cancel" : "Count exactly");
    progress.hidden = !work.running;
    setProgress(progress, work.fraction);
  });
}
