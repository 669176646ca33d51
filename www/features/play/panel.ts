// The mode's panel: the rating, the three ways to ask for help, and their answers.
import { html, render } from "lit-html";
import { focusBoard, showVerdict } from "../../board/board";
import { create, part, setAttribute, whenChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { exactTotal, lowerBound } from "../../state/answer";
import type { State } from "../../state/state";
import { isEmpty, isPlaying, notify, typesGivens } from "../../state/state";
import { createCard } from "./card";
import { ask, canMove, hintAgain, startOver, undo } from "./moves";
import { createOthers } from "./other-games";
import { isBlank } from "./position";
import { follow, type Play, type Stores } from "./state";
import { createWalk } from "./walkthrough";

function standingOf({ answer }: State, { game, rating, namesTechnique }: Play): string {
  if (!game || answer.status !== "found") return "";
  if (lowerBound(answer) > 1n) {
    return "No rating. Any solution counts, and a hint holds in all that are still open to you.";
  }
  if (rating === false) return "Not rated.";
  if (rating === "none") return "Nothing is left to solve.";
  if (!rating) return "Rating…";
  return `Rated ${rating.difficulty}.${namesTechnique ? ` Hardest technique: ${rating.hardest}.` : ""}`;
}

function standing({ page, play }: Stores) {
  const { game, rating, namesTechnique } = play.state;
  const revise = (change: Partial<Play>) => () => play.update((state) => ({ ...state, ...change }));
  const isOpen = game && !rating && exactTotal(page.state.answer) === 1n;
  const isSecret = typeof rating === "object" && !namesTechnique;
  return html`<div id="play-rating" class="row">
    <p id="play-standing" class="quiet" aria-live="polite">${standingOf(page.state, play.state)}</p>
    ${button(rating === false ? "Rate it" : "Stop rating", revise({ rating: rating === false ? undefined : false }), { class: "plain passing", hidden: !isOpen })}
    ${button("Name the hardest technique", revise({ namesTechnique: true }), { class: "plain", hidden: !isSecret })}
  </div>`;
}

function actions({ play }: Stores) {
  const enabled = play.state.game !== undefined;
  return html`<div id="play-actions" class="row actions" role="group" aria-label="Ask for help" ?hidden=${play.state.card?.kind === "walk"}>
    ${button("Hint", () => play.update(hintAgain), { enabled, class: "primary", icon: "hint", title: "Key: H or ?" })}
    ${button("Check", () => play.update(ask("check")), { enabled, icon: "check", label: "Check my entries" })}
    ${button("Walk through", () => play.update(ask("walk")), { enabled, icon: "steps" })}
  </div>`;
}

function setTypesGivens({ page }: Stores, typesGivens: true | undefined): void {
  page.update((state) => ({ ...state, typesGivens, typed: undefined, typing: undefined }));
  focusBoard();
  showVerdict();
}

function chores(stores: Stores) {
  const { play } = stores;
  const { game, card } = play.state;
  const enabled = canMove(play.state);
  const restart = () => {
    play.update(startOver);
    const cleared = play.state.game;
    const act = () => play.state.game === cleared && play.update(undo);
    const offer = { label: "Undo", act };
    stores.page.update(
      notify({ tone: "info", text: "Your entries are cleared.", offer, isPassing: true }),
    );
  };
  return html`<div id="play-chores" class="row actions" ?hidden=${card?.kind === "walk"}>
    ${button("Fill in marks", () => play.update(ask("fill")), { enabled })}
    ${button("Edit the givens", () => setTypesGivens(stores, true))}
    ${button("Start over", restart, { enabled: enabled && game && !isBlank(game.position) })}
  </div>`;
}

/** In place of the game, until the printed digits are in. */
function entering(stores: Stores) {
  const { doc, answer } = stores.page.state;
  const advice =
    lowerBound(answer) > 1n
      ? "A printed puzzle has one solution, so some of its digits are still missing."
      : "Compare the grid with the printed one, and start. No answer is shown.";
  return html`<div id="play-entering" ?hidden=${isEmpty(doc.puzzle)}>
    ${button("Start playing", () => setTypesGivens(stores, undefined), { class: "primary", icon: "play" })}
    <p class="quiet small">${advice}</p>
  </div>`;
}

function unsavedWarning({ game, unsaved }: Play): string {
  if (unsaved.length === 0) return "";
  const isThis = unsaved.length === 1 && unsaved[0] === game?.link;
  const which = isThis ? "this game" : `${unsaved.length} of your games`;
  return (
    `The browser refuses to store ${which}, so the latest moves last only until the page is ` +
    "closed or reloaded. If its storage is full, remove other games to make room."
  );
}

export function createPanel(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const panel = create("div", { id: "play" });
  // The walkthrough takes the focus before its button is hidden, so it subscribes first.
  const [walk, card, others] = [createWalk(stores), createCard(stores), createOthers(stores)];
  follow(stores, () => {
    const isEntering = typesGivens(page.state);
    const template = html`${isEntering ? entering(stores) : ""}
      <div id="play-game" ?hidden=${isEntering}>
        ${walk}${actions(stores)}${card}${chores(stores)}${standing(stores)}
        <p id="play-keys" class="quiet small">
          Drag, or hold Shift with the arrows, to select several cells. Shift with a digit makes a
          centre mark, and Ctrl a corner mark. Z, X, C and V choose a tool, and H gives a hint.
        </p>
      </div>
      <p id="play-unsaved" class="fault" role="alert">${unsavedWarning(play.state)}</p>
      ${others}`;
    render(template, panel);
    document.body.classList.toggle("playing", isPlaying(page.state));
    setAttribute(
      part("board"),
      "aria-describedby",
      isPlaying(page.state) ? "play-keys" : "board-hint",
    );
  });
  const reveal = (warning: string) =>
    warning && panel.querySelector("#play-unsaved")?.scrollIntoView({ block: "nearest" });
  play.subscribe(whenChanged(unsavedWarning, reveal));
  return panel;
}
