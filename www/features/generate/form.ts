// The controls of the New puzzle dialog.
import { html } from "lit-html";
import { inputValue, menuOptions } from "../../shared/templates";
import { kindOf, shapeOf } from "../../state/shape";
import type { State } from "../../state/state";
import {
  type Choices,
  DIFFICULTIES,
  KINDS,
  SIZES,
  SYMMETRIES,
  VARIANTS,
  variantsIn,
} from "./order";

function remarkOn({ kind, size }: Choices, { doc }: State): string {
  if (kind === "board") {
    return `A ${kindOf(doc.puzzle.rules ?? { size: 9 })}, as on the board, with new givens.`;
  }
  const hasBlocks = kind === "jigsaw" || shapeOf({ rules: { size: Number(size) } }).box;
  return hasBlocks ? "" : `No boxes fit ${size}×${size}, so this is a Latin square.`;
}

export function fields(
  choices: Choices,
  state: State,
  choose: (key: keyof Choices, value: string) => void,
) {
  const edit = (key: keyof Choices) => (event: Event) => choose(key, inputValue(event));
  const menu = (label: string, key: keyof Choices, options: object, isDisabled = false) => html`
    <label class="field">${label}
      <select aria-label=${label} ?disabled=${isDisabled} @input=${edit(key)}>
        ${menuOptions(Object.entries(options), choices[key])}
      </select>
    </label>`;
  const chosen = variantsIn(choices);
  const variant = ([name, label]: [string, string]) => {
    const toggled = Object.keys(VARIANTS).filter((one) => chosen.includes(one) !== (one === name));
    return html`<label class="switch"><input type="checkbox" .checked=${chosen.includes(name)}
      @change=${() => choose("variants", toggled.join(" "))}>${label}</label>`;
  };
  const sizes = Object.fromEntries(SIZES.map((size) => [size, `${size}×${size}`]));
  return html`<fieldset>
    <div class="row">
      ${menu("Difficulty", "difficulty", DIFFICULTIES)}${menu("Symmetry", "symmetry", SYMMETRIES)}
    </div>
    <div class="row">
      ${menu("Kind", "kind", KINDS)}${menu("Size", "size", sizes, choices.kind === "board")}
    </div>
    <div class="row switches" role="group" aria-label="Variants">${Object.entries(VARIANTS).map(variant)}</div>
    <p class="quiet">${remarkOn(choices, state)}</p>
    <label class="field">Seed (optional): the same seed and choices give the same puzzle
      <input name="seed" type="text" inputmode="numeric" autocomplete="off" placeholder="Random"
        @input=${edit("seed")}>
    </label>
  </fieldset>`;
}
