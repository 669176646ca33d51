// What <lexidoku-board> shows round its cells.
import type { RuleView } from "lexidoku-wasm";
import { html, nothing } from "lit-html";
import { workOf } from "../features/solutions/progress";
import { canMake, MOVES } from "../features/solutions/stepper";
import { isSettled, verdictOf } from "../features/solutions/verdict";
import { reasonOf } from "../rules/conflict";
import { rulesInWords } from "../rules/sentences";
import { button } from "../shared/templates";
import { capitalised } from "../shared/text";
import { requestSeek, requestStep } from "../state/answer";
import { isWelcome } from "../state/state";
import type { Store } from "../state/store";

function stepper({ state, update }: Store) {
  const jump = (event: SubmitEvent) => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).elements[0] as HTMLInputElement;
    update(requestSeek({ kind: "typed", text: field.value }));
    field.select();
  };
  const moves = MOVES.map((move) =>
    button(capitalised(move), () => update(requestStep(move)), {
      enabled: canMake(move, state),
      class: move === "next" ? "primary" : undefined,
    }),
  );
  return html`<div class="moves" part="controls">${moves}</div>
    <form part="controls" @submit=${jump}>
      <input type="text" aria-label="Solution number" placeholder="Go to solution number"
        autocomplete="off" enterkeyhint="go" aria-invalid=${state.answer.positionError ? "true" : nothing}>
    </form>`;
}

/** `standIn` is said while there is no puzzle. */
export function boardView(store: Store, view: HTMLElement, views: RuleView[], standIn: string) {
  const { state } = store;
  const { answer, doc } = state;
  if (isWelcome(state)) return html`<p role="status" part="verdict">${standIn}</p>`;
  const work = workOf(state);
  const [label, act] = work?.action ?? [];
  const action = act && button(label, () => store.update(act), { class: "plain" });
  const hasSeveral = answer.shown && !(answer.shown.isFirst && answer.shown.isLast);
  const rules = rulesInWords(doc.puzzle.rules, views).join(" ");
  const reason = answer.conflict && reasonOf(answer.conflict, doc.puzzle, views);
  return html`<p role="status" part="verdict" aria-busy=${!isSettled(state)}>${verdictOf(state)}</p>
    ${view}
    ${hasSeveral ? stepper(store) : nothing}
    <p class="fault" role="alert">${answer.positionError ?? answer.failure ?? reason ?? nothing}</p>
    ${work ? html`<p class="quiet small ${work.isPassing ? "passing" : ""}">${work.text} ${action}</p>` : nothing}
    ${rules ? html`<p class="quiet small" part="rules">${rules}</p>` : nothing}`;
}
