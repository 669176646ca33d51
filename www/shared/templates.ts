// Controls as lit-html templates. A value in a template is always text, never markup.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

export interface ButtonOptions {
  id?: string;
  class?: string;
  /** The name for screen readers, where it differs from the content. */
  label?: string;
  title?: string;
  /** A name from icons.css. */
  icon?: string;
  /** Unlike `disabled`, false keeps the keyboard's focus on a button that has run out of use. */
  enabled?: boolean;
  hidden?: boolean;
  pressed?: boolean;
  /** Both taps of a double tap count. */
  repeats?: boolean;
}

export function button(content: unknown, act: () => void, options: ButtonOptions = {}) {
  const { enabled = true } = options;
  return html`<button
    type="button"
    id=${options.id ?? nothing}
    class=${options.class ?? nothing}
    data-icon=${options.icon ?? nothing}
    title=${options.title ?? nothing}
    aria-label=${options.label ?? nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-disabled=${enabled ? nothing : "true"}
    ?data-repeats=${options.repeats}
    ?hidden=${options.hidden}
    @click=${() => enabled && act()}
  >${content}</button>`;
}

/** The options of a menu, each a value and its text. */
export const menuOptions = (options: readonly (readonly [string, string])[], chosen: string) =>
  options.map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );

/** The value of the field or menu that an event came from. */
export const inputValue = ({ target }: Event) => (target as HTMLInputElement).value;

/** A menu that shows `chosen`, or a blank where that is none of its options. */
export function menu(
  label: string,
  options: readonly (readonly [string, string])[],
  chosen: string,
  choose: (value: string) => void,
) {
  const blank = options.some(([value]) => value === chosen) ? [] : [[chosen, ""] as const];
  return html`<select aria-label=${label} @change=${(event: Event) => choose(inputValue(event))}>
    ${menuOptions([...blank, ...options], chosen)}
  </select>`;
}

/** A form's submit listener, which keeps the browser on the page. */
export const onSubmit = (act: () => void) => (event: Event) => {
  event.preventDefault();
  act();
};
