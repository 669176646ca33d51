// The controls for one set of switches.

import type { Choices, Switch } from "lexidoku-lab-wasm";
import { render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { PRESET_TITLES, type Preset, presetChoices, SWITCHES } from "./explanations";
import { type Binding, type Control, choice } from "./fields";
import type { Family } from "./topic";

/** A preset, or each switch by name. */
export type Method = Preset | Choices;

export const choicesOf = (method: Method, family: Family): Choices =>
  typeof method === "string" ? presetChoices(method, family) : method;

export const titleOf = (method: Method) =>
  typeof method === "string" ? PRESET_TITLES[method] : "Your own";

/** A preset's title; or where a method differs from the other. */
export function nameAgainst(method: Method, other: Method, family: Family): string {
  if (typeof method === "string") return PRESET_TITLES[method];
  const theirs = choicesOf(other, family);
  const differences = Object.entries(SWITCHES).flatMap(([name, { title, options }]) => {
    const [own, their] = [Reflect.get(method, name), Reflect.get(theirs, name)];
    return own && own !== their ? `${title}: ${(options[own]?.[0] ?? own).toLowerCase()}` : [];
  });
  const more = differences.length > 1 ? `, and ${differences.length - 1} more` : "";
  return differences[0] ? differences[0] + more : "The same settings";
}

export function presetField(label: string, method: Binding<Method>): Control {
  const preset: Binding<string> = {
    get() {
      const current = method.get();
      return typeof current === "string" ? current : "";
    },
    set: (name) => method.set(name as Preset),
  };
  return choice(label, Object.entries(PRESET_TITLES), preset, true);
}

/** Gives a function that shows `switches`, as a search has resolved them, in `parent`. */
export function mountSwitches(
  parent: HTMLElement,
  set: (choices: Choices) => void,
  before: Control[] = [],
) {
  let shown: Switch[] = [];
  const fieldOf = ({ name, options }: Switch, family: Family) => {
    const words = SWITCHES[name];
    const chosen = () => shown.find((each) => each.name === name)?.chosen ?? "";
    return choice(
      words.title,
      options.map((option) => [option, words.options[option]?.[0] ?? option]),
      {
        id: `${parent.id}-${name}`,
        get: chosen,
        set(option) {
          shown = shown.map((each) => (each.name === name ? { ...each, chosen: option } : each));
          set(Object.fromEntries(shown.map((each) => [each.name, each.chosen])));
        },
        note() {
          const [, line = "", own] = words.options[chosen()] ?? [];
          return own?.[family] ?? line;
        },
      },
    );
  };
  return (switches: Switch[] | undefined, family: Family) => {
    shown = switches ?? shown;
    const offered = shown.filter(({ options }) => options.length > 1);
    const controls = [...before, ...offered.map((each) => fieldOf(each, family))];
    const layout = JSON.stringify([family, offered.map(({ name, options }) => [name, options])]);
    render(
      keyed(
        layout,
        controls.map((control) => control()),
      ),
      parent,
    );
  };
}
