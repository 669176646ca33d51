// The saved state's format. A classic puzzle is kept as its link, so one decoder checks both.
// Any other is spelt out, since its rules may not be sound yet, and then it has no link.
import type { Puzzle, Rules } from "lexidoku-wasm";
import { restore, snapshot } from "../editing";
import { shapeOf } from "../shape";
import { initialState, type Snapshot, type State, setMode, type View, viewOf } from "../state";
import { decodeLink, encodeLink } from "./link";
import { checkRules } from "./rules";

const VERSION = 1;
const GIVEN_BASE = 36;

interface Spelt {
  /** An index into the list of rules, which many steps of the history share. */
  rules: number;
  givens: string;
  candidates?: number[];
  position: string;
}

type SavedSnapshot = ({ link: string } | Spelt) & {
  cursor: number;
  title?: string;
  author?: string;
  description?: string;
  isOwn?: boolean;
  isListed?: boolean;
  notes?: string[];
  edited?: number[];
  view?: View;
};

interface Saved {
  version: number;
  /** When it was written, in milliseconds since 1970. The first release left it out. */
  time?: number;
  /** The latest fragments of the address bar, newest last. They may lag behind `current`. */
  addresses: string[];
  hidden: boolean;
  letters?: boolean;
  /** Left out for Solve. */
  mode?: string;
  typesGivens?: boolean;
  current: SavedSnapshot;
  past: SavedSnapshot[];
  future: SavedSnapshot[];
  rules?: Rules[];
}

/** Adds the snapshot's rules to `listed`, unless they are there. */
function pack({ doc, position, ...rest }: Snapshot, listed: Rules[]): SavedSnapshot {
  const { puzzle, ...told } = doc;
  const { rules, candidates } = puzzle;
  if (!rules) return { link: encodeLink(puzzle, position), ...rest, ...told };
  if (!listed.includes(rules)) listed.push(rules);
  const givens = puzzle.givens.map((given) => given.toString(GIVEN_BASE)).join("");
  const spelt = { rules: listed.indexOf(rules), givens, candidates, position: `${position}` };
  return { ...spelt, ...rest, ...told };
}

function readSpelt(spelt: Spelt, listed: Rules[]): { puzzle: Puzzle; position: string } {
  const { candidates, position } = spelt;
  const rules = listed[spelt.rules];
  const { size, inside } = shapeOf({ rules });
  const givens = [...spelt.givens].map((given) => Number.parseInt(given, GIVEN_BASE));
  const fit = (values: number[], most: (cell: number) => number) =>
    values.length === inside.length &&
    values.every((value, cell) => Number.isInteger(value) && value >= 0 && value <= most(cell));
  const marksFit = !candidates || fit(candidates, () => 2 ** size - 1);
  if (!rules || !marksFit || !fit(givens, (cell) => (inside[cell] ? size : 0))) {
    throw new Error("a saved puzzle is damaged");
  }
  return { puzzle: { givens, candidates, rules }, position };
}

function unpack(saved: SavedSnapshot, listed: Rules[]): Snapshot {
  const { cursor, title, author, description, notes, edited, view } = saved;
  const { puzzle, position } = "link" in saved ? decodeLink(saved.link) : readSpelt(saved, listed);
  return {
    doc: {
      puzzle,
      title: title?.toString(),
      author: author?.toString(),
      description: description?.toString(),
      isOwn: saved.isOwn === true || undefined,
      isListed: saved.isListed === true || undefined,
      notes: notes?.map(String),
      edited: edited?.map(Number),
    },
    position: BigInt(position),
    cursor: Number.isInteger(cursor) ? cursor : 0,
    view: view && viewOf(view),
  };
}

export function serialise(state: State, addresses: string[]): string {
  const rules: Rules[] = [];
  const saved: Saved = {
    version: VERSION,
    time: Date.now(),
    addresses,
    hidden: state.hidden,
    letters: state.letters || undefined,
    mode: state.mode === "solutions" ? undefined : state.mode,
    typesGivens: state.typesGivens,
    current: pack(snapshot(state), rules),
    past: state.past.map((step) => pack(step, rules)),
    future: state.future.map((step) => pack(step, rules)),
    rules: rules.length > 0 ? rules : undefined,
  };
  return JSON.stringify(saved);
}

/** Throws at anything but a saved state of this version. */
export function deserialise(text: string): { state: State; addresses: string[]; time?: number } {
  const saved: Saved = JSON.parse(text);
  if (saved.version !== VERSION) throw new Error(`saved state of version ${saved.version}`);
  const rules = saved.rules?.map(checkRules) ?? [];
  const read = (step: SavedSnapshot) => unpack(step, rules);
  const state = {
    ...restore(initialState(), read(saved.current), "afterPause"),
    past: saved.past.map(read),
    future: saved.future.map(read),
    hidden: saved.hidden === true,
    letters: saved.letters === true,
  };
  const inMode = {
    ...setMode(saved.mode)(state),
    typesGivens: saved.typesGivens === true || undefined,
  };
  return { state: inMode, addresses: [...saved.addresses], time: saved.time };
}
