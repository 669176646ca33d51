// A slider over the whole list. A range input holds a float, so it has notches, which whole-number
// arithmetic maps to positions.
import { byId, setAttribute } from "../../shared/dom";
import { groupDigits } from "../../shared/numbers";
import { currentPosition, exactTotal, requestSeek } from "../../state/answer";
import type { Store } from "../../state/store";

const NOTCHES = 1000n;
/** In shorter lists a jump is quick enough for the grid to follow the slider as it moves. */
const FOLLOWS_BELOW = 10_000_000n;
/** The same under other rules than the classic, where a jump searches all that it passes. */
const SEARCH_FOLLOWS_BELOW = 50_000n;

const notchesFor = (total: bigint) => (total - 1n < NOTCHES ? total - 1n : NOTCHES);

const divideRounded = (top: bigint, bottom: bigint) => (2n * top + bottom) / (2n * bottom);

export function mountSlider(store: Store): void {
  const slider = byId("slider", HTMLInputElement);
  let isHeld = false;
  const slide = (event: Event) => {
    const total = exactTotal(store.state.answer);
    if (!total || total === 1n) return;
    isHeld = event.type === "input";
    const position = 1n + divideRounded(BigInt(slider.value) * (total - 1n), notchesFor(total));
    const follows = total < (store.state.doc.puzzle.rules ? SEARCH_FOLLOWS_BELOW : FOLLOWS_BELOW);
    if (isHeld && !follows) byId("position", HTMLInputElement).value = groupDigits(position);
    if (isHeld === follows) store.update(requestSeek({ kind: "position", position }));
  };
  slider.addEventListener("input", slide);
  slider.addEventListener("change", slide);
  slider.addEventListener("blur", () => {
    isHeld = false;
  });

  store.subscribe(({ answer }) => {
    const total = exactTotal(answer);
    const position = currentPosition(answer);
    slider.disabled = !total || total === 1n;
    if (!total || total === 1n) slider.value = position < 0n ? slider.max : "0";
    else if (!isHeld && !answer.seek) {
      slider.max = `${notchesFor(total)}`;
      slider.value = `${divideRounded((position - 1n) * notchesFor(total), total - 1n)}`;
    }
    setAttribute(slider, "aria-valuetext", position > 0n ? groupDigits(position) : "near the end");
  });
}
