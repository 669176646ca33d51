// Keeps the study of the puzzle on the board, and starts and stops the work that adds to it.
import type { CandidateCounts, Progress, Puzzle } from "lexidoku-wasm";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import { plural } from "../../shared/numbers";
import type { ToolTasks } from "../../solver/tasks/tools";
import {
  currentPosition,
  exactTotal,
  isHopeless,
  isUncountable,
  visible,
} from "../../state/answer";
import { setGivens } from "../../state/editing";
import type { SignedPosition } from "../../state/state";
import type { Store } from "../../state/store";
import { siteQueue } from "../../workers/modules";
import { hasClues, removalOf, type Study, UNTRIED_CLUES } from "./study";

/** Every candidate has a count of its own, so they are given up on long before the total is. */
const MOST_UNASKED = 1e12;

type Work = (signal: AbortSignal) => Promise<void>;

const queue = (name: string) =>
  siteQueue<ToolTasks>({ name, module: "tools", graceMs: 150, idleMs: 30_000 });

const STAGES = ["sifting", "counting", "done"];
const headway = (counts?: CandidateCounts) =>
  counts ? 2 * STAGES.indexOf(counts.stage) + counts.fraction : -1;

export class StudyJobs {
  study: Study;
  readonly #queues = { counter: queue("candidates"), helper: queue("setter") };
  readonly #jobs = new Map<string, { subject: unknown; latest: Latest }>();

  /** `render` is called after every change, of the page's state or of the study. */
  constructor(
    private readonly store: Store,
    private readonly render: () => void,
  ) {
    this.study = { puzzle: store.state.doc.puzzle, counting: "on" };
  }

  /** Whether the candidates are being sifted or counted. A hopeless count waits to be asked for. */
  get isCounting(): boolean {
    const { counts, counting, failure } = this.study;
    const { state } = this.store;
    if (state.answer.status !== "found" || counting === "off" || failure) return false;
    if (counts?.stage !== "counting") return counts?.stage !== "done";
    const isWanted = counting === "asked" || !isHopeless(state, MOST_UNASKED);
    return isWanted && !isUncountable(state.answer);
  }

  revise(change: Partial<Study>): void {
    this.study = { ...this.study, ...change };
    this.follow();
  }

  /** Brings the study and the work into line with the page's state. */
  follow(): void {
    const { doc, answer, mode } = this.store.state;
    if (doc.puzzle !== this.study.puzzle) this.study = { puzzle: doc.puzzle, counting: "on" };
    const { puzzle, rating, action, failure } = this.study;
    const keep = (name: string, isWanted: boolean, work: Work) =>
      this.#keep(name, mode === "set" && !failure && isWanted && puzzle, work);
    keep("count", this.isCounting, (signal) => this.#count(signal));
    keep("rate", exactTotal(answer) === 1n && !rating && !action, (signal) => this.#rate(signal));
    keep("unique", action === "unique", (signal) => this.#makeUnique(signal));
    keep("minimise", action === "minimise", (signal) => this.#findSpare(signal));
    if (mode === "set") this.render();
  }

  place(cell: number, digit: number): void {
    this.#setGivens(this.study.puzzle.givens.with(cell, digit), 1n, cell);
  }

  removeSpare(): void {
    const { spare } = this.study;
    if (!spare) return;
    // The solutions are the same, and so is the position of the one on view.
    const { cursor, answer } = this.store.state;
    const remove = setGivens(spare.givens, currentPosition(answer), spare.rules?.removed);
    this.store.update((state) => ({ ...remove(state), cursor }));
    const which = spare.rules ? "one" : "given";
    const text = `Removed ${removalOf(spare)}. Every ${which} that is left is needed.`;
    this.revise({ report: { text } });
  }

  /** Runs `work` for as long as `subject` stays the same, and not at all for false. */
  #keep(name: string, subject: Puzzle | false, work: Work): void {
    const running = this.#jobs.get(name);
    if (running?.subject === subject) return;
    running?.latest.stop();
    const latest = new Latest();
    this.#jobs.set(name, { subject, latest });
    const fail = (error: unknown) => this.revise({ action: undefined, failure: causeOf(error) });
    if (subject) latest.run(work, fail);
  }

  #setGivens(givens: number[], position: SignedPosition, cursor = this.store.state.cursor): void {
    this.store.update((state) => ({ ...setGivens(givens, position)(state), cursor }));
  }

  async #count(signal: AbortSignal): Promise<void> {
    const { counter } = this.#queues;
    const report = ({ fraction }: Progress) => this.revise({ piece: fraction });
    while (!signal.aborted) {
      const { doc, cursor } = this.store.state;
      const counts = await counter.run("countCandidates", [doc.puzzle, cursor], signal, report);
      // A worker that was stopped starts over, and what it had found stays on view meanwhile.
      if (headway(counts) >= headway(this.study.counts)) this.revise({ counts, piece: undefined });
    }
  }

  async #rate(signal: AbortSignal): Promise<void> {
    const rating = await this.#queues.helper.run("rating", [this.study.puzzle], signal);
    this.revise({ rating: rating ?? "none" });
  }

  async #makeUnique(signal: AbortSignal): Promise<void> {
    const { puzzle } = this.study;
    const digits = visible(this.store.state.answer)?.digits ?? [];
    const cells = await this.#queues.helper.run("makeUnique", [puzzle, digits], signal);
    const givens = digits.map((digit, cell) =>
      puzzle.givens[cell] || cells.includes(cell) ? digit : 0,
    );
    this.#setGivens(givens, 1n);
    const text = `Added ${plural(cells.length, "given")}, framed on the board.`;
    this.revise({ action: undefined, report: { text, cells: [...cells] } });
  }

  async #findSpare(signal: AbortSignal): Promise<void> {
    const spare = await this.#queues.helper.run("minimise", [this.study.puzzle], signal);
    const what = spare.rules && hasClues(this.study.puzzle) ? "given or clue" : "given";
    const verdict = `No ${what} is redundant: without any one, there would be more solutions.`;
    const text = spare.rules ? verdict : `${verdict} ${UNTRIED_CLUES}`;
    this.revise({ action: undefined, ...(removalOf(spare) ? { spare } : { report: { text } }) });
  }
}
