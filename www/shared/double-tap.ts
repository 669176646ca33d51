// The second tap of a double tap neither undoes the first nor lands on whatever took its place.

const CONTROLS = "label, button, a, summary, [role=gridcell], [role=option]";
/** Safari does not count a finger's taps, so two this close in time and place are taken as one. */
const NEAR = { ms: 350, pixels: 24 };

interface Tap {
  control: Element | null;
  time: number;
  x: number;
  y: number;
}

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;

/** Controls within `data-repeats`, such as a keypad's, take every tap, unless marked `data-once`. */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  /** The press that the next click ends. A click that a label or a script passes on has none. */
  let pointerType: string | undefined;
  const note = (event: PointerEvent) => {
    pointerType = event.pointerType;
  };
  addEventListener("pointerdown", note, { capture: true });

  const judge = (event: MouseEvent) => {
    if (!pointerType || event.detail === 0) return;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const [first, isTouch] = [last, pointerType === "touch"];
    const control = controlOf(event.target);
    pointerType = undefined;
    const isNear =
      first && time - first.time < NEAR.ms && Math.hypot(x - first.x, y - first.y) < NEAR.pixels;
    if (first?.control && control && (event.detail > 1 || (isTouch && isNear))) {
      const isMeant =
        control === first.control
          ? control.matches("[data-repeats], [data-repeats] :not([data-once])")
          : controlOf(document.elementFromPoint(first.x, first.y)) === first.control;
      if (!isMeant) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
    }
    last = { control, time, x, y };
  };
  addEventListener("click", judge, { capture: true });
}
