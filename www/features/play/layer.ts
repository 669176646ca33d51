// The mode's hold on the board: what each cell shows and is called, and the verdict.
import { cellElement } from "../../board/board";
import { reveal } from "../../board/zoom";
import { part } from "../../shared/dom";
import { groupDigits } from "../../shared/numbers";
import { exactTotal, lowerBound } from "../../state/answer";
import { isEmpty } from "../../state/editing";
import { symbolOf } from "../../state/notation";
import { type Decoration, type Layer, type State, setLayer } from "../../state/state";
import { takeKey } from "./input";
import { drawScene } from "./picture";
import { digitsIn } from "./position";
import { partsOf, type Scene, sceneOf, wordsFor } from "./scene";
import { follow, type Play, type Stores, whenAnyChanged } from "./state";

/** No solution is on view, so it names no position. */
function verdictOf({ answer, doc }: State, { outcome, card }: Play): string | undefined {
  if (isEmpty(doc.puzzle)) return "No puzzle yet";
  if (outcome === "solved" && card?.kind !== "walk") return "Solved!";
  const total = exactTotal(answer);
  if (answer.status !== "found" || total === 1n) return undefined;
  const count = total ? groupDigits(total) : `At least ${groupDigits(lowerBound(answer))}`;
  return `${count} solutions`;
}

function decoratorOf(scene: Scene, { card, waiting }: Play, letters: boolean): Layer["decorate"] {
  const { position, step, wrong = [] } = scene;
  const lit = new Set(scene.lit ?? step?.houses.flat());
  const parts = step ? partsOf(step) : [];
  const kind = card?.kind === "walk" ? "solved" : "entered";
  const symbol = (digit: number) => symbolOf(digit, letters);
  return (cell): Decoration => {
    const digit = position.entries[cell];
    const marks = digit ? [] : digitsIn(position.marks[cell] ?? 0);
    const own = parts.filter(([choice]) => choice.cell === cell);
    const spoken = [
      marks.length > 0 && `pencil marks ${marks.map(symbol).join(" ")}`,
      scene.lit?.includes(cell) && "look here",
      wrong.includes(cell) && "mistake",
      ...own.map(([choice, role]) => step && `${symbol(choice.digit)} ${wordsFor(role, step)}`),
    ];
    const classes = [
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
  let drawing: Layer = {};

  const redraw = whenAnyChanged(
    () => [play.state.game, play.state.card, play.state.waiting, page.state.letters],
    () => {
      const scene = play.state.game && sceneOf(play.state.game, play.state);
      if (scene) bringIntoView(scene);
      const decorate = scene && decoratorOf(scene, play.state, page.state.letters);
      drawing = { decorate, overlay: scene && drawScene(scene, page.state) };
    },
  );
  const verdict = () => verdictOf(page.state, play.state);
  const publish = whenAnyChanged(
    () => [drawing, verdict(), page.state.mode],
    () => page.update(setLayer("play", { ...drawing, key, verdict: verdict() })),
  );
  follow(stores, () => {
    redraw();
    publish();
  });
}
