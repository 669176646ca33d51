// Pencil marks and a step's argument, as one picture, so that each link meets its candidates.
import type { Choice, Inference } from "lexidoku-wasm";
import { draw, overlay } from "../../board/drawing";
import { symbolOf } from "../../state/notation";
import { cellOf, type Shape, spotOf } from "../../state/shape";
import type { State } from "../../state/state";
import { CELL, MARK, type Plan, type Point, planOf } from "./mark-plan";
import { drawNotes } from "./notes";
import { digitsIn } from "./position";
import { type Part, partsOf, type Scene } from "./scene";

const SHAPES: Record<Part, string> = {
  place: "M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0",
  remove: "M-12 12 12-12",
  pattern: "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0",
  fin: "M0-19 18 0 0 19-18 0z",
  on: "M-13-13h26v26h-26z",
  off: "M-13-13h26v26h-26z",
};

export function drawMark(symbol: string, transform: string, part?: Part): Element {
  const kind = `mark ${part ?? ""} ${symbol.length > 1 ? "long" : ""}`;
  const text = draw("text", { y: "0.36em" }, symbol);
  const outline = part ? draw("path", { d: SHAPES[part] }) : "";
  return draw("g", { class: kind, transform }, outline, text);
}

/** While a step is shown, each candidate has its own place, so that links can meet it. */
function drawMarks({ position, step }: Scene, plan: Plan): Element[] {
  const parts = step ? partsOf(step) : [];
  const taken = new Set(parts.map(([{ cell, digit }]) => `${cell}/${digit}`));
  // A digit whose cell has no other part in the argument is drawn large, in place of its marks.
  const isAlone = ({ cell }: Choice) => parts.filter(([other]) => other.cell === cell).length === 1;
  const large = step?.links.length ? [] : (step?.place.filter(isAlone) ?? []);
  const mark = (choice: Choice, part?: Part) => {
    const [row, column] = spotOf(plan.shape, choice.cell);
    const transform = large.includes(choice)
      ? `translate(${(column + 0.5) * CELL} ${(row + 0.5) * CELL}) scale(2)`
      : `translate(${plan.centreOf(choice)}) scale(${plan.scale})`;
    return drawMark(symbolOf(choice.digit, plan.letters), transform, part);
  };
  const plain = position.marks.flatMap((mask, cell) =>
    digitsIn(position.entries[cell] || large.some((one) => one.cell === cell) ? 0 : mask)
      .filter((digit) => !taken.has(`${cell}/${digit}`))
      .map((digit) => mark({ cell, digit })),
  );
  return [...plain, ...parts.map(([choice, part]) => mark(choice, part))];
}

/** A slight bow keeps a link off the marks between its ends, and apart from others in its line. */
function drawLink({ from, to, strong }: Inference, plan: Plan): Element {
  const [[x1, y1], [x2, y2]] = [plan.centreOf(from), plan.centreOf(to)];
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const bow = Math.min(0.12 + 22 / length, 1, 70 / length);
  const bend: Point = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  const clearOf = ([x, y]: Point) => {
    const share = (0.5 * MARK * plan.scale) / (Math.hypot(bend[0] - x, bend[1] - y) || 1);
    return [x + (bend[0] - x) * share, y + (bend[1] - y) * share];
  };
  const d = `M${clearOf([x1, y1])}Q${bend} ${clearOf([x2, y2])}`;
  return draw("path", { class: strong ? "link" : "link weak", d });
}

function drawOutline(cells: number[], shape: Shape): Element {
  const holds = (row: number, column: number) => cells.includes(cellOf(shape, [row, column]) ?? -1);
  const strokes = cells.flatMap((cell) => {
    const [row, column] = spotOf(shape, cell);
    const [x, y] = [column * CELL, row * CELL];
    return [
      holds(row - 1, column) ? "" : `M${x} ${y}h${CELL}`,
      holds(row + 1, column) ? "" : `M${x} ${y + CELL}h${CELL}`,
      holds(row, column - 1) ? "" : `M${x} ${y}v${CELL}`,
      holds(row, column + 1) ? "" : `M${x + CELL} ${y}v${CELL}`,
    ];
  });
  return draw("path", { class: "house", d: strokes.join("") });
}

export function drawScene(scene: Scene, state: State): Element {
  const plan = planOf(state);
  const houses = scene.step?.houses ?? (scene.lit ? [scene.lit] : []);
  const picture = draw(
    "g",
    { class: "scene", transform: `scale(${1 / CELL})` },
    ...houses.map((cells) => drawOutline(cells, plan.shape)),
    ...(scene.step?.links ?? []).map((link) => drawLink(link, plan)),
    ...(scene.step ? drawMarks(scene, plan) : drawNotes(scene.position, plan)),
  );
  return overlay(plan.shape, picture);
}
