// Entries that came with the puzzle, as in a screenshot of a game, become one move of its game.
import { isEqual } from "../../shared/equal";
import type { State } from "../../state/state";
import { move, show } from "./moves";
import { follow, type Stores } from "./state";

const REPLACED = "The picture’s entries replace those of your saved game. Undo brings them back.";

export function takeBroughtEntries(stores: Stores): void {
  const { page, play } = stores;
  let taken: State["entries"];
  follow(stores, () => {
    const [{ entries, doc }, { game }] = [page.state, play.state];
    if (!entries || entries === taken || game?.puzzle !== doc.puzzle) return;
    if (!isEqual(doc.puzzle, { givens: entries.givens })) return;
    taken = entries;
    const enter = move((position) => ({ ...position, entries: entries.digits }));
    play.update((state) => enter({ ...state, isPaused: false, card: undefined }));
    if (game.position.entries.some((entry, cell) => entry && entry !== entries.digits[cell])) {
      play.update(show({ kind: "note", text: REPLACED }));
    }
  });
}
