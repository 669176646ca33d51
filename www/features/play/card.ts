// The card that answers the player: a hint as it grows, a check, or a word on a full grid.
import type { Mistake } from "lexidoku-wasm";
import { focusBoard } from "../../board/board";
import { button, row } from "../../shared/controls";
import { create, part, setText } from "../../shared/dom";
import type { State } from "../../state/state";
import { showWithBoard, techniqueOf, tellStep } from "./explanation";
import { closeCard, eraseAll, hintFurther, show } from "./moves";
import { type Card, type Change, follow, type Play, type Stores, whenAnyChanged } from "./state";

const MISTAKES_TOLD = 3;

const WAITS = {
  hint: "Looking for a step…",
  check: "Checking…",
  fill: "Filling in the marks…",
  walk: "Working out the steps…",
};

interface Content {
  words: Node[];
  tone?: "error" | "passing" | "good";
  /** It has the whole step, and a phone gives it the keypad's room. */
  isFull?: boolean;
  action?: [label: string, change: Change];
}

const line = (...parts: (Node | string)[]) => create("p", {}, ...parts);

function ofHint({ step, stage }: Card & { kind: "hint" }, state: State): Content {
  const where = line(step.look.text);
  if (stage === "where") return { words: [where], action: ["Which technique?", hintFurther] };
  if (stage === "step")
    return { words: tellStep(step, state), action: ["Apply it", hintFurther], isFull: true };
  const technique = line(create("strong", {}, `${techniqueOf(step)}. `), step.look.text);
  return { words: [technique], action: ["Show the step", hintFurther] };
}

function ofMistakes(mistakes: Mistake[]): Content {
  const words = mistakes.slice(0, MISTAKES_TOLD).map(({ text }) => line(text));
  if (mistakes.length > MISTAKES_TOLD) words.push(line(`All ${mistakes.length} are ringed.`));
  const cells = mistakes.flatMap((mistake) => mistake.cells);
  const label = cells.length > 1 ? "Erase them" : "Erase it";
  return { words, tone: "error", action: [label, eraseAll(cells)] };
}

const OUTCOMES: Record<"solved" | "wrong", () => Content> = {
  solved: () => ({ words: [line("Well done: every cell is right.")], tone: "good" }),
  wrong: () => ({ words: [line("Every cell is filled, but this is no solution.")], tone: "error" }),
};

function contentOf({ card, outcome }: Play, state: State): Content | undefined {
  switch (card?.kind) {
    case "asking": {
      const stop = show({ kind: "note", text: "You stopped the search before it had an answer." });
      return { words: [line(WAITS[card.question])], tone: "passing", action: ["Cancel", stop] };
    }
    case "note":
      return { words: [line(card.text)], tone: card.isFault ? "error" : undefined };
    case "slip":
      return {
        words: [line(card.mistake.look.text)],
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
  let content: Content | undefined;
  const words = create("div", { id: "play-words", "aria-live": "polite" });
  const action = button("", () => content?.action && play.update(content.action[1]));
  const close = button("Close", () => play.update(closeCard), { class: "plain" });
  const again = button("Play another", () => part("new-open").click());
  const buttons = row(action, again, close);
  const card = create("div", { id: "play-card" }, words, buttons);

  const render = () => {
    const focused = document.activeElement;
    content = contentOf(play.state, page.state);
    // The card is emptied and never hidden, since a live region must stay in order to be heard.
    card.className = content ? `card ${content.tone ?? ""}` : "";
    card.classList.toggle("full", content?.isFull === true);
    words.replaceChildren(...(content?.words ?? []));
    setText(action, content?.action?.[0] ?? "");
    action.hidden = !content?.action;
    close.hidden = !content || !play.state.card || content.tone === "passing";
    again.hidden = content?.tone !== "good";
    buttons.hidden = action.hidden && again.hidden && close.hidden;
    if (focused instanceof HTMLElement && buttons.contains(focused) && focused.hidden) focusBoard();
    if (content) showWithBoard(card);
  };
  follow(
    stores,
    whenAnyChanged(() => [play.state.card, play.state.outcome, page.state.letters], render),
  );
  return card;
}
