// Zoom for large boards, by buttons or two fingers. Panning is the browser's own scrolling.
import { onClick, part, setEnabled, whenChanged } from "../shared/dom";
import { shapeOf } from "../state/shape";
import type { State } from "../state/state";
import type { Store } from "../state/store";
import { cellElement } from "./board";

/** The cells across the window at the closest zoom. */
const CLOSEST = 8;
const LARGE_FROM = 12;
const STEP = 1.6;

interface Point {
  x: number;
  y: number;
}

function centreOf(element: HTMLElement): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function pinchOf({ touches: [one, other] }: TouchEvent) {
  if (!one || !other) return undefined;
  const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  return { span, x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 };
}

/** Scrolls the window, and never the page, until the cell is clear of its edges. */
export function reveal(view: HTMLElement, cell: HTMLElement): void {
  const outer = view.getBoundingClientRect();
  const { left, right, top, bottom, width } = cell.getBoundingClientRect();
  const shift = (start: number, end: number) => Math.min(start - width, Math.max(0, end + width));
  view.scrollBy(
    shift(left - outer.left, right - outer.right),
    shift(top - outer.top, bottom - outer.bottom),
  );
}

function extentOf({ doc }: State): string {
  const { width, height } = shapeOf(doc.puzzle);
  return `${width}×${height}`;
}

export function mountZoom(store: Store): void {
  const [view, board] = [part("view"), part("board")];
  let [zoom, most] = [1, 1];
  /** What lay at `from` on the screen comes to lie at `to`. */
  const zoomTo = (wanted: number, from: Point, to = from) => {
    const before = board.getBoundingClientRect();
    zoom = Math.max(1, Math.min(wanted, most));
    view.style.setProperty("--zoom", `${zoom}`);
    const after = board.getBoundingClientRect();
    const scale = after.width / before.width;
    view.scrollBy(
      after.x + (from.x - before.x) * scale - to.x,
      after.y + (from.y - before.y) * scale - to.y,
    );
    setEnabled(part("zoom-in"), zoom < most);
    setEnabled(part("zoom-out"), zoom > 1);
  };
  const zoomBy = (factor: number) => () =>
    zoomTo(zoom * factor, centreOf(cellElement(store.state.cursor) ?? view), centreOf(view));
  onClick(part("zoom-in"), zoomBy(STEP));
  onClick(part("zoom-out"), zoomBy(1 / STEP));

  let pinch: ReturnType<typeof pinchOf>;
  const follow = (event: TouchEvent) => {
    const next = most > 1 ? pinchOf(event) : undefined;
    if (next && event.cancelable) event.preventDefault();
    if (pinch?.span && next) zoomTo((zoom * next.span) / pinch.span, pinch, next);
    pinch = next;
  };
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    view.addEventListener(type, follow, { passive: false });
  }

  const refit = () => {
    const { width, height } = shapeOf(store.state.doc.puzzle);
    const isLarge = Math.max(width, height) >= LARGE_FROM;
    most = isLarge ? Math.max(width, height) / CLOSEST : 1;
    view.classList.toggle("large", isLarge);
    view.style.setProperty("--aspect", `${width / height}`);
    part("zoom").hidden = !isLarge;
    if (isLarge) zoomTo(1, centreOf(view));
  };
  const showCursor = () => {
    const cell = cellElement(store.state.cursor);
    if (cell && most > 1 && zoom > 1) reveal(view, cell);
  };
  store.subscribe(whenChanged(extentOf, refit));
  store.subscribe(whenChanged(({ cursor }: State) => cursor, showCursor));
}
