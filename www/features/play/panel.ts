// The mode's panel: the rating, the three ways to ask for help, and their answers.
import { button } from "../../shared/controls";
import { create, part, setAttribute, setEnabled, setText, whenChanged } from "../../shared/dom";
import { exactTotal, lowerBound } from "../../state/answer";
import { isEmpty } from "../../state/editing";
import type { State } from "../../state/state";
import { createCard } from "./card";
import { ask, hintAgain } from "./moves";
import { createOthers } from "./other-games";
import { follow, type Play, type Stores } from "./state";
import { createWalk } from "./walkthrough";

const KEYS =
  "Type a digit to enter it, or hold Shift for a pencil mark. Space switches the pencil on and " +
  "off, and H gives a hint.";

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

function createStanding(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const text = create("p", { id: "play-standing", class: "quiet" });
  const toggle = () =>
    play.update((state) => ({ ...state, rating: state.rating === false ? undefined : false }));
  const action = button("", toggle, { class: "plain" });
  follow(stores, () => {
    const { game, rating } = play.state;
    setText(text, standingOf(page.state, play.state));
    setText(action, rating === false ? "Rate it" : "Stop rating");
    action.hidden = !game || Boolean(rating) || exactTotal(page.state.answer) !== 1n;
  });
  return create("div", { id: "play-rating", class: "row" }, text, action);
}

function createActions({ play }: Stores): HTMLElement {
  const buttons = [
    button("Hint", () => play.update(hintAgain), { class: "primary", title: "Key: H or ?" }),
    button("Check my entries", () => play.update(ask("check"))),
    button("Walk through", () => play.update(ask("walk"))),
  ];
  const group = create("div", { id: "play-actions", role: "group", "aria-label": "Ask for help" });
  group.append(...buttons);
  play.subscribe(({ game, card }) => {
    for (const one of buttons) setEnabled(one, game !== undefined);
    group.hidden = card?.kind === "walk";
  });
  return group;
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
  const unsaved = create("p", { id: "play-unsaved", class: "fault", role: "alert" });
  stores.play.subscribe(
    whenChanged(unsavedWarning, (text) => {
      setText(unsaved, text);
      if (text) unsaved.scrollIntoView({ block: "nearest" });
    }),
  );
  stores.page.subscribe(({ mode }) =>
    setAttribute(part("board"), "aria-describedby", mode === "play" ? "play-keys" : "board-hint"),
  );
  const panel = create(
    "div",
    { id: "play" },
    createStanding(stores),
    // The walkthrough takes the focus before its button is hidden, so it comes before that.
    createWalk(stores),
    createActions(stores),
    createCard(stores),
    unsaved,
    createOthers(stores),
    create("p", { id: "play-keys", class: "quiet" }, KEYS),
  );
  stores.page.subscribe(({ doc }) => panel.classList.toggle("empty", isEmpty(doc.puzzle)));
  return panel;
}
