// The rat in a maze: a variable is a cell, and a value the cell that the rat moves to.
import type { MazeMap } from "lexidoku-lab-wasm";
import { groupDigits, plural } from "../../../shared/numbers";
import { drawEdges, MOST_LINES } from "../draw/edges";
import { arrowOf, cellName, clamp, type Extent, Grid, moved, paintCells } from "../draw/grid";
import type { Pen, Point } from "../draw/surface";
import { action, choice, either, wholeNumber } from "../fields";
import { notify } from "../notice";
import type {
  DocumentTask,
  Editor,
  Reader,
  Scene,
  Topic,
  TopicContext,
  TopicDefinition,
} from "../topic";

interface MazeDocument extends MazeMap {
  fourWays: boolean;
  shortest: boolean;
}

const [WALL, OPEN] = ["#", "."];
const SIDES = [1, 1000] as const;
const BRUSHES = [
  ["walls", "Walls"],
  ["start", "The start"],
  ["end", "The exit"],
] as const;
const KINDS = {
  loops: "With loops",
  perfect: "One way through",
  scattered: "Scattered walls",
};

const describe = ({ rows, columns }: Extent) => [rows, columns].map(groupDigits).join("×");

const withCell = (cells: string, at: number, cell: string) =>
  cells.slice(0, at) + cell + cells.slice(at + 1);

function example(rows: string[], fourWays = true): MazeDocument {
  const cells = rows.join("");
  const extent = { rows: rows.length, columns: cells.length / rows.length };
  return { ...extent, cells, start: 0, end: cells.length - 1, fourWays, shortest: false };
}

const generated =
  (
    like: Extent & Pick<MazeDocument, "fourWays" | "shortest">,
    kind: string,
    seed: number,
  ): DocumentTask<MazeDocument> =>
  async (queue, signal) => {
    const map = await queue.run("generateMaze", [like.rows, like.columns, kind, seed], signal);
    return { doc: { ...like, ...map } };
  };

function furthestCorner({ rows, columns }: Extent, cell: number): number {
  const far = (place: number, length: number) => (2 * place < length - 1 ? length - 1 : 0);
  return far(Math.floor(cell / columns), rows) * columns + far(cell % columns, columns);
}

/**
 * Keeps the walls that still fit, in two cells or more. An exit in the last corner stays in it, and
 * one that would land on the start goes to the corner furthest from that.
 */
function resized(doc: MazeDocument, extent: Extent): Partial<MazeDocument> {
  const row = (index: number) =>
    doc.cells.slice(index * doc.columns, (index + 1) * doc.columns).slice(0, extent.columns);
  const cells = Array.from({ length: extent.rows }, (_, index) =>
    row(index).padEnd(extent.columns, OPEN),
  ).join("");
  const keep = (cell: number) =>
    moved(extent, 0, [cell % doc.columns, Math.floor(cell / doc.columns)]);
  const start = keep(doc.start);
  const kept = doc.end === doc.cells.length - 1 ? cells.length - 1 : keep(doc.end);
  const end = kept === start ? furthestCorner(extent, start) : kept;
  return { ...extent, start, end, cells: withCell(withCell(cells, start, OPEN), end, OPEN) };
}

function draw(pen: Pen, doc: MazeDocument, scene: Scene, cursor: number): void {
  const { cells, columns } = doc;
  const grid = new Grid(doc, pen.width);
  const trail = scene.answer ?? scene.frame?.set ?? [];
  const hasLines = trail.length <= MOST_LINES;
  paintCells(pen, grid, (pixels, pixel) => {
    const [wall, open] = [pixel(grid.unit < 3 ? "edge" : "quiet"), pixel("surface")];
    for (let cell = 0; cell < cells.length; cell++)
      pixels[cell] = cells[cell] === WALL ? wall : open;
    const path = pixel("accent");
    // A cell smaller than a pixel would fade, so the path takes in its neighbours.
    const smear = grid.unit < 1.5 ? [0, 1, columns, columns + 1] : [0];
    for (const cell of hasLines ? [] : trail)
      for (const offset of smear) pixels[cell + offset] = path;
  });
  grid.outline(pen, 0, "ink", 2, true);
  const at = (cell: number) => (cell < cells.length ? grid.at(cell) : undefined);
  if (hasLines) drawEdges(pen, scene, at, { width: clamp(grid.unit / 4, 2, 6) });
  const radius = clamp(grid.unit * 0.36, 8, 20);
  const within = (along: number) => clamp(along, radius, pen.width - radius);
  for (const [letter, cell] of Object.entries({ S: doc.start, E: doc.end })) {
    const [x, y] = grid.at(cell);
    pen.disc([within(x), within(y)], radius, "ink");
    pen.text(letter, [within(x), within(y)], radius * 1.2, "surface", { bold: true });
  }
  if (scene.isEditing) grid.outline(pen, cursor, "accent", 3.5);
}

