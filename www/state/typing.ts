// Numbers above 9, typed a digit at a time. No clock decides: the same keys always do the same.
import { after } from "./cursor";
import { isPastEnd, type } from "./editing";
import { shapeOf } from "./shape";
import type { State } from "./state";
import type { Update } from "./store";

export const typesNumbers = ({ doc, letters }: State) => shapeOf(doc.puzzle).size > 9 && !letters;

/** Accepts a waiting digit as it stands, and advances. */
function close(state: State): State {
  if (!state.typing?.tens) return state;
  const cursor = after(state.cursor, shapeOf(state.doc.puzzle)) ?? state.cursor;
  return { ...state, cursor, typing: {} };
}

export const typeBlank: Update = (state) => ({ ...type(0)(close(state)), typing: {} });

/** A digit that could start a larger value fills its cell and waits there for a second. */
export const typeDigit =
  (digit: number): Update =>
  (state) => {
    const { size } = shapeOf(state.doc.puzzle);
    if (!typesNumbers(state)) return digit > size ? state : type(digit)(state);
    const { tens, isUndoStep } = state.typing ?? {};
    if (tens && 10 * tens + digit <= size) {
      const joined = type(10 * tens + digit)({ ...state, typed: undefined });
      return { ...joined, past: isUndoStep ? state.past : joined.past, typing: {} };
    }
    const start = close(state);
    const next = type(digit)(start);
    if (digit === 0 || 10 * digit > size || isPastEnd(start)) return { ...next, typing: {} };
    const typing = { tens: digit, isUndoStep: next.past !== start.past };
    return { ...next, cursor: start.cursor, typing };
  };

/** Straight after a number, Space only ends it, so that "5 12 1" reads as it looks. */
export const typeSpace: Update = (state) =>
  typesNumbers(state) && state.typing ? { ...close(state), typing: undefined } : type(0)(state);
