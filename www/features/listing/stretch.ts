// The part of the list that is in hand: some successive solutions, which grow at either end.
import type { Solution } from "lexidoku-wasm";
import { firstDifference } from "../../state/notation";
import type { Shown, SignedPosition } from "../../state/state";

/** Rows beyond this many are dropped from the far end. */
const MOST_ROWS = 120;

export type Side = "previous" | "next";

export interface Stretch {
  /** The position of the first row. */
  start: SignedPosition;
  rows: Solution[];
}

export const indexIn = ({ rows }: Stretch, { digits }: Solution) =>
  rows.findIndex((row) => firstDifference(row.digits, digits) < 0);

/** Keeps the rows that are in hand where `shown` is among them, or next to them. */
export function around(stretch: Stretch | undefined, shown: Shown): Stretch {
  const at = stretch ? indexIn(stretch, shown) : -1;
  if (stretch && at >= 0) return { ...stretch, start: shown.position - BigInt(at) };
  if (stretch?.start === shown.position + 1n) return extended(stretch, "previous", [shown]);
  const follows = stretch && stretch.start + BigInt(stretch.rows.length) === shown.position;
  return follows ? extended(stretch, "next", [shown]) : { start: shown.position, rows: [shown] };
}

/** The row from which the list goes on, unless it ends there. */
export function edgeOf({ rows }: Stretch, side: Side): Solution | undefined {
  const edge = rows.at(side === "next" ? -1 : 0);
  return (side === "next" ? edge?.isLast : edge?.isFirst) ? undefined : edge;
}

/** `found` starts with the row nearest to the edge. */
export function extended({ start, rows }: Stretch, side: Side, found: Solution[]): Stretch {
  if (side === "previous") {
    const longer = [...found.toReversed(), ...rows];
    return { start: start - BigInt(found.length), rows: longer.slice(0, MOST_ROWS) };
  }
  const dropped = Math.max(0, rows.length + found.length - MOST_ROWS);
  return { start: start + BigInt(dropped), rows: [...rows, ...found].slice(dropped) };
}

/** Positions counted from the end become ordinary ones, once the total is known. */
export const counted = (stretch: Stretch, total: bigint | undefined): Stretch =>
  total && stretch.start < 0n ? { ...stretch, start: total + 1n + stretch.start } : stretch;
