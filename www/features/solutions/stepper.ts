// First, Previous, Next and Last.
import type { Move } from "lexidoku-wasm";
import { isEnabled, onClick, part, setEnabled } from "../../shared/dom";
import { requestStep, visible } from "../../state/answer";
import { hidesSolution, type State } from "../../state/state";
import type { Store } from "../../state/store";

export const MOVES: Move[] = ["first", "previous", "next", "last"];
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 60;

export function canMake(move: Move, state: State): boolean {
  const { answer } = state;
  const shown = visible(answer);
  if (!shown || hidesSolution(state)) return false;
  // With moves still to be made, the solution on screen is not the one that this move starts from.
  if (answer.steps.length > 0 || answer.seek) return true;
  return move === "first" || move === "previous" ? !shown.isFirst : !shown.isLast;
}

/** Repeats `act` while the pointer is held down, and swallows the click that ends the hold. */
function repeatWhileHeld(button: HTMLElement, act: () => void): void {
  let timer: number | undefined;
  let repeated = false;
  const repeat = () => {
    repeated = true;
    if (!isEnabled(button)) return;
    act();
    timer = setTimeout(repeat, REPEAT_EVERY_MS);
  };
  button.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    repeated = false;
    if (event.button === 0) timer = setTimeout(repeat, REPEAT_AFTER_MS);
  });
  for (const ending of ["pointerup", "pointerleave", "pointercancel"]) {
    button.addEventListener(ending, () => clearTimeout(timer));
  }
  button.addEventListener("contextmenu", (event) => repeated && event.preventDefault());
  button.addEventListener("click", (event) => {
    const isFromPointer = event.detail > 0;
    if (repeated && isFromPointer) event.stopImmediatePropagation();
  });
}

export function mountStepper(store: Store): void {
  for (const move of MOVES) {
    const button = part(move);
    const step = () => store.update(requestStep(move));
    if (move === "previous" || move === "next") {
      repeatWhileHeld(button, () => store.state.answer.steps.length === 0 && step());
    }
    onClick(button, step);
    store.subscribe((state) => setEnabled(button, canMake(move, state)));
  }
}
