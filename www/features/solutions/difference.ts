// Says where the solution on the board first differs from the one before it.
import { part, setText } from "../../shared/dom";
import { visible } from "../../state/answer";
import { cellName, firstDifference, positionName, symbolOf } from "../../state/notation";
import { shapeOf } from "../../state/shape";
import { hidesSolution, type State } from "../../state/state";
import type { Store } from "../../state/store";

const ORDER = "Solutions are ordered like words in a dictionary, cell by cell from the top left.";

function differenceOf(state: State): string {
  const { digits, before } = visible(state.answer) ?? {};
  if (!digits || hidesSolution(state)) return "";
  const cell = before ? firstDifference(before.digits, digits) : -1;
  if (!before || cell < 0) return state.mode === "solutions" ? ORDER : "";
  const [old, now] = [before.digits, digits].map((grid) =>
    symbolOf(grid[cell] ?? 0, state.letters),
  );
  const other = before.position === -1n ? "the last" : positionName(before.position);
  const where = cellName(cell, shapeOf(state.doc.puzzle));
  return `Differs from ${other} first at ${where}: ${old} became ${now}.`;
}

export function mountDifference(store: Store): void {
  const line = part("difference");
  store.subscribe((state) => {
    if (state.answer.status === "pending") return;
    const text = differenceOf(state);
    // A screen reader hears of steps, but not of the order at every key.
    line.ariaLive = text === ORDER ? "off" : "polite";
    setText(line, text);
  });
}
