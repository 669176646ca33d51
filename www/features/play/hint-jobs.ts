// The workers' jobs. Each derives from the state, so none outlives the position that asked for it.

import { whenAnyChanged } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { Latest } from "../../shared/latest";
import type { ToolTasks } from "../../solver/tasks/tools";
import { exactTotal } from "../../state/answer";
import { siteQueue } from "../../workers/modules";
import type { Game } from "./game";
import { groupsIn } from "./groups";
import { closeCard, isFull, judged, move, show } from "./moves";
import { fillMarks } from "./position";
import { type Change, follow, type Question, type Stores } from "./state";

/** A worker that dies between tasks is replaced at the next, and nothing is lost. */
const queueCalled = (name: string, idleMs?: number) =>
  siteQueue<ToolTasks>({ name, module: "tools", graceMs: 100, idleMs });

const hintQueue = queueCalled("hints", 120_000);
/** Apart, so that no hint waits for a rating. */
const ratingQueue = queueCalled("rating", 1000);

type Job = (game: Game, signal: AbortSignal) => Promise<Change>;

const note = (text: string, isFault = false) => show({ kind: "note", text, isFault });

const review = ({ puzzle, position }: Game, signal: AbortSignal) =>
  hintQueue.run("checkEntries", [puzzle, Uint8Array.from(position.entries)], signal);

/** The marks that the givens allow, whatever the entries. */
async function allowedMarks({ puzzle }: Game, signal: AbortSignal): Promise<number[]> {
  const noEntries = new Uint8Array(puzzle.givens.length);
  return [...(await hintQueue.run("fillMarks", [puzzle, noEntries], signal))];
}

const ANSWERS: Record<Question, Job> = {
  async hint(game, signal) {
    const hint = await hintQueue.run("hint", [game.puzzle, game.position], signal);
    if (hint.kind === "end") return note(hint.text);
    if (hint.kind === "mistake") return show({ kind: "slip", mistake: hint.mistake });
    const allowed = await allowedMarks(game, signal);
    return show({ ...hint, kind: "hint", allowed, stage: "where" });
  },

  async check(game, signal) {
    const { mistakes } = await review(game, signal);
    if (!mistakes) return note("The puzzle has no solution, so no entry can be right.", true);
    if (mistakes.length > 0) return show({ kind: "mistakes", mistakes });
    const count = game.position.entries.filter(Boolean).length;
    if (count === 0) return note("You have no entries yet.");
    return note(`No mistakes in your ${count === 1 ? "entry" : `${count} entries`}.`);
  },

  async fill(game, signal) {
    const allowed = await allowedMarks(game, signal);
    const fill = move((position, { puzzle }) => fillMarks(position, allowed, groupsIn(puzzle)));
    return (play) => fill(closeCard(play));
  },

  async walk({ puzzle }, signal) {
    const walk = await hintQueue.run("walkThrough", [puzzle], signal);
    return walk.steps.length > 0 ? show({ kind: "walk", walk, at: 0 }) : note(walk.ending);
  },
};

const judge: Job = async (game, signal) => {
  const { mistakes } = await review(game, signal);
  return judged(mistakes?.length === 0);
};

const rate: Job = async ({ puzzle }, signal) => {
  const rating = (await ratingQueue.run("rating", [puzzle], signal)) ?? "none";
  return (play) => ({ ...play, rating });
};

const tellFailure = (error: unknown) =>
  note(`That did not work: ${causeOf(error).replace(/\.$/, "")}. Your game is kept.`, true);

/** Runs `job` whenever `subject` gives something new, and stops it when that changes. */
function watch(stores: Stores, subject: () => unknown, job: Job, onFailure = tellFailure): void {
  const { play } = stores;
  const latest = new Latest();
  const restart = () => {
    const { game } = play.state;
    latest.stop();
    if (!game || !subject()) return;
    const work = async (signal: AbortSignal) => {
      const change = await job(game, signal);
      if (!signal.aborted) play.update(change);
    };
    latest.run(work, (error) => play.update(onFailure(error)));
  };
  follow(
    stores,
    whenAnyChanged(() => [play.state.game?.puzzle, subject()], restart),
  );
}

export function runHintJobs(stores: Stores): void {
  const { page, play } = stores;
  const asked = () => (play.state.card?.kind === "asking" ? play.state.card : undefined);
  const answer: Job = async (game, signal) => {
    const question = asked()?.question;
    return question ? ANSWERS[question](game, signal) : (state) => state;
  };
  const unjudged = () => {
    const { game, outcome } = play.state;
    return game && !outcome && isFull(game) && game.position;
  };
  const isUnrated = () => play.state.rating === undefined && exactTotal(page.state.answer) === 1n;

  watch(stores, asked, answer);
  watch(stores, unjudged, judge);
  watch(stores, isUnrated, rate, () => (state) => ({ ...state, rating: false }));
}
