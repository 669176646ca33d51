// The walkthrough: a step at a time, forward and back, and the list of them all.
import type { Move, Step, Walk } from "lexidoku-wasm";
import { focusBoard } from "../../board/board";
import { button, row } from "../../shared/controls";
import { create, setAttribute, setEnabled, setText, whenChanged } from "../../shared/dom";
import { symbolOf } from "../../state/notation";
import { shapeOf, spotOf } from "../../state/shape";
import type { State } from "../../state/state";
import { showWithBoard, techniqueOf, tellStep } from "./explanation";
import { closeCard, walk, walkTo } from "./moves";
import { follow, type Stores, whenAnyChanged } from "./state";

const MOVES: [Move, string][] = [
  ["first", "Start"],
  ["previous", "Back"],
  ["next", "Forward"],
  ["last", "End"],
];

function effectOf({ place, remove }: Step, { doc, letters }: State): string {
  const choice = place[0] ?? (remove.length === 1 ? remove[0] : undefined);
  if (!choice) return `rules out ${remove.length} candidates`;
  const [row, column] = spotOf(shapeOf(doc.puzzle), choice.cell);
  const verb = place.length > 0 ? "is" : "is not";
  return `r${row + 1}c${column + 1} ${verb} ${symbolOf(choice.digit, letters)}`;
}

/** Only the current step is a stop for Tab; the arrows reach the others. */
function createList({ page, play }: Stores) {
  const element = create("ol", { id: "play-steps", "aria-label": "Steps" });
  let handles: HTMLElement[] = [];
  const fill = whenChanged(
    (solve: Walk | undefined) => solve,
    (solve) => {
      handles = (solve?.steps ?? []).map((step, at) => {
        const handle = button(techniqueOf(step), () => play.update(walkTo(() => at)));
        handle.append(" ", create("span", { class: "quiet" }, effectOf(step, page.state)));
        return handle;
      });
      element.replaceChildren(...handles.map((handle) => create("li", {}, handle)));
    },
  );
  element.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    play.update(walk(event.key === "ArrowUp" ? "previous" : "next"));
  });
  const point = (at: number) => {
    const stop = handles[at] ?? handles.at(-1);
    for (const [index, handle] of handles.entries()) {
      setAttribute(handle, "aria-current", index === at ? "step" : undefined);
      setAttribute(handle, "tabindex", handle === stop ? "0" : "-1");
    }
    if (!stop) return;
    if (element.contains(document.activeElement)) stop.focus({ preventScroll: true });
    element.scrollTop = stop.offsetTop - (element.clientHeight - stop.offsetHeight) / 2;
  };
  return { element, fill, point };
}

export function createWalk(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const heading = create("h2", { id: "play-walk-heading" });
  const words = create("div", { class: "card", id: "play-walk-words", "aria-live": "polite" });
  const list = createList(stores);
  const buttons = MOVES.map(([move, label]) =>
    button(label, () => play.update(walk(move)), move === "next" ? { class: "primary" } : {}),
  );
  const top = row(
    heading,
    button("Back to my game", () => play.update(closeCard), { class: "plain" }),
  );
  top.classList.add("spread");
  const stepper = create("div", { class: "stepper" }, ...buttons);
  const section = create("section", { id: "play-walk", "aria-label": "Walkthrough", hidden: "" });
  section.append(stepper, top, words, list.element);

  const render = () => {
    const card = play.state.card?.kind === "walk" ? play.state.card : undefined;
    const [wasHidden, hadFocus] = [section.hidden, section.contains(document.activeElement)];
    section.hidden = !card;
    list.fill(card?.walk);
    if (!card) {
      // The steps tell the answer, so they leave the document.
      words.replaceChildren();
      if (hadFocus) focusBoard();
      return;
    }
    const { steps, ending } = card.walk;
    const step = steps[card.at];
    setText(heading, step ? `Step ${card.at + 1} of ${steps.length}` : "After the last step");
    words.replaceChildren(...(step ? tellStep(step, page.state) : [create("p", {}, ending)]));
    for (const [at, one] of buttons.entries()) setEnabled(one, at < 2 ? card.at > 0 : !!step);
    list.point(card.at);
    if (!wasHidden) return;
    buttons[2]?.focus({ preventScroll: true });
    showWithBoard(words);
  };
  follow(
    stores,
    whenAnyChanged(() => [play.state.card, page.state.letters], render),
  );
  return section;
}
