// The on-screen keypad, for touch: a key for each value.
import { button } from "../shared/controls";
import { part, whenChanged } from "../shared/dom";
import { backspace, type } from "../state/editing";
import { symbolOf } from "../state/notation";
import { shapeOf } from "../state/shape";
import type { State } from "../state/state";
import type { Store } from "../state/store";

/** The most keys in a row on a phone, and beside a wide board. */
const ROW_LIMITS = { narrow: 7, wide: 14 };

export function padKey(text: string, act: () => void, attributes = {}): HTMLElement {
  // A keyboard has these keys itself, so Tab passes them by.
  const key = button(text, act, { tabindex: "-1", ...attributes });
  // A click leaves the focus in the grid, so that keys and keypad can be mixed.
  key.addEventListener("mousedown", (event) => event.preventDefault());
  return key;
}

/** Keeps a key for each value in `keypad`, then a key of two places, then one of one. */
export function fillKeypad(
  store: Store,
  keypad: HTMLElement,
  press: (value: number) => void,
  lastKeys: [wide: HTMLElement, narrow: HTMLElement],
): void {
  const render = () => {
    const { doc, letters } = store.state;
    const { size } = shapeOf(doc.puzzle);
    const key = (value: number) => padKey(symbolOf(value, letters), () => press(value));
    keypad.replaceChildren(...Array.from({ length: size }, (_, at) => key(at + 1)), ...lastKeys);
    // Rows as even as they can be.
    const places = size + 3;
    for (const [name, most] of Object.entries(ROW_LIMITS)) {
      keypad.style.setProperty(`--${name}`, `${Math.ceil(places / Math.ceil(places / most))}`);
    }
  };
  const keysOf = ({ doc, letters }: State) => `${shapeOf(doc.puzzle).size}/${letters}`;
  store.subscribe(whenChanged(keysOf, render));
  store.subscribe(({ tool }) => keypad.toggleAttribute("hidden", tool !== undefined));
}

export function mountKeypad(store: Store): void {
  const press = (value: number) => store.update(type(value));
  fillKeypad(store, part("keypad"), press, [
    padKey("Blank", () => press(0), { class: "wide" }),
    padKey("⌫", () => store.update(backspace), { "aria-label": "Backspace" }),
  ]);
}
