// Recent puzzles. Each has a key of its own, so that no tab can write over another's.
import type { Puzzle } from "lexidoku-wasm";
import { attempt } from "../../shared/attempt";
import type { State } from "../state";
import { isEmpty } from "../state";
import { serialise } from "./saved";

export const RECENT_PREFIX = "lexidoku-recent:";

/** New at each load, since a duplicated tab would inherit one kept in session storage. */
const OPEN_KEY = `${RECENT_PREFIX}open:${crypto.getRandomValues(new BigUint64Array(1))}`;

/** The same for equal puzzles, which so are kept once. */
export const keyOf = ({ givens, candidates, rules }: Puzzle) =>
  RECENT_PREFIX + JSON.stringify([givens.join(), candidates, rules]);

function write(key: string, state: State | undefined): boolean {
  const isWritten = attempt(() => {
    if (!state || isEmpty(state.doc.puzzle)) localStorage.removeItem(key);
    else localStorage.setItem(key, serialise({ ...state, past: [], future: [] }, []));
    return true;
  });
  return isWritten ?? false;
}

/** Keeps this tab's puzzle as it changes, against a crash. Tells whether storage took it. */
export const keepOpenPuzzle = (state: State | undefined) => write(OPEN_KEY, state);

/** Keeps a puzzle that is leaving the board, until the user removes it. */
export const keepForGood = (state: State) => write(keyOf(state.doc.puzzle), state);
