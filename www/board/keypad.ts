// The on-screen keypad, for touch: a key for each value.
import { create, onClick, part, whenChanged } from "../shared/dom";
import { backspace, type } from "../state/editing";
import { symbolOf } from "../state/notation";
import { shapeOf } from "../state/shape";
import type { State } from "../state/state";
import type { Store } from "../state/store";

/** The most keys in a row on a phone, and beside a wide board. */
const ROW_LIMITS = { narrow: 9, wide: 16 };

/** A click then leaves the focus in the grid, so that keys and keypad can be mixed. */
export function leaveFocus(key: HTMLElement): HTMLElement {
  key.addEventListener("mousedown", (event) => event.preventDefault());
  return key;
}

/** A keyboard has these keys itself, so Tab passes them by. */
export function padKey(text: string, act: () => void, attributes = {}): HTMLElement {
  const key = create("button", { type: "button", tabindex: "-1", ...attributes }, text);
  onClick(key, act);
  return leaveFocus(key);
}

/** Keeps a key for each value in `keypad`. */
export function fillKeypad(
  store: Store,
  keypad: HTMLElement,
  press: (value: number) => void,
): void {
  const render = () => {
    const { doc, letters } = store.state;
    const { size } = shapeOf(doc.puzzle);
    const key = (value: number) => padKey(symbolOf(value, letters), () => press(value));
    keypad.replaceChildren(...Array.from({ length: size }, (_, at) => key(at + 1)));
    // Rows as even as they can be.
    for (const [name, most] of Object.entries(ROW_LIMITS)) {
      keypad.style.setProperty(`--${name}`, `${Math.ceil(size / Math.ceil(size / most))}`);
    }
  };
  const keysOf = ({ doc, letters }: State) => `${shapeOf(doc.puzzle).size}/${letters}`;
  store.subscribe(whenChanged(keysOf, render));
}

export function mountKeypad(store: Store): void {
  const press = (value: number) => store.update(type(value));
  fillKeypad(store, part("keypad"), press);
  onClick(leaveFocus(part("blank")), () => press(0));
  onClick(leaveFocus(part("backspace")), () => store.update(backspace));
  // The rules editor's own controls take the keypad's place.
  store.subscribe(({ tool }) => document.body.classList.toggle("tooled", tool !== undefined));
}
