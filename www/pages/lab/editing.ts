// While "Edit" is open, the picture passes taps, drags and keys to the problem's editor.
// A swipe always scrolls the page: a finger drags only after it has been held still.
import { byId, setAttribute } from "../../shared/dom";
import { claimFingerDrags } from "../../shared/finger-drag";
import type { Point } from "./draw/surface";
import type { Editor, Stroke } from "./topic";

const HOLD_MS = 350;
/** A pointer that strays less than this has not moved. */
const SLOP_PIXELS = 8;

interface Gesture {
  start: PointerEvent;
  hasMoved: boolean;
  /** What the editor does with the drag, if it has taken one. */
  stroke?: Stroke;
  holding?: number;
}

/** Gives whether the picture is being edited. */
export function mountEditing(
  editor: () => Editor,
  undo: () => void,
  onToggle: () => void,
): () => boolean {
  const picture = byId("picture", HTMLCanvasElement);
  const details = byId("editor", HTMLDetailsElement);
  let gesture: Gesture | undefined;
  let wasDrag = false;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width } = picture.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / width];
  };
  const end = () => {
    clearTimeout(gesture?.holding);
    wasDrag = gesture?.hasMoved ?? false;
    gesture = undefined;
  };

  details.addEventListener("toggle", () => {
    setAttribute(picture, "role", details.open ? "application" : "img");
    setAttribute(picture, "tabindex", details.open ? "0" : undefined);
    setAttribute(picture, "aria-describedby", details.open ? "editor-hint" : undefined);
    if (details.open) picture.focus({ preventScroll: true });
    onToggle();
  });
  picture.addEventListener("pointerdown", (start) => {
    end();
    wasDrag = false;
    if (!details.open || start.button !== 0 || !start.isPrimary) return;
    picture.setPointerCapture(start.pointerId);
    const begun: Gesture = { start, hasMoved: false };
    const grab = () => {
      begun.stroke = editor().grab?.(pointOf(start));
    };
    gesture = begun;
    if (start.pointerType === "mouse") grab();
    else begun.holding = setTimeout(grab, HOLD_MS);
  });
  picture.addEventListener("pointermove", (event) => {
    if (event.pointerId !== gesture?.start.pointerId) return;
    const { clientX, clientY } = gesture.start;
    gesture.hasMoved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PIXELS;
    if (!gesture.hasMoved) return;
    clearTimeout(gesture.holding);
    gesture.stroke?.(pointOf(event));
  });
  for (const type of ["pointerup", "pointercancel"]) picture.addEventListener(type, end);
  // Once a finger has hold of something, it neither scrolls nor opens a menu.
  claimFingerDrags(picture, () => gesture?.stroke !== undefined);
  picture.addEventListener("contextmenu", (event) => gesture?.stroke && event.preventDefault());
  // The browser knows a tap from a swipe, a pinch, and the touch that stops a scroll.
  picture.addEventListener("click", (event) => {
    if (details.open && !wasDrag) editor().tap(pointOf(event));
  });
  picture.addEventListener("keydown", (event) => {
    const isCommand = event.ctrlKey || event.metaKey || event.altKey;
    if (isCommand && event.key === "z") undo();
    else if (!isCommand && editor().key(event.key)) event.preventDefault();
  });
  return () => details.open;
}
