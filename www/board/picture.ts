// A puzzle as an SVG picture that stands by itself: black on white, with no style sheet.
import type { Puzzle } from "lexidoku-wasm";
import { usesCorners } from "../rules/registry";
import { symbolOf } from "../state/notation";
import { shapeOf, spotOf } from "../state/shape";
import { areasOf } from "./areas";
import { marksOf } from "./cell";
import { draw, drawRules } from "./drawing";

/** The pixels across a cell, and the margin in cells. */
const CELL = 60;
const MARGIN = 0.1;

/** What the board's style sheet does on the page. */
const LOOKS: Record<string, Record<string, string>> = {
  path: { fill: "none", stroke: "#000" },
  ".thin": { stroke: "#888", "stroke-width": "0.015" },
  ".thick": { "stroke-width": "0.05", "stroke-linecap": "square" },
  ".diagonal": { stroke: "#aaa", "stroke-width": "0.04" },
  ".rule": { "stroke-linecap": "round", "stroke-linejoin": "round", "font-weight": "600" },
  ".faint": { opacity: "0.2" },
};

/** With a solution, its digits stand in the blank cells, lighter than the givens. */
export function pictureOf(puzzle: Puzzle, letters: boolean, solution?: number[]): Element {
  const { givens, candidates, rules = { size: 9 } } = puzzle;
  const shape = shapeOf({ rules });
  const areas = areasOf(rules);
  const lines = drawRules(rules, areas);
  for (const [selector, looks] of Object.entries(LOOKS)) {
    for (const element of lines.querySelectorAll(selector)) {
      for (const [name, value] of Object.entries(looks)) element.setAttribute(name, value);
    }
  }
  const size = (shape.size > 9 && !letters) || usesCorners(rules) ? 50 : 62;
  const content = (cell: number) => {
    const [row, column] = spotOf(shape, cell);
    const text = (words: string, fontSize: number, looks = {}, line = 0) => {
      const transform = `translate(${column + 0.5} ${row + 0.5}) scale(0.01)`;
      const y = `${(0.36 + line) * fontSize}`;
      return draw("text", { transform, y, "font-size": `${fontSize}`, ...looks }, words);
    };
    const symbol = (digit: number) => symbolOf(digit, letters);
    const [given, solved] = [givens[cell], solution?.[cell]];
    if (given) return text(symbol(given), size, { "font-weight": "700" });
    if (solved) return text(symbol(solved), 0.88 * size, { fill: "#1d55b3" });
    const marks = marksOf(candidates?.[cell], shape.size)?.map(symbol) ?? [];
    const across = Math.ceil(Math.sqrt(marks.length));
    const count = across && Math.ceil(marks.length / across);
    return Array.from({ length: count }, (_, at) => {
      const words = marks.slice(at * across, (at + 1) * across).join(" ");
      return text(words, Math.min(26, (size * 1.2) / across), {}, at - (count - 1) / 2);
    });
  };
  const shading = shape.cells
    .filter((cell) => areas[cell]?.isShaded)
    .map((cell) => {
      const [row, column] = spotOf(shape, cell);
      return `M${column} ${row}h1v1h-1z`;
    });
  const [width, height] = [shape.width + 2 * MARGIN, shape.height + 2 * MARGIN];
  return draw(
    "svg",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      width: `${Math.round(width * CELL)}`,
      height: `${Math.round(height * CELL)}`,
      "font-family": "Helvetica, Arial, sans-serif",
    },
    draw("path", { d: `M${-MARGIN} ${-MARGIN}h${width}v${height}h${-width}z`, fill: "#fff" }),
    draw("path", { d: shading.join(""), fill: "#e2e2e2" }),
    ...lines.children,
    draw("g", { "text-anchor": "middle" }, ...shape.cells.flatMap(content)),
  );
}
