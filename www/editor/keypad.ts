// The on-screen keypad, for touch.
import { create, onClick, part } from "../shared/dom";
import { backspace, type } from "../state/editing";
import { SIZE } from "../state/state";
import type { Store, Update } from "../state/store";

export function mountKeypad(store: Store): void {
  const key = (text: string, update: Update, attributes = {}) => {
    const button = create("button", { type: "button", ...attributes }, text);
    onClick(button, () => store.update(update));
    // A click leaves the focus in the grid, so that keys and keypad can be mixed.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
  };
  part("keypad").append(
    ...Array.from({ length: SIZE }, (_, index) => key(`${index + 1}`, type(index + 1))),
    key("Blank", type(0), { class: "wide" }),
    key("⌫", backspace, { "aria-label": "Backspace" }),
  );
}
