// The game's clock. It runs only while the game can be seen and played.
import { html, render } from "lit-html";
import { attempt } from "../../shared/attempt";
import { create, part, whenAnyChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import type { Game } from "./game";
import { addTime, savedTimes } from "./saved-games";
import type { Stores } from "./state";

const HIDDEN_KEY = "lexidoku-timer-hidden";
/** A crash loses no more time than this. */
const SAVE_EVERY_S = 20;
/** A longer gap between two ticks is a machine that slept. */
const LONGEST_TICK_S = 5;
/** A glance at a puzzle leaves nothing in storage. */
const SHORTEST_KEPT_S = 3;

/** "4:07", "1:02:03". */
export function clockTime(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number) => `${value}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(Math.floor(seconds) % 60)}`;
}

export function mountTimer({ play }: Stores): void {
  const element = part("headline").appendChild(create("div", { id: "timer" }));
  let isHidden = attempt(() => localStorage.getItem(HIDDEN_KEY)) === "true";
  /** The game that is being timed, the seconds that storage has of it, and those that it lacks. */
  let timed: Game | undefined;
  let [stored, unsaved, lastTick] = [0, 0, 0];
  let interval: number | undefined;

  const runs = () => {
    const { game, isPaused, card } = play.state;
    return Boolean(
      game && !game.isSolved && !isPaused && card?.kind !== "walk" && !document.hidden,
    );
  };
  const setPaused = (isPaused: boolean) => play.update((state) => ({ ...state, isPaused }));
  const toggleHidden = () => {
    isHidden = !isHidden;
    attempt(() => localStorage.setItem(HIDDEN_KEY, `${isHidden}`));
    redraw();
  };

  function redraw(): void {
    const { game, isPaused } = play.state;
    const time = clockTime(stored + unsaved);
    element.hidden = !game;
    const face = button(isHidden ? "" : time, toggleHidden, {
      class: "plain",
      icon: isHidden ? "timer" : undefined,
      label: isHidden ? "Show the timer" : `${time}: hide the timer`,
      title: isHidden ? "Show the timer" : "Hide the timer",
    });
    const pause = button("", () => setPaused(!isPaused), {
      class: "square",
      icon: isPaused ? "play" : "pause",
      label: isPaused ? "Resume" : "Pause",
      hidden: game?.isSolved,
    });
    render(html`${face}${pause}`, element);
  }

  function count(): void {
    const now = performance.now() / 1000;
    if (interval !== undefined && now - lastTick < LONGEST_TICK_S) unsaved += now - lastTick;
    lastTick = now;
  }

  function store(): void {
    const whole = Math.floor(unsaved);
    if (
      !timed ||
      whole === 0 ||
      (stored === 0 && whole < SHORTEST_KEPT_S && !savedTimes().has(timed.link))
    )
      return;
    addTime(timed, whole);
    [stored, unsaved] = [stored + whole, unsaved - whole];
  }

  function tick(): void {
    count();
    if (unsaved >= SAVE_EVERY_S) store();
    redraw();
  }

  function restart(): void {
    const { game } = play.state;
    count();
    store();
    if (game?.link !== timed?.link) unsaved = 0;
    timed = game;
    stored = (game && savedTimes().get(game.link)) ?? 0;
    clearInterval(interval);
    interval = runs() ? setInterval(tick, 250) : undefined;
    redraw();
  }

  play.subscribe(
    whenAnyChanged(() => [play.state.game?.link, play.state.isPaused, runs()], restart),
  );
  document.addEventListener("visibilitychange", restart);
  addEventListener("pagehide", restart);
  part("board").addEventListener("click", () => play.state.isPaused && setPaused(false));
}
