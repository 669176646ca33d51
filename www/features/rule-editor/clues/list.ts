// The clues on the board, each with a way to remove it.
import type { Rule } from "lexidoku-wasm";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { viewsAlone } from "../../../rules/views";
import { button } from "../../../shared/templates";
import { capitalised } from "../../../shared/text";
import type { Plan } from "../plan";

export interface ListActions {
  remove(rule: Rule, name: string): void;
  /** Shows on the board which one is meant. */
  point(index?: number): void;
  tick(rule: Rule): void;
}

const names = new WeakMap<Rule[], string[]>();

/** With `ticked`, each has a box in place of its button. The latest comes first. */
export function clueList({ size, rules }: Plan, ticked: Rule[] | undefined, actions: ListActions) {
  const called = names.get(rules) ?? viewsAlone(size, rules).map(({ name }) => name);
  names.set(rules, called);
  const item = (rule: Rule, index: number) => {
    const name = called[index] ?? rule.rule;
    const text = capitalised(name.replace(/^the /, ""));
    const [point, release] = [() => actions.point(index), () => actions.point()];
    const content = ticked
      ? html`<label class="switch"><input type="checkbox" .checked=${live(ticked.includes(rule))}
          @change=${() => actions.tick(rule)}>${text}</label>`
      : [
          text,
          button("Remove", () => actions.remove(rule, name), {
            label: `Remove ${name}`,
            class: "plain",
          }),
        ];
    return html`<li class="row spread" @pointerenter=${point} @focusin=${point}
      @pointerleave=${release} @focusout=${release}>${content}</li>`;
  };
  return html`<ul id="rule-list" aria-label="Clues on the board" ?hidden=${rules.length === 0}>${rules.map(item).reverse()}</ul>`;
}
