// The walkthrough: a step at a time, forward and back, and the list of them all.

import type { Move, Step } from "lexidoku-wasm";
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { focusBoard } from "../../board/board";
import { create, part, whenAnyChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { shortCellName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import { showWithBoard, techniqueOf, tellStep } from "./explanation";
import { closeCard, walk, walkTo } from "./moves";
import { type Card, follow, type Stores } from "./state";

function effectOf({ place, remove }: Step, { doc, letters }: State): string {
  const choice = place[0] ?? (remove.length === 1 ? remove[0] : undefined);
  if (!choice) return `rules out ${remove.length} candidates`;
  const verb = place.length > 0 ? "is" : "is not";
  return `${shortCellName(choice.cell, shapeOf(doc.puzzle))} ${verb} ${symbolOf(choice.digit, letters)}`;
}

/** Only the current step is a stop for Tab; the arrows reach the others. */
function stepList({ page, play }: Stores, steps: Step[], current: number) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    play.update(walk(event.key === "ArrowUp" ? "previous" : "next"));
  };
  const tabStop = Math.min(current, steps.length - 1);
  const item = (step: Step, at: number) => html`<li>
    <button type="button" aria-current=${at === current ? "step" : nothing}
      tabindex=${at === tabStop ? 0 : -1} @click=${() => play.update(walkTo(() => at))}
    >${techniqueOf(step)} <span class="quiet">${effectOf(step, page.state)}</span></button>
  </li>`;
  return html`<ol id="play-steps" aria-label="Steps" @keydown=${onKey}>${steps.map(item)}</ol>`;
}

/** Without a card it is empty, since the steps tell the answer. */
function view(stores: Stores, card: (Card & { kind: "walk" }) | undefined) {
  const { page, play } = stores;
  const { steps = [], ending } = card?.walk ?? {};
  const at = card?.at ?? 0;
  const step = steps[at];
  const mover = (label: string, move: Move, enabled: boolean) =>
    button(label, () => play.update(walk(move)), {
      enabled,
      class: move === "next" ? "primary" : "",
    });
  const words = step ? tellStep(step, page.state) : html`<p>${ending}</p>`;
  return html`
    <div class="row actions" data-repeats>
      ${mover("Start", "first", at > 0)}${mover("Back", "previous", at > 0)}
      ${mover("Forward", "next", !!step)}${mover("End", "last", !!step)}
    </div>
    <div class="row spread">
      <h2>${step ? `Step ${at + 1} of ${steps.length}` : "After the last step"}</h2>
      ${button("Back to my game", () => play.update(closeCard), { class: "plain" })}
    </div>
    <div id="play-walk-words" class="card" aria-live="polite">${keyed(card, card && words)}</div>
    ${stepList(stores, steps, at)}`;
}

/** Centres the current step in the list, and moves the focus to it if the list has the focus. */
function followStep(list: HTMLElement): void {
  const stop = list.querySelector<HTMLElement>("[tabindex='0']");
  if (!stop) return;
  if (list.contains(document.activeElement)) stop.focus({ preventScroll: true });
  list.scrollTop = stop.offsetTop - (list.clientHeight - stop.offsetHeight) / 2;
}

export function createWalk(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const section = create("section", { id: "play-walk", "aria-label": "Walkthrough", hidden: "" });
  const redraw = () => {
    const card = play.state.card?.kind === "walk" ? play.state.card : undefined;
    const [wasHidden, hadFocus] = [section.hidden, section.contains(document.activeElement)];
    section.hidden = !card;
    render(view(stores, card), section);
    if (!card && hadFocus) focusBoard();
    // The panel leaves the page, and its elements with it, when another mode is chosen.
    if (!card || !section.isConnected) return;
    followStep(part("play-steps"));
    if (!wasHidden) return;
    section.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    showWithBoard(part("play-walk-words"));
  };
  follow(
    stores,
    whenAnyChanged(() => [play.state.card, page.state.letters], redraw),
  );
  return section;
}
