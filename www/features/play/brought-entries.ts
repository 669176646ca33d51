// Entries that came with the puzzle, as in a screenshot of a game, become one move of its game.
import { isEqual } from "../../shared/equal";
import { move, show } from "./moves";
import { follow, type Stores } from "./state";

export function takeBroughtEntries(stores: Stores): void {
  const { page, play } = stores;
  follow(stores, () => {
    const [{ entries }, { game }] = [page.state, play.state];
    if (!entries || !game || game.puzzle.rules || !isEqual(game.puzzle.givens, entries.givens))
      return;
    page.update((state) => ({ ...state, entries: undefined }));
    play.update((state) =>
      move((position) => ({ ...position, entries: entries.digits }))({ ...state, isPaused: false }),
    );
    if (game.position.entries.some((entry, cell) => entry && entry !== entries.digits[cell])) {
      const text =
        "The picture’s entries have replaced those of your saved game. Undo brings them back.";
      play.update(show({ kind: "note", text }));
    }
  });
}
