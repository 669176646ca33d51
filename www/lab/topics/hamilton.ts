// Hamiltonian paths and cycles: a variable is a vertex, and a value the neighbour it is joined to.
import { drawEdges, segments } from "../draw/edges";
import { pairs } from "../draw/layout";
import type { Pen } from "../draw/surface";
import { either } from "../fields";
import { accepted } from "../remote";
import type { Desk, Reader, Scene, Subject, Topic } from "../topic";
import {
  describeGraph,
  drawGraph,
  edgesWithout,
  type GraphSheet,
  isDrawn,
  isGraph,
  laidOut,
  nameOf,
  placing,
  radiusOf,
  sizeOf,
} from "./graph";
import { GraphEditor } from "./graph-editor";
import { dodecahedron, petersen, streets } from "./graphs";

interface Sheet extends GraphSheet {
  cycle: boolean;
  /** The edges that a file says must be used. */
  fixed: number[];
}

/** Lines across a large ring are long, and so slow to draw. */
const MOST_CHORDS = 1000;

const forCycle = (graph: GraphSheet): Sheet => ({ ...graph, cycle: true, fixed: [] });

function draw(pen: Pen, sheet: Sheet, scene: Scene, editor: GraphEditor): void {
  const at = placing(sheet, pen.width, scene.answer);
  const radius = radiusOf(sheet) * pen.width;
  drawGraph(pen, sheet, at);
  if (isDrawn(sheet)) {
    // Edges that are ruled out are rubbed down to dots.
    const dropped = scene.answer ? [] : (scene.frame?.pruned ?? []);
    pen.lines(segments(pairs(dropped), at), "surface", 2.5, [3, 5]);
    pen.lines(segments(pairs(sheet.fixed), at), "ink", 3);
  }
  const width = isDrawn(sheet) || scene.answer ? 4 : 0.6;
  drawEdges(pen, scene, at, { width, isClosed: sheet.cycle, most: MOST_CHORDS });
  for (const vertex of sheet.points.keys()) {
    const point = at(vertex) ?? [0, 0];
    pen.disc(point, radius, "surface", "ink");
    if (radius > 6)
      pen.tag(nameOf(sheet, vertex).slice(0, 14), point, Math.min(radius * 1.05, 15), "ink");
  }
  if (scene.isEditing) editor.draw(pen, at);
}

/** The fixed edges that are still in the graph. */
function stillFixed(fixed: number[], edges: number[]): number[] {
  const keyOf = (ends: number[]) => `${ends.toSorted((one, other) => one - other)}`;
  const present = new Set([...pairs(edges)].map(keyOf));
  return [...pairs(fixed)].filter((ends) => present.has(keyOf(ends))).flat();
}

function createTopic(desk: Desk<Sheet>): Topic {
  const readGraph: Reader<Sheet> = async ({ bytes, options }, lane, signal) => {
    const reading = accepted(await lane.run("readHamiltonFile", [bytes, options], signal));
    if ("question" in reading) return reading;
    const { fixed, warnings } = reading.read;
    return { sheet: { ...laidOut(reading.read), fixed, cycle: desk.sheet.cycle }, warnings };
  };
  const editor = new GraphEditor(desk, {
    reshape(changes, { loss, gone } = {}) {
      const { fixed, edges } = { ...desk.sheet, ...changes };
      const renumbered = gone === undefined ? fixed : edgesWithout(fixed, gone);
      desk.change({ ...changes, fixed: stillFixed(renumbered, edges) }, { loss });
    },
  });
  const kinds = "A TSPLIB .hcp or DIMACS .col file, a list of edges or neighbours, or a matrix";
  const name = (vertex: number) =>
    vertex < desk.sheet.vertices ? nameOf(desk.sheet, vertex) : undefined;
  return {
    question: [
      either("Find", "A path", "A cycle", {
        get: () => desk.sheet.cycle,
        set: (cycle) => desk.change({ cycle }),
      }),
    ],
    files: desk.readers("a graph", kinds, readGraph),
    editor,
    instance() {
      const { vertices, edges, fixed, cycle } = desk.sheet;
      return { kind: "hamilton", vertices, edges, fixed, cycle };
    },
    isLarge: () => desk.sheet.vertices > 40,
    draw: (pen, scene) => draw(pen, desk.sheet, scene, editor),
    caption({ answer }) {
      const rim =
        answer && !isDrawn(desk.sheet) ? " They stand on the ring in the answer's order." : "";
      return `${describeGraph(desk.sheet)} Each vertex is to be visited once.${rim}`;
    },
    words: {
      choice(from, to) {
        const [one, other] = [name(from), name(to)];
        return one && other
          ? `the edge from ${one} to ${other}`
          : `${one ?? other} as an end of the path`;
      },
      label: (...ends) => ends.map((end) => name(end)?.slice(0, 4) ?? "end").join("–"),
      pruned: "edge",
      forced: "edge",
      deadEnd: () => "Not every vertex can be visited now",
      none: () => `No Hamiltonian ${desk.sheet.cycle ? "cycle" : "path"}`,
      answer: (path) => Array.from(path, name).join(desk.sheet.names.length ? "\n" : " "),
    },
  };
}

export const hamilton: Subject<Sheet> = {
  name: "Hamilton",
  family: "edges",
  examples: {
    Dodecahedron: forCycle(dodecahedron()),
    "Petersen graph": forCycle(petersen()),
    "Streets, 6×6": forCycle(streets(6, 6)),
    "Streets, 5×5": { ...forCycle(streets(5, 5)), cycle: false },
  },
  isSheet: (sheet) => isGraph(sheet) && Array.isArray(sheet.fixed),
  describe: sizeOf,
  create: createTopic,
};
