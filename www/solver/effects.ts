// Starts and stops the workers' jobs to match the state. No job outlives the state that asked for it.
import { briefStep, clashingCells, type Move, type Progress, type Puzzle } from "lexidoku-wasm";
import { causeOf } from "../shared/errors";
import { groupDigits, max, randomBelow } from "../shared/numbers";
import { readPosition } from "../shared/position";
import * as answer from "../state/answer";
import type { Seek, State } from "../state/state";
import type { Store } from "../state/store";
import type { Engine } from "./engine";

/** Typing passes through the slowest grids, so their counts wait until it has stopped. */
const PAUSE_MS = 1200;

interface Context {
  engine: Engine;
  puzzle: Puzzle;
  signal: AbortSignal;
  /** Applies an update, unless the job has gone stale. */
  update: Store["update"];
  store: Store;
}

interface Job {
  /** What the job would work on, or false. A change of this, or of the puzzle, restarts it. */
  subject: (state: State) => unknown;
  run: (context: Context) => Promise<void>;
}

/**
 * Browsers hold a worker's reply until the frame after a key has been drawn, so the page first tries
 * for a millisecond or so itself. Whatever needs longer goes to the stepper.
 */
async function move({ engine, puzzle, signal }: Context, to: Move, from: number[]) {
  const brief = briefStep(puzzle, to, from);
  return brief ? brief.solution : engine.stepper.run("step", [puzzle, to, from], signal);
}

const open: Job = {
  subject: (state) => state.answer.status === "pending",
  async run(context) {
    const solution = await move(context, "first", []);
    context.update(answer.opened(solution, [...clashingCells(context.puzzle)]));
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

/** Lets the answer reach the screen first: a worker woken at once may take this thread's core. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

const explain: Job = {
  subject: ({ answer }) => answer.status === "none" && !answer.conflict,
  async run({ engine, puzzle, signal, update }) {
    await nextTask();
    update(answer.explained(await engine.analyst.run("whyNone", [puzzle], signal)));
  },
};

const measure: Job = {
  subject: ({ answer }) => answer.status === "found" && answer.total.kind === "unknown",
  async run({ engine, puzzle, signal, update }) {
    await nextTask();
    const count = engine.crew.recall(puzzle);
    if (count !== undefined) update(answer.counted(count));
    else update(answer.measured(await engine.analyst.run("extent", [puzzle], signal)));
  },
};

const awaitPause: Job = {
  subject: ({ answer, cursor }) =>
    answer.total.kind === "long" && answer.counting === "afterPause" && `${cursor}`,
  async run({ update }) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    update(answer.requestCount);
  },
};

const count: Job = {
  // A jump goes first: somebody is waiting for it.
  subject: ({ answer }) => answer.total.kind === "long" && answer.counting === "on" && !answer.seek,
  async run({ engine, puzzle, signal, update }) {
    const report = (progress: Progress) => update(answer.countProgressed(progress));
    update(answer.counted(await engine.crew.count(puzzle, signal, report)));
  },
};

const seek: Job = {
  subject: ({ answer }) => answer.status === "found" && answer.seek,
  async run(context) {
    const { seek } = context.store.state.answer;
    if (seek) await pursue(seek, context);
  },
};

async function pursue(seek: Seek, { engine, puzzle, signal, update, store }: Context) {
  const report = ({ fraction }: Progress) => update(answer.seekProgressed(fraction));
  const knownTotal = () => answer.exactTotal(store.state.answer);
  const total = async () => {
    const count = knownTotal() ?? (await engine.crew.count(puzzle, signal, report));
    update(answer.counted(count));
    return count;
  };
  if (seek.kind === "grid") {
    const found = await engine.crew.locate(puzzle, seek, signal, report);
    if (!found) throw new Error("The pasted grid is not among the solutions.");
    update(answer.arrived(found, `The pasted grid is solution ${groupDigits(found.position)}.`));
    return;
  }
  const text = await positionText(seek, total);
  const position = readPosition(text, knownTotal());
  const found =
    typeof position === "bigint" &&
    (await engine.crew.locate(puzzle, { position }, signal, report));
  if (found) update(answer.arrived(found));
  // Read against the total, the text now gives the message with the valid range.
  else update(answer.refused(`${readPosition(text, await total())}`));
}

async function positionText(seek: Exclude<Seek, { kind: "grid" }>, total: () => Promise<bigint>) {
  if (seek.kind === "typed") return seek.text;
  if (seek.kind === "random") return `${1n + randomBelow(await total())}`;
  return `${seek.place < 0n ? max((await total()) + 1n + seek.place, 0n) : seek.place}`;
}

function watch(job: Job, store: Store, engine: Engine): void {
  let current: { subject: unknown; puzzle: Puzzle; stop: AbortController } | undefined;
  store.subscribe((state) => {
    const { puzzle } = state.sheet;
    const subject = !state.answer.failure && job.subject(state);
    if (current && current.subject === subject && current.puzzle === puzzle) return;
    current?.stop.abort();
    current = subject ? { subject, puzzle, stop: new AbortController() } : undefined;
    if (!current) return;
    const { signal } = current.stop;
    const update: Store["update"] = (change) => {
      if (!signal.aborted) store.update(change);
    };
    job
      .run({ engine, puzzle, signal, update, store })
      .catch((error) => update(answer.failed(causeOf(error))));
  });
}

export function runEffects(store: Store, engine: Engine): void {
  for (const job of [open, step, explain, measure, awaitPause, count, seek]) {
    watch(job, store, engine);
  }
}
