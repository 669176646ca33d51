// The cells that a dragged pointer passes.
import { cellAt, cellElement } from "./board";

/** A quick drag reports few points, so the way between two is tried at steps of this many pixels. */
const STEP = 6;

/** How near a precise drag must come to a cell's centre, in cells. */
const REACH = 0.45;

function isNearCentre(cell: number, x: number, y: number): boolean {
  const box = cellElement(cell)?.getBoundingClientRect();
  if (!box) return false;
  return Math.hypot((x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5) < REACH;
}

export function* cellsBetween(from: PointerEvent, to: PointerEvent, isPrecise = false) {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const steps = Math.ceil(Math.hypot(across, down) / STEP);
  for (let step = 1; step <= steps; step++) {
    const clientX = from.clientX + (across * step) / steps;
    const clientY = from.clientY + (down * step) / steps;
    const cell = cellAt({ clientX, clientY });
    if (cell !== undefined && (!isPrecise || isNearCentre(cell, clientX, clientY))) yield cell;
  }
}
