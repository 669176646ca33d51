// The games of other puzzles: to go back to one, to remove one, and to bring one along after an edit.
import { focusBoard, showVerdict } from "../../board/board";
import { button, row } from "../../shared/controls";
import { create, setText } from "../../shared/dom";
import { load } from "../../state/editing";
import { kindOf, shapeOf } from "../../state/shape";
import { noteUnsaved } from "./autosave";
import type { Game } from "./game";
import { move } from "./moves";
import { carriedOver, isBlank } from "./position";
import { isEditOf } from "./same-puzzle";
import { GAMES_KEY, remove, save, savedGame, savedGames } from "./saved-games";
import { type Stores, whenAnyChanged } from "./state";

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

const resume = ({ page }: Stores, { puzzle, title, notes }: Game) =>
  andBack(() => page.update(load({ puzzle, title, notes })));

function offer(stores: Stores, earlier: Game): HTMLElement {
  const bring = move((_, { puzzle }) => carriedOver(earlier.position, puzzle));
  return create(
    "div",
    { class: "card" },
    create("p", {}, "The puzzle has changed. Your game of the earlier one is kept."),
    row(
      button(
        "Bring my entries here",
        andBack(() => stores.play.update(bring)),
      ),
      button("Go back to it", resume(stores, earlier)),
    ),
  );
}

/** A removed game keeps its row, so that Undo is on the spot and a second tap removes no other. */
class GameList {
  readonly #summary = create("summary");
  readonly #list = create("ul");
  readonly element = create("details", {}, this.#summary, this.#list);
  #rows: { game: Game; isRemoved: boolean }[] = [];

  constructor(
    private readonly stores: Stores,
    private readonly onChange: () => void,
  ) {}

  reset(): void {
    this.#rows = [];
    this.element.open = false;
  }

  /** Rows keep their places, and new games come first. */
  show(games: Game[]): void {
    const unlisted = new Map(games.map((game) => [game.link, game]));
    const listed = this.#rows.flatMap((old) => {
      const game = unlisted.get(old.game.link);
      unlisted.delete(old.game.link);
      if (game) return { game, isRemoved: false };
      return old.isRemoved ? old : [];
    });
    this.#rows = [...[...unlisted.values()].map((game) => ({ game, isRemoved: false })), ...listed];
    this.#render();
  }

  #render(): void {
    const item = (game: Game, isRemoved: boolean, at: number) => {
      const name = nameOf(game);
      const toggle = (text: string, label: string) =>
        button(text, () => this.#toggle(at), { class: "plain", "aria-label": `${label} ${name}` });
      const parts = isRemoved
        ? [toggle("Undo", "Undo the removal of"), create("span", { class: "quiet" }, "Removed")]
        : [toggle("Remove", "Remove")];
      const title = isRemoved
        ? create("s", { class: "quiet", dir: "auto" }, name)
        : button(name, resume(this.stores, game), { class: "plain", dir: "auto" });
      return create("li", { class: "game-row" }, title, ...parts);
    };
    const kept = this.#rows.filter(({ isRemoved }) => !isRemoved);
    setText(this.#summary, `Your other games (${kept.length})`);
    this.#list.replaceChildren(...this.#rows.map((one, at) => item(one.game, one.isRemoved, at)));
    this.element.hidden = this.#rows.length === 0;
  }

  #toggle(at: number): void {
    const chosen = this.#rows[at];
    if (!chosen) return;
    // Another tab may have played on since the list was drawn.
    chosen.game = savedGame(chosen.game.link) ?? chosen.game;
    chosen.isRemoved = !chosen.isRemoved;
    (chosen.isRemoved ? remove : save)(chosen.game);
    this.onChange();
    this.#list.children[at]?.querySelector("button")?.focus({ preventScroll: true });
    this.stores.play.update(noteUnsaved);
  }
}

export function createOthers(stores: Stores): HTMLElement {
  const { page, play } = stores;
  const [offered, list] = [create("div"), new GameList(stores, () => render())];
  const isFresh = () => play.state.game && isBlank(play.state.game.position);
  const render = () => {
    const { game } = play.state;
    const others = savedGames().filter(({ link }) => link !== game?.link);
    const isEarlier = ({ puzzle, position, isSolved }: Game) =>
      game && !isSolved && !isBlank(position) && isEditOf(game.puzzle, puzzle);
    const earlier = isFresh() && others.find(isEarlier);
    offered.replaceChildren(earlier ? offer(stores, earlier) : "");
    list.show(others);
  };
  const puzzles = () => [page.state.doc.puzzle, play.state.game?.link];
  play.subscribe(whenAnyChanged(puzzles, () => list.reset()));
  play.subscribe(whenAnyChanged(() => [...puzzles(), isFresh()], render));
  addEventListener("storage", ({ key }) => key === GAMES_KEY && render());
  return create("div", { id: "play-others" }, offered, list.element);
}
