// The games of other puzzles: to go back to one, to remove one, and to bring one along after an edit.
import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { focusBoard, showVerdict } from "../../board/board";
import { create, whenAnyChanged } from "../../shared/dom";
import { button } from "../../shared/templates";
import { load } from "../../state/editing";
import { kindOf, shapeOf } from "../../state/shape";
import { captionOf } from "../../state/state";
import { onVariantsLoaded } from "../../workers/page-bindings";
import { noteUnsaved } from "./autosave";
import type { Game } from "./game";
import { move } from "./moves";
import { carriedOver, isBlank } from "./position";
import { isEditOf } from "./same-puzzle";
import { GAMES_KEY, remove, save, savedGame, savedGames, savedTimes } from "./saved-games";
import type { Stores } from "./state";
import { clockTime } from "./timer";

function nameOf({ puzzle, title, position, isSolved }: Game): string {
  const blanks = shapeOf(puzzle).cells.filter((cell) => !puzzle.givens[cell]).length;
  const filled = position.entries.filter(Boolean).length;
  const progress = isSolved ? "solved" : `${filled} of ${blanks} filled`;
  return `${title ?? kindOf(puzzle.rules ?? { size: 9 })}: ${progress}`;
}

const andBack = (act: () => void) => () => {
  act();
  focusBoard();
  showVerdict();
};

const resume = ({ page }: Stores, game: Game) =>
  andBack(() => page.update(load({ ...captionOf(game), puzzle: game.puzzle, notes: game.notes })));

function offer(stores: Stores, earlier: Game) {
  const bring = move((_, { puzzle }) => carriedOver(earlier.position, puzzle));
  return html`<div class="card">
    <p>The puzzle has changed. Your game of the earlier one is kept.</p>
    <div class="row">
      ${button(
        "Bring my entries here",
        andBack(() => stores.play.update(bring)),
      )}
      ${button("Go back to it", resume(stores, earlier))}
    </div>
  </div>`;
}

/** A removed game keeps its row, so that Undo is on the spot and a second tap removes no other. */
interface GameRow {
  game: Game;
  seconds?: number;
  isRemoved: boolean;
}

/** Rows keep their places, and new games come first. */
function updated(rows: GameRow[], games: Game[]): GameRow[] {
  const times = savedTimes();
  const rowOf = (game: Game) => ({ game, seconds: times.get(game.link), isRemoved: false });
  const unlisted = new Map(games.map((game) => [game.link, game]));
  const listed = rows.flatMap((old) => {
    const game = unlisted.get(old.game.link);
    unlisted.delete(old.game.link);
    if (game) return rowOf(game);
    return old.isRemoved ? old : [];
  });
  return [...[...unlisted.values()].map(rowOf), ...listed];
}

function rowView(stores: Stores, { game, seconds, isRemoved }: GameRow, toggle: () => void) {
  const name = nameOf(game);
  const title = isRemoved
    ? html`<s class="quiet" dir="auto">${name}</s>`
    : html`<button type="button" class="plain" dir="auto" @click=${resume(stores, game)}>${name}</button>`;
  const label = `${isRemoved ? "Undo the removal of" : "Remove"} ${name}`;
  return html`<li class="game-row">
    ${title}<span class="quiet">${seconds ? clockTime(seconds) : ""}</span>
    ${button(isRemoved ? "Undo" : "Remove", toggle, { class: "plain", label })}
    ${isRemoved ? html`<span class="quiet">Removed</span>` : ""}
  </li>`;
}

export function createOthers(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const element = create("div", { id: "play-others" });
  let rows: GameRow[] = [];
  const isFresh = () => play.state.game && isBlank(play.state.game.position);

  function toggle(row: GameRow): void {
    // Another tab may have played on since the list was drawn.
    row.game = savedGame(row.game.link) ?? row.game;
    row.isRemoved = !row.isRemoved;
    if (row.isRemoved) remove(row.game);
    else save(row.game, row.seconds);
    redraw();
    play.update(noteUnsaved);
  }

  function redraw(): void {
    const { game } = play.state;
    const others = savedGames().filter(({ link }) => link !== game?.link);
    const isEarlier = ({ puzzle, position, isSolved }: Game) =>
      game && !isSolved && !isBlank(position) && isEditOf(game.puzzle, puzzle);
    const earlier = isFresh() && others.find(isEarlier);
    rows = updated(rows, others);
    const item = (row: GameRow) => rowView(stores, row, () => toggle(row));
    const template = html`
      <div>${earlier ? offer(stores, earlier) : ""}</div>
      <details ?hidden=${rows.length === 0}>
        <summary>Your other games (${rows.filter((row) => !row.isRemoved).length})</summary>
        <ul>${repeat(rows, (row) => row.game.link, item)}</ul>
      </details>`;
    render(template, element);
  }

  function reset(): void {
    rows = [];
    element.querySelector("details")?.removeAttribute("open");
  }

  const puzzles = () => [page.state.doc.puzzle, play.state.game?.link];
  play.subscribe(whenAnyChanged(puzzles, reset));
  play.subscribe(whenAnyChanged(() => [...puzzles(), isFresh()], redraw));
  onVariantsLoaded(redraw);
  addEventListener("storage", ({ key }) => key === GAMES_KEY && redraw());
  return element;
}