function createEditor(context: TopicContext<MazeDocument>): Editor & { cursor(): number } {
  let place = 0;
  let brush: (typeof BRUSHES)[number][0] = "walls";
  let kind = "loops";
  let mazes = 0;
  const cursor = () => Math.min(place, context.doc.cells.length - 1);
  const cellAt = (point: Point) => new Grid(context.doc, 1).cellAt(point);
  const moveTo = (cell: number) => {
    const { cells, start, end } = context.doc;
    const ground = cells[cell] === WALL ? "wall" : "open";
    place = cell;
    context.say(
      `At ${cellName(context.doc, cell)}: ${{ [end]: "exit", [start]: "start" }[cell] ?? ground}`,
    );
  };
  const opposite = (cell: number) => (context.doc.cells[cell] === WALL ? OPEN : WALL);
  /** Gives whether the cell changed. */
  const lay = (cell: number, ground: string, goesOn = false) => {
    const { cells, start, end } = context.doc;
    const isFree = cell !== start && cell !== end;
    const hasChanged =
      isFree && context.change({ cells: withCell(cells, cell, ground) }, { goesOn });
    moveTo(cell);
    return hasChanged;
  };
  const apply = (cell: number, tool = brush) => {
    const { cells, start, end } = context.doc;
    if (tool === "walls") lay(cell, opposite(cell));
    else if (cell !== start && cell !== end)
      context.change({ [tool]: cell, cells: withCell(cells, cell, OPEN) });
    moveTo(cell);
  };
  const side = (label: string, key: keyof Extent) =>
    wholeNumber(label, SIDES, {
      get: () => context.doc[key],
      set(length) {
        const { doc } = context;
        const extent = { rows: doc.rows, columns: doc.columns, [key]: length };
        if (extent.rows * extent.columns < 2) {
          notify("A maze needs two cells: one for the start, and one for the exit.", true);
          return context.say("");
        }
        const loss = `The maze is cut down to ${describe(extent)}, with its start and exit inside.`;
        context.change(resized(doc, extent), length < doc[key] ? { loss } : {});
      },
    });
  const generate = () =>
    context.make(
      generated(context.doc, kind, context.seed + mazes++),
      "A new maze has replaced the last.",
    );
  const clear = () =>
    context.change(
      { cells: OPEN.repeat(context.doc.cells.length) },
      { loss: "The walls are cleared." },
    );
  return {
    cursor,
    hint:
      "Press or drag to draw walls and rub them out; a finger rests a moment before it drags. " +
      "Keys: arrows, Space for a wall, S and E.",
    tools: [
      choice("Draw", BRUSHES, {
        get: () => brush,
        set(next) {
          brush = next;
        },
      }),
      side("Rows", "rows"),
      side("Columns", "columns"),
      choice("Kind to generate", Object.entries(KINDS), {
        get: () => kind,
        set(next) {
          kind = next;
        },
      }),
      action("Generate", generate),
      action("Clear", clear),
    ],
    tap(point) {
      const cell = cellAt(point);
      if (cell !== undefined) apply(cell);
    },
    grab(from) {
      const first = cellAt(from);
      if (first === undefined || brush !== "walls") return undefined;
      const ground = opposite(first);
      let hasLaid = false;
      const extend = (cell: number) => {
        hasLaid = lay(cell, ground, hasLaid) || hasLaid;
      };
      moveTo(first);
      return (point) => {
        const goal = cellAt(point);
        const { columns } = context.doc;
        if (!hasLaid) extend(cursor());
        // A quick stroke skips cells, which are filled in on the way.
        while (goal !== undefined && cursor() !== goal) {
          const across = (goal % columns) - (cursor() % columns);
          const down = Math.floor(goal / columns) - Math.floor(cursor() / columns);
          const arrow: Point =
            Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
          extend(moved(context.doc, cursor(), arrow));
        }
      };
    },
    key(key) {
      const arrow = arrowOf(key);
      const tool = ({ " ": "walls", enter: brush, s: "start", e: "end" } as const)[
        key.toLowerCase()
      ];
      if (arrow) moveTo(moved(context.doc, cursor(), arrow));
      else if (tool) apply(cursor(), tool);
      return Boolean(arrow ?? tool);
    },
  };
}

