// Starts and stops the workers' jobs to match the state. No job outlives the state that asked for it.
import type { Progress, Puzzle } from "lexidoku-wasm";
import { pause } from "../shared/pause";
import { failureOf } from "../solver/queue";
import * as answer from "../state/answer";
import { isWelcome, type State } from "../state/state";
import type { Store, Update } from "../state/store";
import { type Answerer, type Context, move, pacer } from "./job";
import { pursue } from "./seek";

/** Typing passes through the slowest grids, so their counts wait until it has stopped. */
const PAUSE_MS = 1200;
/** A count by search that nobody asked for gives up after this long. */
const TRIAL_MS = 10_000;
/** A step shows as work only once it has taken this long. */
const SLOW_STEP_MS = 300;

interface Job {
  /** What the job would work on, or false. A change of this, or of the puzzle, restarts it. */
  subject: (state: State) => unknown;
  run: (context: Context) => Promise<void>;
}

/** A job that only waits, and then makes an update. */
const timer = (delayMs: number, change: Update, subject: Job["subject"]): Job => ({
  subject,
  async run({ update, signal }) {
    await pause(delayMs, signal);
    update(change);
  },
});

const open: Job = {
  subject: ({ answer }) => answer.status === "pending" && !answer.halted,
  async run(context) {
    const { brief, puzzle, update } = context;
    const fault = puzzle.rules && (await brief.faultOf(puzzle.rules));
    if (fault) return update(answer.faulted(fault));
    const solution = await move(context, "first", []);
    update(answer.opened(solution, solution ? [] : await brief.clashesOf(puzzle)));
  },
};

const step: Job = {
  subject: ({ answer }) => answer.shown && !answer.seek && answer.steps[0],
  async run(context) {
    const { shown, steps } = context.store.state.answer;
    if (!shown || !steps[0]) return;
    context.update(answer.stepped(await move(context, steps[0].move, shown.digits)));
  },
};

const noticeSlowStep = timer(
  SLOW_STEP_MS,
  answer.stepDragged,
  (state) => state.doc.puzzle.rules && step.subject(state),
);

/** Lets the answer reach the screen first: a worker woken at once may take this thread's core. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

const explain: Job = {
  subject: ({ answer }) => answer.status === "none" && !answer.conflict && !answer.halted,
  async run({ solver, puzzle, signal, update }) {
    await nextTask();
    update(answer.explained(await solver.whyNone(puzzle, signal)));
  },
};

const measure: Job = {
  subject: (state) =>
    state.answer.status === "found" && state.answer.total.kind === "unknown" && !isWelcome(state),
  async run({ solver, puzzle, signal, update }) {
    await nextTask();
    update(answer.measured(await solver.extent(puzzle, signal)));
  },
};

const awaitPause = timer(
  PAUSE_MS,
  answer.offerCount,
  ({ answer, cursor }) =>
    answer.total.kind === "long" && answer.counting === "afterPause" && `${cursor}`,
);

/** A unique puzzle may well be complete, so its solution comes forward after a pause. */
const endTyping = timer(
  PAUSE_MS,
  answer.endTyping,
  (state) => state.answer.isTyping && answer.exactTotal(state.answer) === 1n && `${state.cursor}`,
);

const count: Job = {
  // A jump goes first: somebody is waiting for it.
  subject: (state) => answer.isCounting(state) && !state.answer.seek,
  async run({ solver, puzzle, signal, update }) {
    const pace = pacer();
    const report = ({ atLeast, fraction }: Progress) =>
      update(answer.countProgressed(atLeast, pace(fraction)));
    update(answer.counted(await solver.counter.count(puzzle, signal, report)));
  },
};

const endTrial = timer(
  TRIAL_MS,
  answer.stopCount,
  (state) => state.doc.puzzle.rules && state.answer.counting === "on" && count.subject(state),
);

const seek: Job = {
  subject: ({ answer }) => answer.status === "found" && answer.seek,
  async run(context) {
    const { seek } = context.store.state.answer;
    if (seek) await pursue(seek, context);
  },
};

function watch(job: Job, store: Store, { solver, brief }: Answerer, isWanted: () => boolean): void {
  let current: { subject: unknown; puzzle: Puzzle; stop: AbortController } | undefined;
  store.subscribe((state) => {
    const { puzzle } = state.doc;
    const subject = isWanted() && !state.answer.failure && job.subject(state);
    if (current && current.subject === subject && current.puzzle === puzzle) return;
    current?.stop.abort();
    current = subject ? { subject, puzzle, stop: new AbortController() } : undefined;
    if (!current) return;
    const { signal } = current.stop;
    const update: Store["update"] = (change) => {
      if (!signal.aborted) store.update(change);
    };
    job
      .run({ solver, brief, puzzle, signal, update, store })
      .catch((error) => update(answer.failed(failureOf(error))));
  });
}

/** No job runs unless `isWanted`, which is asked at each change of the state. */
export function runEffects(store: Store, answerer: Answerer, isWanted = () => true): void {
  for (const job of [
    open,
    step,
    noticeSlowStep,
    explain,
    measure,
    awaitPause,
    endTyping,
    count,
    endTrial,
    seek,
  ]) {
    watch(job, store, answerer, isWanted);
  }
}
