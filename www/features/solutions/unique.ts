// What a puzzle with one solution offers: its rating, a game and an explanation.
import { focusBoard } from "../../board/board";
import { onClick, part, setText, whenAnyChanged } from "../../shared/dom";
import { Latest } from "../../shared/latest";
import { pause } from "../../shared/pause";
import { exactTotal } from "../../state/answer";
import { setMode } from "../../state/state";
import type { Store } from "../../state/store";
import type { Engine } from "../../workers/engine";

/** Typing passes through unique puzzles, and the rating's module is a large download. */
const RATE_AFTER_MS = 400;

export function mountUnique(store: Store, engine: Promise<Engine>): void {
  const play = (wantsWalk: boolean) => () => {
    store.update((state) => ({ ...setMode("play")(state), wantsWalk }));
    focusBoard();
  };
  onClick(part("unique-play"), play(false));
  onClick(part("unique-explain"), play(true));

  const latest = new Latest();
  const say = (text: string) => setText(part("unique-rating"), text);
  const subject = () => {
    const { mode, answer, doc } = store.state;
    return mode === "solutions" && exactTotal(answer) === 1n && doc.puzzle;
  };
  const rate = () => {
    const puzzle = subject();
    latest.stop();
    say(puzzle ? "Rating…" : "");
    if (!puzzle) return;
    const work = async (signal: AbortSignal) => {
      await pause(RATE_AFTER_MS, signal);
      const rated = await (await engine).solver.rating(puzzle, signal);
      if (!rated) return say("Nothing is left to solve.");
      const technique = store.state.hidden ? "" : ` Hardest technique: ${rated.hardest}.`;
      say(`Rated ${rated.difficulty}.${technique}`);
    };
    latest.run(work, () => say("Not rated."));
  };
  store.subscribe(whenAnyChanged(() => [subject(), store.state.hidden], rate));
}
