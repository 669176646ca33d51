// The mode's panel: the rating, the three ways to ask for help, and their answers.
import { html, render } from "lit-html";
import { create, part, setAttribute, whenChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { exactTotal, lowerBound } from "../../state/answer";
import { isEmpty } from "../../state/editing";
import type { State } from "../../state/state";
import { createCard } from "./card";
import { ask, hintAgain } from "./moves";
import { createOthers } from "./other-games";
import { follow, type Play, type Stores } from "./state";
import { createWalk } from "./walkthrough";

function standingOf({ doc, answer }: State, { game, rating }: Play): string {
  if (isEmpty(doc.puzzle)) {
    return "Choose a puzzle below, or type its givens under Solutions.";
  }
  if (!game || answer.status !== "found") return "";
  if (lowerBound(answer) > 1n || (exactTotal(answer) ?? 1n) > 1n) {
    return "No rating. Any solution counts, and a hint holds in all that are still open to you.";
  }
  if (rating === false) return "Not rated.";
  return rating ?? "Rating…";
}

function standing({ page, play }: Stores) {
  const { game, rating } = play.state;
  const toggle = () =>
    play.update((state) => ({ ...state, rating: rating === false ? undefined : false }));
  const hidden = !game || Boolean(rating) || exactTotal(page.state.answer) !== 1n;
  return html`<div id="play-rating" class="row">
    <p id="play-standing" class="quiet">${standingOf(page.state, play.state)}</p>
    ${button(rating === false ? "Rate it" : "Stop rating", toggle, { class: "plain", hidden })}
  </div>`;
}

function actions({ play }: Stores) {
  const enabled = play.state.game !== undefined;
  return html`<div id="play-actions" role="group" aria-label="Ask for help" ?hidden=${play.state.card?.kind === "walk"}>
    ${button("Hint", () => play.update(hintAgain), { enabled, class: "primary", title: "Key: H or ?" })}
    ${button("Check my entries", () => play.update(ask("check")), { enabled })}
    ${button("Walk through", () => play.update(ask("walk")), { enabled })}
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
    const { mode, doc } = page.state;
    const template = html`${standing(stores)}${walk}${actions(stores)}${card}
      <p id="play-unsaved" class="fault" role="alert">${unsavedWarning(play.state)}</p>
      ${others}
      <p id="play-keys" class="quiet">
        Type a digit to enter it, or hold Shift for a pencil mark. Space switches the pencil on and
        off, and H gives a hint.
      </p>`;
    render(template, panel);
    panel.classList.toggle("empty", isEmpty(doc.puzzle));
    setAttribute(part("board"), "aria-describedby", mode === "play" ? "play-keys" : "board-hint");
  });
  const reveal = (warning: string) =>
    warning && panel.querySelector("#play-unsaved")?.scrollIntoView({ block: "nearest" });
  play.subscribe(whenChanged(unsavedWarning, reveal));
  return panel;
}