function createTopic(context: TopicContext<MazeDocument>): Topic {
  const editor = createEditor(context);
  const readMaze: Reader<MazeDocument> = async ({ bytes, options }, queue, signal) => {
    const reading = await queue.run("readMazeFile", [bytes, options], signal);
    if ("question" in reading) return reading;
    return { doc: { ...context.doc, ...reading.read.map }, warnings: reading.read.warnings };
  };
  const heading = (from: number, to: number) => {
    if (Math.abs(to - from) === context.doc.columns) return to > from ? "down" : "up";
    return to > from ? "right" : "left";
  };
  return {
    question: [
      either("Find", "Any path", "Shortest path", {
        get: () => context.doc.shortest,
        set: (shortest) => context.change({ shortest }),
      }),
      either("Moves", "Right and down", "All four ways", {
        get: () => context.doc.fourWays,
        set: (fourWays) => context.change({ fourWays }),
      }),
    ],
    files: context.readers(
      "a maze",
      "Rows of # (wall) and . with S and E, or of 0 and 1",
      readMaze,
    ),
    editor,
    instance() {
      const { fourWays, shortest, ...map } = context.doc;
      return { kind: "maze", map, fourWays, shortest };
    },
    isLarge: () => context.doc.cells.length > 1000,
    draw: (pen, scene) => draw(pen, context.doc, scene, editor.cursor()),
    caption({ answer }) {
      const length = answer ? ` This path has ${plural(answer.length - 1, "move")}.` : "";
      return `${describe(context.doc)}, from S to E, never through a cell twice.${length}`;
    },
    words: {
      choice: (from, to) => `the move ${heading(from, to)} from ${cellName(context.doc, from)}`,
      label: heading,
      pruned: "move",
      forced: "move",
      deadEnd: () => "It leads nowhere",
      none: () => "No path",
      optimum: (path) =>
        context.doc.shortest
          ? `${plural(path.length - 1, "move")}, the fewest possible`
          : undefined,
      bounds: ({ lower }) => (lower ? `No path has fewer than ${plural(lower, "move")}.` : ""),
      answer(path) {
        const { columns } = context.doc;
        return Array.from(
          path,
          (cell) => `${Math.floor(cell / columns) + 1},${(cell % columns) + 1}`,
        ).join(" ");
      },
    },
  };
}

const WINDING = example([
  "....#....",
  ".##.#.##.",
  ".#....#..",
  ".#.##.#.#",
  "...#..#..",
  "##.#.###.",
  "...#...#.",
  ".#####.##",
  "...#.....",
]);
const SHORTEST = { fourWays: true, shortest: true };

export const maze: TopicDefinition<MazeDocument> = {
  name: "Maze",
  family: "maze",
  examples: {
    "9×9": WINDING,
    "Right and down": example(["...#..", ".#....", "...#.#", "#.....", "..#.#.", ".#...."], false),
    "Walled in": example([".....", ".#.#.", "....#", ".#.#.", "..#.."]),
    "21×21, shortest": generated({ rows: 21, columns: 21, ...SHORTEST }, "loops", 1),
    "1,000×1,000, shortest": generated({ rows: 1000, columns: 1000, ...SHORTEST }, "loops", 1),
  },
  isDocument: ({ rows, columns, cells }) =>
    typeof cells === "string" && cells.length === rows * columns,
  describe,
  create: createTopic,
};
