// The lines of any board but the classic one: a picture laid over the cells, a unit to a cell.
import type { MarkView, Rules, RuleView } from "lexidoku-wasm";
import { cellOf, type Shape, type Spot, shapeOf } from "../state/shape";
import type { Areas } from "./areas";

export function draw(
  tag: string,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const path = (kind: string, strokes: string[]) =>
  draw("path", { class: kind, d: strokes.join("") });

/** Each cell's edges: thick where the block across the edge is another. */
function edges(shape: Shape, areas: (Areas | undefined)[]): Element[] {
  const [thin, thick]: [string[], string[]] = [[], []];
  const blockAt = (spot: Spot) => areas[cellOf(shape, spot) ?? -1]?.block;
  const add = (one: Spot, other: Spot, stroke: string) => {
    if (blockAt(one) !== blockAt(other)) thick.push(stroke);
    else if (blockAt(one) !== undefined) thin.push(stroke);
  };
  for (let row = 0; row <= shape.height; row++) {
    for (let column = 0; column <= shape.width; column++) {
      add([row, column], [row - 1, column], `M${column} ${row}h1`);
      add([row, column], [row, column - 1], `M${column} ${row}v1`);
    }
  }
  return [path("thin", thin), path("thick", thick)];
}

function drawMark({ path, text, ink, width, dashes, fill }: MarkView): Element {
  const looks = { "data-ink": ink, "data-fill": fill };
  if (!text) {
    const stroke = { "stroke-width": `${width}`, "stroke-dasharray": dashes.join(" ") || "none" };
    return draw("path", { d: path, ...stroke, ...looks });
  }
  const [words, [x, y], height] = text;
  const place = { x: `${x}`, y: `${y}`, dy: "0.36em", "font-size": `${height}` };
  return draw("text", { ...place, ...looks }, words);
}

/** The broad marks of some rules, which lie under the grid's lines, or the fine ones over them. */
function layer(views: RuleView[], isFaint: boolean): Element {
  const groups = views.flatMap(({ kind, marks }, index) => {
    const parts = marks.filter((mark) => mark.isFaint === isFaint).map(drawMark);
    const attributes = { class: "rule", "data-rule": kind, "data-index": `${index}` };
    return parts.length > 0 ? draw("g", attributes, ...parts) : [];
  });
  return draw("g", { class: isFaint ? "faint" : "fine", transform: "scale(0.01)" }, ...groups);
}

/** With `grid` between their two layers. */
export const drawViews = (views: RuleView[], ...grid: Element[]) => [
  layer(views, true),
  ...grid,
  layer(views, false),
];

/** A picture that covers the board, with a unit to a cell. */
export const overlay = ({ width, height }: Shape, ...parts: Element[]) =>
  draw(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...parts,
  );

export function drawRules(rules: Rules, views: RuleView[], areas: (Areas | undefined)[]): Element {
  const shape = shapeOf({ rules });
  const { size, grids } = shape;
  const cross = ([top, left]: Spot) =>
    `M${left} ${top}l${size} ${size}m0 -${size}l-${size} ${size}`;
  const diagonals = path("diagonal", rules.diagonals ? grids.map(cross) : []);
  const picture = overlay(shape, ...drawViews(views, diagonals, ...edges(shape, areas)));
  picture.id = "board-lines";
  return picture;
}
