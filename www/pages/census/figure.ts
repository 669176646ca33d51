// A figure of the census, and the controls of one that is counted on request.
import { html, render } from "lit-html";
import { groupDigits } from "../../shared/numbers";
import { button } from "../../shared/templates";
import type { Report } from "../../solver/protocol";
import { failureOf } from "../../solver/queue";

/** On a phone a long figure wraps, and only after a comma. */
export const figure = (count: bigint) =>
  groupDigits(count)
    .split(/(?<=,)/)
    .map((group) => html`${group}<wbr>`);

/** Offers a long count in `place`. `what` completes "Count …", and `work` shows its own result. */
export function offerCount(
  place: HTMLElement,
  what: string,
  work: (signal: AbortSignal, report: Report) => Promise<bigint>,
): void {
  let running: AbortController | undefined;
  let fraction = 0;
  let [outcome, isDone] = ["", false];
  // One button throughout, so that the keyboard's focus stays on it.
  const draw = () => {
    const label = running ? "Cancel" : isDone ? "Count again" : `Count ${what}`;
    const view = html`${button(label, running ? () => running?.abort() : start, { class: running || isDone ? "" : "primary" })}
      <progress ?hidden=${!running} value=${fraction} aria-label="Counting ${what}"></progress>
      <p class="quiet" aria-live="polite">${outcome}</p>`;
    render(view, place);
  };
  const start = async () => {
    running = new AbortController();
    const [{ signal }, startedAt] = [running, performance.now()];
    [fraction, outcome] = [0, ""];
    draw();
    try {
      const count = await work(signal, (progress) => {
        fraction = progress.fraction ?? fraction;
        draw();
      });
      [outcome, isDone] = [
        `Counted ${groupDigits(count)} in ${secondsSince(startedAt)}\u00a0s.`,
        true,
      ];
    } catch (error) {
      outcome = signal.aborted ? "Cancelled." : `The count is unfinished. ${failureOf(error)}`;
    }
    running = undefined;
    draw();
  };
  draw();
}

export const secondsSince = (start: number) => ((performance.now() - start) / 1000).toFixed(1);
