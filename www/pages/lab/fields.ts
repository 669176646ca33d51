// Labelled controls, each of which reads and writes one value.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { groupDigits } from "../../shared/numbers";
import { button } from "../../shared/templates";

/** Gives the control's template, for the work as it stands. */
export type Control = () => unknown;

export interface Binding<Value> {
  get(): Value;
  set(value: Value): void;
  /** The line of explanation under the control. */
  note?(): string;
  shown?(): boolean;
  /** Needed only where two controls on the page have the same label. */
  id?: string;
}

type Input = HTMLInputElement | HTMLSelectElement;

/** Inputs that the user has changed since the last render. The work may not have taken the value. */
const changed = new WeakSet<Element>();

/** Resets an input only after a change. At every render, that would wipe what is being typed. */
const resetTo = (value: string) =>
  ref((input) => input && changed.delete(input) && Object.assign(input, { value }));

const onChange = (take: (input: Input) => void) => (event: Event) => {
  changed.add(event.target as Input);
  take(event.target as Input);
};

function field<Value>(
  label: string,
  binding: Binding<Value>,
  input: (id: string, value: string) => unknown,
): Control {
  const { id = `field-${label.replaceAll(" ", "-")}` } = binding;
  return () => html`<div class="field" ?hidden=${binding.shown?.() === false}>
    <label for=${id}>${label}</label>
    ${input(id, `${binding.get()}`)}
    <p id="${id}-note" class="quiet">${binding.note?.()}</p>
  </div>`;
}

/** With `hasOwn`, the value "" stands for what the user has made, and cannot be chosen. */
export function choice<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  binding: Binding<Value>,
  hasOwn = false,
): Control {
  const choose = onChange(({ value }) => binding.set(value as Value));
  return field(
    label,
    binding,
    (id, chosen) => html`
    <select id=${id} aria-describedby="${id}-note" @change=${choose} ${resetTo(chosen)}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
      ${hasOwn ? html`<option value="" hidden disabled .selected=${!chosen}>Your own</option>` : nothing}
    </select>`,
  );
}

/** A choice of two, of which the second stands for `true`. */
export function either(label: string, no: string, yes: string, flag: Binding<boolean>): Control {
  return choice(label, Object.entries({ no, yes }), {
    get: () => (flag.get() ? "yes" : "no"),
    set: (answer) => flag.set(answer === "yes"),
  });
}

/** Takes whole numbers from `least` to `most`, and says so where it is given anything else. */
export function wholeNumber(
  label: string,
  [least, most]: readonly [number, number],
  binding: Binding<number>,
): Control {
  const clearError = ({ target }: Event) => (target as Input).setCustomValidity("");
  const take = onChange((input) => {
    const digits = input.value.replace(/^\s+|,(?=\d{3})|\s+$/g, "");
    const value = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
    if (value >= least && value <= most) return binding.set(value);
    input.setCustomValidity(`Give a whole number from ${least} to ${groupDigits(most)}.`);
    input.reportValidity();
  });
  return field(
    label,
    binding,
    (id, value) => html`
    <input id=${id} type="text" inputmode="numeric" autocomplete="off" aria-describedby="${id}-note"
      .value=${value} @input=${clearError} @change=${take} ${resetTo(value)}>`,
  );
}

export const action =
  (label: string, act: () => void, isEnabled = () => true): Control =>
  () =>
    button(label, act, { enabled: isEnabled() });
