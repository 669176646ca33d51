// The saved state's format. Puzzles are kept as links, so one decoder checks both.
import { restore, snapshot } from "../state/editing";
import { CELLS, initialState, type Snapshot, type State } from "../state/state";
import { decodeLink, encodeLink } from "./link";

const VERSION = 1;

interface SavedSnapshot {
  link: string;
  cursor: number;
  title?: string;
  notes?: string[];
}

interface Saved {
  version: number;
  /** The latest fragments of the address bar, newest last. They may lag behind `current`. */
  addresses: string[];
  hidden: boolean;
  current: SavedSnapshot;
  past: SavedSnapshot[];
  future: SavedSnapshot[];
}

function pack({ sheet: { puzzle, title, notes }, place, cursor }: Snapshot): SavedSnapshot {
  return { link: encodeLink(puzzle, place), cursor, title, notes };
}

function unpack({ link, cursor, title, notes }: SavedSnapshot): Snapshot {
  const { puzzle, position } = decodeLink(link);
  return {
    sheet: { puzzle, title: title?.toString(), notes: notes?.map(String) },
    place: BigInt(position),
    cursor: Number.isInteger(cursor) && cursor >= 0 && cursor < CELLS ? cursor : 0,
  };
}

export function serialise(state: State, addresses: string[]): string {
  const saved: Saved = {
    version: VERSION,
    addresses,
    hidden: state.hidden,
    current: pack(snapshot(state)),
    past: state.past.map(pack),
    future: state.future.map(pack),
  };
  return JSON.stringify(saved);
}

/** Throws at anything but a saved state of this version. */
export function deserialise(text: string): { state: State; addresses: string[] } {
  const { version, addresses, hidden, current, past, future }: Saved = JSON.parse(text);
  if (version !== VERSION) throw new Error(`saved state of version ${version}`);
  const state = restore(initialState(), unpack(current), "afterPause");
  const history = { past: past.map(unpack), future: future.map(unpack) };
  return { state: { ...state, ...history, hidden: hidden === true }, addresses: [...addresses] };
}
