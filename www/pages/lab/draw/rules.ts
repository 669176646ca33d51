// The marks of a sudoku's rules, on a canvas.
import type { MarkView, RuleView } from "lexidoku-lab-wasm";
import type { Grid } from "./grid";
import type { Pen } from "./surface";

const FAINTNESS = 0.3;

function drawMark(pen: Pen, { path, text, ink, width, dashes, fill, isFaint }: MarkView): void {
  const { context } = pen;
  const [shade, paper] = [pen.shade(ink), pen.colour("surface")];
  context.globalAlpha = isFaint ? FAINTNESS : 1;
  context.setLineDash(dashes);
  if (text) {
    const [words, [x, y], height] = text;
    context.font = `600 ${height}px system-ui, sans-serif`;
    [context.fillStyle, context.strokeStyle, context.lineWidth] = [shade, paper, 6];
    if (fill === "paper") context.strokeText(words, x, y);
    context.fillText(words, x, y);
    return;
  }
  const figure = new Path2D(path);
  [context.fillStyle, context.strokeStyle] = [fill === "ink" ? shade : paper, shade];
  context.lineWidth = width;
  if (fill !== "none") context.fill(figure);
  if (width > 0) context.stroke(figure);
}

export function drawViews(pen: Pen, grid: Grid, views: RuleView[]): void {
  const { context } = pen;
  context.save();
  context.translate(...grid.origin);
  context.scale(grid.unit / 100, grid.unit / 100);
  context.textAlign = "center";
  for (const mark of views.flatMap(({ marks }) => marks)) drawMark(pen, mark);
  context.restore();
}
