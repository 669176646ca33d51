// The card that answers the player: a hint as it grows, a check, or a word on a full grid.

import type { Mistake } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { focusBoard } from "../../board/board";
import { create, part, whenAnyChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import type { State } from "../../state/state";
import { showWithBoard, techniqueOf, tellStep } from "./explanation";
import { closeCard, eraseAll, hintFurther, show } from "./moves";
import { type Card, type Change, follow, type Play, type Stores } from "./state";

const MISTAKES_TOLD = 3;

const WAITS = {
  hint: "Looking for a step…",
  check: "Checking…",
  fill: "Filling in the marks…",
  walk: "Working out the steps…",
};

interface Content {
  words: unknown;
  tone?: "error" | "passing" | "good";
  action?: [label: string, change: Change];
}

const line = (text: string) => html`<p>${text}</p>`;

function ofHint({ step, stage }: Card & { kind: "hint" }, state: State): Content {
  const where = line(step.look.text);
  if (stage === "where") return { words: where, action: ["Which technique?", hintFurther] };
  if (stage === "step") return { words: tellStep(step, state), action: ["Apply it", hintFurther] };
  const technique = html`<p><strong>${techniqueOf(step)}. </strong>${step.look.text}</p>`;
  return { words: technique, action: ["Show the step", hintFurther] };
}

function ofMistakes(mistakes: Mistake[]): Content {
  const words = mistakes.slice(0, MISTAKES_TOLD).map(({ text }) => line(text));
  if (mistakes.length > MISTAKES_TOLD) words.push(line(`All ${mistakes.length} are ringed.`));
  const cells = mistakes.flatMap((mistake) => mistake.cells);
  const label = cells.length > 1 ? "Erase them" : "Erase it";
  return { words, tone: "error", action: [label, eraseAll(cells)] };
}

const OUTCOMES: Record<"solved" | "wrong", () => Content> = {
  solved: () => ({ words: line("Well done: every cell is right."), tone: "good" }),
  wrong: () => ({ words: line("Every cell is filled, but this is no solution."), tone: "error" }),
};

function contentOf({ card, outcome }: Play, state: State): Content | undefined {
  switch (card?.kind) {
    case "asking": {
      const stop = show({ kind: "note", text: "You stopped the search before it had an answer." });
      return { words: line(WAITS[card.question]), tone: "passing", action: ["Cancel", stop] };
    }
    case "note":
      return { words: line(card.text), tone: card.isFault ? "error" : undefined };
    case "slip":
      return {
        words: line(card.mistake.look.text),
        tone: "error",
        action: ["Show the mistake", hintFurther],
      };
    case "mistakes":
      return ofMistakes(card.mistakes);
    case "hint":
      return ofHint(card, state);
    case "walk":
      return undefined;
    default:
      return outcome && OUTCOMES[outcome]();
  }
}

export function createCard(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const card = create("div", { id: "play-card" });
  const redraw = () => {
    const focused = document.activeElement;
    const content = contentOf(play.state, page.state);
    const { words, action, tone } = content ?? {};
    const canClose = content && play.state.card && tone !== "passing";
    // The card is emptied and never hidden, since a live region must stay in order to be heard.
    card.className = content ? `card ${play.state.card ? "docked" : ""} ${tone ?? ""}` : "";
    // New words are new elements, so that a screen reader says them whole.
    const template = html`
      <div id="play-words" aria-live="polite">${keyed(content, words)}</div>
      <div class="row" ?hidden=${!action && !canClose && tone !== "good"}>
        ${button(action?.[0], () => action && play.update(action[1]), { hidden: !action })}
        ${button("Play another", () => part("new-open").click(), { hidden: tone !== "good" })}
        ${button("Close", () => play.update(closeCard), { class: "plain", hidden: !canClose })}
      </div>`;
    render(template, card);
    if (focused instanceof HTMLElement && card.contains(focused) && focused.hidden) focusBoard();
    if (content) showWithBoard(card);
  };
  follow(
    stores,
    whenAnyChanged(() => [play.state.card, play.state.outcome, page.state.letters], redraw),
  );
  return card;
}
