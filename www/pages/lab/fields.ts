// Labelled controls, each of which reads and writes one value.
import { button } from "../../shared/controls";
import { create, setEnabled, setText } from "../../shared/dom";
import { groupDigits } from "../../shared/numbers";

export interface Control {
  element: HTMLElement;
  /** Brings it up to date with the work. */
  render(): void;
}

export interface Binding<Value> {
  get(): Value;
  set(value: Value): void;
  /** The line of explanation under the control. */
  note?(): string;
  shown?(): boolean;
}

let fields = 0;

function field<Value>(
  label: string,
  input: HTMLInputElement | HTMLSelectElement,
  binding: Binding<Value>,
): Control & { note: HTMLElement } {
  input.id = `field-${++fields}`;
  const note = create("p", { id: `${input.id}-note`, class: "quiet" });
  input.setAttribute("aria-describedby", note.id);
  const name = create("label", { for: input.id }, label);
  const element = create("div", { class: "field" }, name, input, note);
  let written: string | undefined;
  input.addEventListener("change", () => {
    written = undefined;
  });
  const render = () => {
    element.hidden = binding.shown?.() === false;
    setText(note, binding.note?.() ?? "");
    // Writing an unchanged value would wipe what is being typed.
    const value = `${binding.get()}`;
    if (value !== written) input.value = value;
    written = value;
  };
  return { element, note, render };
}

/** With `hasOwn`, the value "" stands for none of the options. */
export function choice<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  binding: Binding<Value>,
  hasOwn = false,
): Control {
  const select = create("select");
  select.append(...options.map(([value, text]) => create("option", { value }, text)));
  // It only ever describes what the user has made, so it cannot be chosen.
  const own = create("option", { value: "", hidden: "", disabled: "" }, "Your own");
  if (hasOwn) select.append(own);
  const control = field(label, select, binding);
  select.addEventListener("change", () => binding.set(select.value as Value));
  return control;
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
  const input = create("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
  const control = field(label, input, binding);
  input.addEventListener("input", () => input.setCustomValidity(""));
  input.addEventListener("change", () => {
    const digits = input.value.replace(/^\s+|,(?=\d{3})|\s+$/g, "");
    const value = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
    if (value >= least && value <= most) return binding.set(value);
    input.setCustomValidity(`Give a whole number from ${least} to ${groupDigits(most)}.`);
    input.reportValidity();
  });
  return control;
}

export function action(label: string, act: () => void, isEnabled = () => true): Control {
  const element = button(label, act);
  return { element, render: () => setEnabled(element, isEnabled()) };
}

/** Hides a control for as long as it does not apply. */
export const onlyIf = (applies: () => boolean, { element, render }: Control): Control => ({
  element,
  render() {
    element.hidden = !applies();
    render();
  },
});

/** Puts the controls in `parent`, and gives the function that renders them all. */
export function place(parent: HTMLElement, controls: Control[]): () => void {
  parent.replaceChildren(...controls.map(({ element }) => element));
  return () => {
    for (const control of controls) control.render();
  };
}
