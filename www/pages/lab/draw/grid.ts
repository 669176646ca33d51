// Rows and columns of square cells, centred on a square canvas.
import type { Ink, Pen, Point } from "./surface";

export interface Extent {
  rows: number;
  columns: number;
}

/** The share of the canvas kept free on each side, for the frame. */
const MARGIN = 0.004;

export class Grid {
  readonly unit: number;
  readonly origin: Point;

  /** `side` is that of the canvas, or 1 to work in shares of it. `rim` is in cells, on each side. */
  constructor(
    readonly extent: Extent,
    side: number,
    rim = 0,
  ) {
    const { rows, columns } = extent;
    this.unit = (side * (1 - 2 * MARGIN)) / (Math.max(rows, columns) + 2 * rim);
    this.origin = [(side - columns * this.unit) / 2, (side - rows * this.unit) / 2];
  }

  /** A point of a cell, given in shares of its side. */
  at(cell: number, across = 0.5, down = 0.5): Point {
    const { columns } = this.extent;
    const [left, top] = this.origin;
    const row = Math.floor(cell / columns);
    return [left + ((cell % columns) + across) * this.unit, top + (row + down) * this.unit];
  }

  cellAt([x, y]: Point): number | undefined {
    const { rows, columns } = this.extent;
    const column = Math.floor((x - this.origin[0]) / this.unit);
    const row = Math.floor((y - this.origin[1]) / this.unit);
    const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
    return isInside ? row * columns + column : undefined;
  }

  fill(pen: Pen, cell: number, ink: Ink): void {
    pen.box(this.at(cell, 0, 0), this.unit, this.unit, ink);
  }

  /** Outlines a cell, or with `whole` all of them. */
  outline(pen: Pen, cell: number, ink: Ink, width: number, whole = false): void {
    const { rows, columns } = whole ? this.extent : { rows: 1, columns: 1 };
    const corners = [0, 1, 3, 2, 0].map((corner) =>
      this.at(cell, (corner & 1) * columns, (corner >> 1) * rows),
    );
    pen.lines([corners], ink, width);
  }
}

const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

export const arrowOf = (key: string): Point | undefined => ARROWS[key];

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** The cell that an arrow key leads to. */
export function moved({ rows, columns }: Extent, cell: number, [across, down]: Point): number {
  const row = clamp(Math.floor(cell / columns) + down, 0, rows - 1);
  return row * columns + clamp((cell % columns) + across, 0, columns - 1);
}

export const cellName = ({ columns }: Extent, cell: number) =>
  `row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;

/** Parsed by the canvas itself, so any CSS colour will do. */
function pixelOf(colour: string): number {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return 0;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
}

/** Draws a pixel a cell and scales that, since a million rectangles would hold up the page. */
export function paintCells(
  pen: Pen,
  grid: Grid,
  paint: (pixels: Uint32Array, pixel: (ink: Ink) => number) => void,
): void {
  const { rows, columns } = grid.extent;
  const image = new ImageData(columns, rows);
  paint(new Uint32Array(image.data.buffer), (ink) => pixelOf(pen.colour(ink)));
  const layer = new OffscreenCanvas(columns, rows);
  layer.getContext("2d")?.putImageData(image, 0, 0);
  pen.context.imageSmoothingEnabled = grid.unit < 2;
  pen.context.imageSmoothingQuality = "high";
  pen.context.drawImage(layer, ...grid.origin, columns * grid.unit, rows * grid.unit);
}
