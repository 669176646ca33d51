// Hamiltonian paths and cycles: a variable is a vertex, and a value the neighbour it is joined to.
import { drawEdges, segments } from "../draw/edges";
import { pairs } from "../draw/layout";
import type { Pen } from "../draw/surface";
import { either } from "../fields";
import type { Reader, Scene, Topic, TopicContext, TopicDefinition } from "../topic";
import {
  describeGraph,
  drawGraph,
  edgesWithout,
  type GraphDocument,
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

interface HamiltonDocument extends GraphDocument {
  cycle: boolean;
  /** The edges that a file says must be used. */
  fixed: number[];
}

/** Lines across a large ring are long, and so slow to draw. */
const MOST_CHORDS = 1000;

const forCycle = (graph: GraphDocument): HamiltonDocument => ({ ...graph, cycle: true, fixed: [] });

function draw(pen: Pen, doc: HamiltonDocument, scene: Scene, editor: GraphEditor): void {
  const at = placing(doc, pen.width, scene.answer);
  const radius = radiusOf(doc) * pen.width;
  drawGraph(pen, doc, at);
  if (isDrawn(doc)) {
    // Edges that are ruled out are rubbed down to dots.
    const dropped = scene.answer ? [] : (scene.frame?.pruned ?? []);
    pen.lines(segments(pairs(dropped), at), "surface", 2.5, [3, 5]);
    pen.lines(segments(pairs(doc.fixed), at), "ink", 3);
  }
  const width = isDrawn(doc) || scene.answer ? 4 : 0.6;
  drawEdges(pen, scene, at, { width, isClosed: doc.cycle, most: MOST_CHORDS });
  for (const vertex of doc.points.keys()) {
    const point = at(vertex) ?? [0, 0];
    pen.disc(point, radius, "surface", "ink");
    if (radius > 6)
      pen.tag(nameOf(doc, vertex).slice(0, 14), point, Math.min(radius * 1.05, 15), "ink");
  }
  if (scene.isEditing) editor.draw(pen, at);
}

/** The fixed edges that are still in the graph. */
function stillFixed(fixed: number[], edges: number[]): number[] {
  const keyOf = (ends: number[]) => `${ends.toSorted((one, other) => one - other)}`;
  const present = new Set([...pairs(edges)].map(keyOf));
  return [...pairs(fixed)].filter((ends) => present.has(keyOf(ends))).flat();
}

function createTopic(context: TopicContext<HamiltonDocument>): Topic {
  const readGraph: Reader<HamiltonDocument> = async ({ bytes, options }, queue, signal) => {
    const reading = await queue.run("readHamiltonFile", [bytes, options], signal);
    if ("question" in reading) return reading;
    const { fixed, warnings } = reading.read;
    return { doc: { ...laidOut(reading.read), fixed, cycle: context.doc.cycle }, warnings };
  };
  const editor = new GraphEditor(context, {
    reshape(changes, { loss, gone } = {}) {
      const { fixed, edges } = { ...context.doc, ...changes };
      const renumbered = gone === undefined ? fixed : edgesWithout(fixed, gone);
      context.change({ ...changes, fixed: stillFixed(renumbered, edges) }, { loss });
    },
  });
  const kinds = "A TSPLIB .hcp or DIMACS .col file, a list of edges or neighbours, or a matrix";
  const name = (vertex: number) =>
    vertex < context.doc.vertices ? nameOf(context.doc, vertex) : undefined;
  return {
    question: [
      either("Find", "A path", "A cycle", {
        get: () => context.doc.cycle,
        set: (cycle) => context.change({ cycle }),
      }),
    ],
    files: context.readers("a graph", kinds, readGraph),
    editor,
    instance() {
      const { vertices, edges, fixed, cycle } = context.doc;
      return { kind: "hamilton", vertices, edges, fixed, cycle };
    },
    isLarge: () => context.doc.vertices > 40,
    draw: (pen, scene) => draw(pen, context.doc, scene, editor),
    caption({ answer }) {
      const rim =
        answer && !isDrawn(context.doc) ? " They stand on the ring in the answer's order." : "";
      return `${describeGraph(context.doc)} Each vertex is to be visited once.${rim}`;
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
      none: () => `No Hamiltonian ${context.doc.cycle ? "cycle" : "path"}`,
      answer: (path) => Array.from(path, name).join(context.doc.names.length ? "\n" : " "),
    },
  };
}

export const hamilton: TopicDefinition<HamiltonDocument> = {
  name: "Hamilton",
  family: "edges",
  examples: {
    Dodecahedron: forCycle(dodecahedron()),
    "Petersen graph": forCycle(petersen()),
    "Streets, 6×6": forCycle(streets(6, 6)),
    "Streets, 5×5": { ...forCycle(streets(5, 5)), cycle: false },
  },
  isDocument: (doc) => isGraph(doc) && Array.isArray(doc.fixed),
  describe: sizeOf,
  create: createTopic,
};
