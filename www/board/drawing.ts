// The lines of any board but the classic one: a picture laid over the cells, a unit to a cell.
import type { Rule, Rules } from "lexidoku-wasm";
import { everyRule, viewOf } from "../rules/registry";
import type { Mark } from "../rules/view";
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

function drawMark(mark: Mark): Element {
  if ("path" in mark) {
    const dashes = { "stroke-dasharray": mark.dashes?.join(" ") ?? "none" };
    return draw("path", { d: mark.path, "stroke-width": `${mark.width}`, ...dashes });
  }
  // Browsers round a font's size up to some pixels, so text is set large and scaled down.
  const transform = `translate(${mark.at}) scale(0.01)`;
  return draw("text", { transform, "font-size": `${100 * mark.size}` }, mark.text);
}

export function drawRule(rule: Rule, shape: Shape): Element {
  const { marks, isFaint } = viewOf(rule);
  const parts = marks?.(rule, shape).map(drawMark) ?? [];
  return draw("g", { class: `rule ${isFaint ? "faint" : ""}`, "data-rule": rule.rule }, ...parts);
}

/** A picture that covers the board, with a unit to a cell. */
export const overlay = ({ width, height }: Shape, ...parts: Element[]) =>
  draw(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...parts,
  );

export function drawRules(rules: Rules, areas: (Areas | undefined)[]): Element {
  const shape = shapeOf({ rules });
  const { size, grids } = shape;
  const cross = ([top, left]: Spot) =>
    `M${left} ${top}l${size} ${size}m0 -${size}l-${size} ${size}`;
  return overlay(
    shape,
    path("diagonal", rules.diagonals ? grids.map(cross) : []),
    ...edges(shape, areas),
    ...everyRule(rules).map((rule) => drawRule(rule, shape)),
  );
}
