// The knight's tour: a variable is a square, and a value the square that the knight leaps to.
import { drawEdges, MOST_LINES } from "../draw/edges";
import { arrowOf, clamp, type Extent, Grid, moved, paintCells } from "../draw/grid";
import type { Pen } from "../draw/surface";
import { action, either, wholeNumber } from "../fields";
import type { Scene, Topic, TopicContext, TopicDefinition } from "../topic";

interface TourDocument extends Extent {
  /** Without one, a tour may start anywhere. */
  start: number | undefined;
  closed: boolean;
}

const SIDES = [1, 1000] as const;
/** The smallest square, in pixels, that has room for a figure. */
const ROOM_FOR_A_FIGURE = 22;
const BANDS = 12;

const letters = (column: number): string =>
  (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") +
  String.fromCharCode(97 + (column % 26));

const squareName = ({ columns }: Extent, square: number) =>
  `${letters(square % columns)}${Math.floor(square / columns) + 1}`;

function describe(doc: TourDocument): string {
  const { rows, columns, start } = doc;
  return `${rows}×${columns}, from ${start === undefined ? "any square" : squareName(doc, start)}`;
}

/** Where single moves are too small to see, the tour shows as bands, light and dark in turn. */
function paintBands(pen: Pen, grid: Grid, { answer, frame }: Scene): void {
  const visited = answer ?? frame?.set ?? [];
  paintCells(pen, grid, (pixels, pixel) => {
    const inks = [pixel("accent"), pixel("accent-wash")];
    pixels.fill(pixel("surface"));
    for (const [index, square] of visited.entries()) {
      pixels[square] = inks[Math.floor((index * BANDS) / visited.length) % 2] ?? 0;
    }
  });
}

function paintSquares(pen: Pen, grid: Grid, { columns }: Extent): void {
  paintCells(pen, grid, (pixels, pixel) => {
    const inks = [pixel("surface"), pixel(grid.unit < 8 ? "surface" : "rule")];
    for (const square of pixels.keys()) {
      pixels[square] = inks[(Math.floor(square / columns) + (square % columns)) % 2] ?? 0;
    }
  });
}

function draw(pen: Pen, doc: TourDocument, scene: Scene): void {
  const grid = new Grid(doc, pen.width);
  const { unit } = grid;
  const squares = doc.rows * doc.columns;
  const hasFigures = unit >= ROOM_FOR_A_FIGURE;
  if (squares > MOST_LINES) {
    paintBands(pen, grid, scene);
  } else {
    paintSquares(pen, grid, doc);
    for (let square = 0; square < squares && unit > 36 && !scene.answer; square++) {
      pen.text(squareName(doc, square), grid.at(square, 0.06, 0.13), 10, "quiet", {
        align: "left",
      });
    }
    const at = (square: number) => (square < squares ? grid.at(square) : undefined);
    drawEdges(pen, scene, at, { width: clamp(unit / 12, 0.7, 2.5), isClosed: doc.closed });
  }
  grid.outline(pen, 0, "ink", 2, true);
  const radius = clamp(unit * 0.3, hasFigures ? 10 : 4, 22);
  for (const [index, square] of (hasFigures && scene.answer?.entries()) || []) {
    pen.disc(grid.at(square), radius, "surface", "accent");
    pen.text(`${index + 1}`, grid.at(square), radius * (index < 99 ? 1.1 : 0.9), "ink");
  }
  const start = scene.answer?.[0] ?? doc.start;
  if (start === undefined) return;
  pen.disc(grid.at(start), radius, "ink");
  if (hasFigures)
    pen.text(scene.answer ? "1" : "S", grid.at(start), radius * 1.1, "surface", { bold: true });
}

function createTopic(context: TopicContext<TourDocument>): Topic {
  const name = (square: number) =>
    square < context.doc.rows * context.doc.columns ? squareName(context.doc, square) : undefined;
  const startAt = (start: number | undefined) => {
    context.change({ start });
    context.say(`The knight starts ${start === undefined ? "anywhere" : `on ${name(start)}`}.`);
  };
  const side = (label: string, key: keyof Extent) =>
    wholeNumber(label, SIDES, {
      get: () => context.doc[key],
      set(length) {
        const { start, columns } = context.doc;
        const next = { ...context.doc, [key]: length };
        if (start === undefined) {
          context.change(next);
          return;
        }
        const kept = moved(next, 0, [start % columns, Math.floor(start / columns)]);
        const [from, to] = [name(start), squareName(next, kept)];
        const loss = `The start has moved from ${from}, which is off the board, to ${to}.`;
        context.change({ ...next, start: kept }, from === to ? {} : { loss });
      },
    });
  return {
    question: [
      either("Find", "Any tour", "A closed tour", {
        get: () => context.doc.closed,
        set: (closed) => context.change({ closed }),
      }),
    ],
    editor: {
      hint: "Press the square to start on, or move the start with the arrow keys.",
      tools: [
        side("Rows", "rows"),
        side("Columns", "columns"),
        action("Start anywhere", () => startAt(undefined)),
      ],
      tap: (point) => startAt(new Grid(context.doc, 1).cellAt(point) ?? context.doc.start),
      key(key) {
        const { doc } = context;
        const arrow = arrowOf(key);
        if (arrow) startAt(doc.start === undefined ? 0 : moved(doc, doc.start, arrow));
        return arrow !== undefined;
      },
    },
    instance: () => ({ kind: "knight", ...context.doc }),
    isLarge: () => context.doc.rows * context.doc.columns > 64,
    draw: (pen, scene) => draw(pen, context.doc, scene),
    caption() {
      const { rows, columns } = context.doc;
      const bands = rows * columns > MOST_LINES ? " Each band is a twelfth of the moves." : "";
      return `${describe(context.doc)}. The knight is to visit each square once.${bands}`;
    },
    words: {
      choice(from, to) {
        const [one, other] = [name(from), name(to)];
        return one && other
          ? `the move from ${one} to ${other}`
          : `${one ?? other} as an end of the tour`;
      },
      label: (...ends) => ends.map((end) => name(end) ?? "end").join("–"),
      pruned: "move",
      forced: "move",
      deadEnd: () => "Not every square can be visited now",
      none: () => (context.doc.closed ? "No closed tour" : "No tour"),
      answer: (path) => Array.from(path, name).join(" "),
    },
  };
}

const board = (rows: number, columns: number, start: number, closed = false): TourDocument => ({
  rows,
  columns,
  start,
  closed,
});

export const knight: TopicDefinition<TourDocument> = {
  name: "Knight",
  family: "tour",
  examples: {
    "5×5, from a corner": board(5, 5, 0),
    "5×5, from b1": board(5, 5, 1),
    Chessboard: board(8, 8, 0),
    "6×6, closed": board(6, 6, 0, true),
    "4×8, closed": board(4, 8, 0, true),
    "100×100": board(100, 100, 0),
  },
  isDocument: ({ rows, columns }) =>
    [rows, columns].every((side) => side >= SIDES[0] && side <= SIDES[1]),
  describe,
  create: createTopic,
};
