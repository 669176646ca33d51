// Opens the game of the puzzle on the board, saves each move, and follows the moves of other tabs.
import { rulesFault } from "lexidoku-wasm";
import { whenChanged } from "../../shared/dom";
import type { State } from "../../state/state";
import { isPlaying } from "../../state/state";
import { hasVariants, onVariantsLoaded } from "../../workers/page-bindings";
import { type Game, moveTo } from "./game";
import { patched, patchOf } from "./position";
import { GAMES_KEY, gameOf, save, savedGame, unsavedLinks } from "./saved-games";
import type { Change, Stores } from "./state";

function gameIn(state: State) {
  const { doc } = state;
  const { puzzle } = doc;
  if (!isPlaying(state)) return undefined;
  return !puzzle.rules || (hasVariants && !rulesFault(puzzle.rules)) ? gameOf(doc) : undefined;
}

/** To follow any write to the saved games. */
export const noteUnsaved: Change = (play) => {
  const unsaved = unsavedLinks();
  return `${unsaved}` === `${play.unsaved}` ? play : { ...play, unsaved };
};

/** The game as another tab has left it, if that is not where `known` stands. */
function movedElsewhere(known: Game): Game | undefined {
  const stored = savedGame(known.link);
  if (!stored || patchOf(stored.position, known.position).length === 0) return undefined;
  const { position, past, future, isSolved } = stored;
  return { ...known, position, past, future, isSolved };
}

export function keepGames({ page, play }: Stores): void {
  /** The game as this tab last read or wrote it. */
  let known: Game | undefined;
  const open = () =>
    play.update(({ tool, unsaved }) => {
      known = gameIn(page.state);
      return { game: known, tool, unsaved };
    });
  const adopt = (game: Game) =>
    play.update((state) => {
      known = game;
      const card = state.card?.kind === "walk" ? state.card : undefined;
      return { ...state, game, card, waiting: undefined, outcome: undefined };
    });
  page.subscribe(whenChanged((state: State) => isPlaying(state) && state.doc.puzzle, open));
  onVariantsLoaded(() => page.state.doc.puzzle.rules && open());

  play.subscribe(({ game }) => {
    if (!game || !known || game === known) return;
    // A tab that slept has missed the others' moves, so its own move is made on top of theirs.
    const newer = movedElsewhere(known);
    const move = patchOf(game.position, known.position);
    const merged = newer && moveTo(newer, patched(newer.position, move));
    known = game;
    save(merged ?? game);
    if (merged) adopt(merged);
    play.update(noteUnsaved);
  });

  const catchUp = () => {
    const newer = known && movedElsewhere(known);
    if (newer) adopt(newer);
  };
  addEventListener("storage", ({ key }) => key === GAMES_KEY && catchUp());
  document.addEventListener("visibilitychange", catchUp);
}
