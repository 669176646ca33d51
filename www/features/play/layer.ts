// The mode's hold on the board: what each cell shows and is called, and the verdict.
import { cellElement } from "../../board/board";
import { reveal } from "../../board/zoom";
import { part, whenAnyChanged } from "../../shared/dom";
import { groupDigits } from "../../shared/numbers";
import { exactTotal, lowerBound } from "../../state/answer";
import { symbolOf } from "../../state/notation";
import { type Decoration, type Layer, type State, setLayer, typesGivens } from "../../state/state";
import { groupsIn } from "./groups";
import { takeKey } from "./keys";
import { COLOURS } from "./palette";
import { drawScene } from "./picture";
import { digitsIn } from "./position";
import { partsOf, type Scene, sceneOf, wordsFor } from "./scene";
import { follow, type Play, type Stores } from "./state";

/** No solution is on view, so it names no position. */
function verdictOf({ answer }: State, { outcome, card, isPaused }: Play): string | undefined {
  if (isPaused) return "Paused";
  if (outcome === "solved" && card?.kind !== "walk") return "Solved!";
  const total = exactTotal(answer);
  if (answer.status !== "found" || total === 1n) return undefined;
  const count = total ? groupDigits(total) : `At least ${groupDigits(lowerBound(answer))}`;
  return `${count} solutions`;
}

/** The cursor's houses, and its digit elsewhere. A hint has the board's emphasis to itself. */
function highlighter(
  { position, step, lit }: Scene,
  { game, selection }: Play,
  page: Stores["page"],
) {
  const digitIn = (cell: number) => game?.puzzle.givens[cell] || position.entries[cell];
  const groups = game ? groupsIn(game.puzzle) : [];
  let seen = { cursor: -1, peers: new Set<number>() };
  return (cell: number) => {
    const { cursor } = page.state;
    if (step || lit || cell === cursor || (selection?.length ?? 0) > 1) return undefined;
    if (seen.cursor !== cursor) {
      seen = { cursor, peers: new Set(groups.filter((group) => group.includes(cursor)).flat()) };
    }
    if (digitIn(cell) && digitIn(cell) === digitIn(cursor)) return "same";
    return seen.peers.has(cell) ? "peer" : undefined;
  };
}

function decoratorOf(scene: Scene, play: Play, page: Stores["page"]): Layer["decorate"] {
  const { position, step, wrong = [] } = scene;
  const [{ card, waiting }, { letters }] = [play, page.state];
  const highlightOf = highlighter(scene, play, page);
  const lit = new Set(scene.lit ?? step?.houses.flat());
  const parts = step ? partsOf(step) : [];
  const kind = card?.kind === "walk" ? "solved" : "entered";
  const symbol = (digit: number) => symbolOf(digit, letters);
  return (cell): Decoration => {
    const digit = position.entries[cell];
    const marks = digit ? [] : digitsIn(position.marks[cell] ?? 0);
    const corners = digit ? [] : digitsIn(position.corners[cell] ?? 0);
    const colour = COLOURS[(position.colours[cell] ?? 0) - 1];
    const own = parts.filter(([choice]) => choice.cell === cell);
    const spoken = [
      marks.length > 0 && `pencil marks ${marks.map(symbol).join(" ")}`,
      corners.length > 0 && `corner marks ${corners.map(symbol).join(" ")}`,
      colour,
      scene.lit?.includes(cell) && "look here",
      wrong.includes(cell) && "mistake",
      ...own.map(([choice, role]) => step && `${symbol(choice.digit)} ${wordsFor(role, step)}`),
    ];
    const classes = [
      highlightOf(cell),
      colour && `coloured ${colour}`,
      lit.has(cell) && "lit",
      wrong.includes(cell) && "wrong",
      waiting?.cell === cell && digit && "waiting",
    ];
    return {
      value: digit ? { digit, kind } : undefined,
      hidesMarks: marks.length > 0 || own.length > 0,
      spoken: spoken.filter((word) => typeof word === "string"),
      classes: classes.filter((name) => typeof name === "string"),
    };
  };
}

/** On a zoomed board, what a hint speaks of may lie outside the window. */
function bringIntoView({ step, lit }: Scene): void {
  const cell = cellElement((step?.place[0] ?? step?.remove[0])?.cell ?? lit?.[0] ?? -1);
  if (cell) reveal(part("view"), cell);
}

export function mountLayer(stores: Stores): void {
  const { page, play } = stores;
  const key: Layer["key"] = (event, onBoard) => takeKey(stores, event, onBoard);
  let scene: Scene | undefined;
  let overlay: Element | undefined;

  const redraw = whenAnyChanged(
    () => [play.state.game, play.state.card, play.state.isPaused, page.state.letters],
    () => {
      const { game, isPaused } = play.state;
      scene = game && !isPaused ? sceneOf(game, play.state) : undefined;
      if (scene) bringIntoView(scene);
      overlay = scene && drawScene(scene, page.state);
      part("board").classList.toggle("paused", isPaused === true);
    },
  );
  const verdict = () => verdictOf(page.state, play.state);
  const publish = whenAnyChanged(
    () => {
      const { waiting, selection, outcome } = play.state;
      return [
        scene,
        waiting,
        selection,
        outcome,
        verdict(),
        page.state.mode,
        typesGivens(page.state),
      ];
    },
    () => {
      const { card, outcome, selection } = play.state;
      const playing: Layer = {
        key,
        overlay,
        decorate: scene && decoratorOf(scene, play.state, page),
        isSelected: (cell) => selection?.includes(cell) === true,
        isRevealed: outcome === "solved" || card?.kind === "walk",
      };
      page.update(
        setLayer("play", { ...(!typesGivens(page.state) && playing), verdict: verdict() }),
      );
    },
  );
  follow(stores, () => {
    redraw();
    publish();
  });
}
