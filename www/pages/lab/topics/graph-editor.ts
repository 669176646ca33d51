// Changes a graph by taps, drags and keys.
import { arrowOf, clamp } from "../draw/grid";
import { pairs } from "../draw/layout";
import type { Pen, Point } from "../draw/surface";
import { action, type Control } from "../fields";
import type { Editor, Stroke, TopicContext } from "../topic";
import {
  drawn,
  edgesWithout,
  type GraphDocument,
  isDrawn,
  MOST_EDITABLE,
  nameOf,
  type Placing,
  radiusOf,
} from "./graph";

interface Owner {
  /** Makes a change of vertices or edges. `gone` is a vertex that was removed. */
  reshape(changes: Partial<GraphDocument>, options?: { loss?: string; gone?: number }): void;
  /** Why the vertices and edges may not be changed just now. They can still be moved. */
  lock?(): string | undefined;
  tools?: Control[];
}

/** The spot of a coarse lattice that is furthest from every vertex. */
function freeSpot(points: Point[]): Point {
  const spots = Array.from(
    { length: 81 },
    (_, at): Point => [0.1 + (at % 9) / 10, 0.1 + Math.floor(at / 9) / 10],
  );
  const room = ([x, y]: Point) =>
    Math.min(0.25, ...points.map(([a, b]) => Math.hypot(x - a, y - b))) -
    Math.hypot(x - 0.5, y - 0.5) / 9;
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}

const inside = ([x, y]: Point): Point => [clamp(x, 0.05, 0.95), clamp(y, 0.05, 0.95)];

export class GraphEditor implements Editor {
  readonly hint =
    "Press an empty spot for a new vertex, and two vertices in turn to join or part them. Drag a " +
    "vertex to move it; a finger rests on it a moment first. Keys: arrows move, Enter presses, N " +
    "adds a vertex, Delete removes it.";
  readonly tools: Control[];
  #cursor = 0;
  /** The vertex that waits for a partner, and the edges of the graph in which it was chosen. */
  #choice: { vertex: number; edges: number[] } | undefined;

  constructor(
    private readonly context: Pick<TopicContext<GraphDocument>, "doc" | "change" | "say">,
    private readonly owner: Owner,
  ) {
    const isEditable = () => isDrawn(context.doc) && !owner.lock?.();
    this.tools = [
      ...(owner.tools ?? []),
      action("Add a vertex", () => this.#add(freeSpot(context.doc.points)), isEditable),
      action(
        "Remove the vertex",
        () => this.#remove(),
        () => isEditable() && context.doc.vertices > 0,
      ),
      action("Clear", () => owner.reshape(drawn([], []), { loss: "The graph is cleared." })),
    ];
  }

  tap(point: Point): void {
    const vertex = this.#vertexAt(point);
    if (vertex === undefined) this.#add(point);
    else this.#choose(vertex);
  }

  grab(from: Point): Stroke | undefined {
    const vertex = this.#vertexAt(from);
    if (vertex === undefined) return undefined;
    let goesOn = false;
    this.#goTo(vertex);
    return (point) => {
      const points = this.context.doc.points.with(vertex, inside(point));
      goesOn = this.context.change({ points }, { goesOn, keepsSearch: true }) || goesOn;
    };
  }

  key(key: string): boolean {
    const { doc } = this.context;
    const arrow = arrowOf(key);
    if (key.toLowerCase() === "n") this.#add(freeSpot(doc.points));
    else if (!doc.points.length) return false;
    else if (arrow) this.#goTo((this.#at + arrow[0] + arrow[1] + doc.vertices) % doc.vertices);
    else if (key === "Enter" || key === " ") this.#choose(this.#at);
    else if (key === "Delete" || key === "Backspace") this.#remove();
    else return false;
    return true;
  }

  /** Rings the vertex under the cursor, and the one that waits for a partner. */
  draw(pen: Pen, at: Placing): void {
    if (!isDrawn(this.context.doc)) return;
    const radius = radiusOf(this.context.doc) * pen.width + 5;
    const [cursor, chosen] = [at(this.#at), at(this.#chosen ?? Infinity)];
    if (cursor) pen.disc(cursor, radius, undefined, "accent", 2, [2, 5]);
    if (chosen) pen.disc(chosen, radius, undefined, "accent", 3.5);
  }

  get #at(): number {
    return clamp(this.context.doc.vertices - 1, 0, this.#cursor);
  }

  get #chosen(): number | undefined {
    return this.#choice?.edges === this.context.doc.edges ? this.#choice.vertex : undefined;
  }

  #vertexAt(point: Point): number | undefined {
    const { doc } = this.context;
    const distances = doc.points.map(([x, y]) => Math.hypot(x - point[0], y - point[1]));
    const nearest = Math.min(...distances);
    return nearest > radiusOf(doc) + 0.025 ? undefined : distances.indexOf(nearest);
  }

  /** Says why, if the graph may not be changed. */
  #refuses(): boolean {
    const reason = this.owner.lock?.();
    if (reason) this.context.say(reason);
    return reason !== undefined;
  }

  #goTo(vertex: number): void {
    const { doc } = this.context;
    this.#cursor = vertex;
    const neighbours = [...pairs(doc.edges)]
      .filter((ends) => ends.includes(vertex))
      .map(([from, to]) => nameOf(doc, from === vertex ? to : from));
    this.context.say(`Vertex ${nameOf(doc, vertex)}, joined to ${neighbours.join(", ") || "none"}`);
  }

  #choose(vertex: number): void {
    const { doc } = this.context;
    const other = this.#chosen;
    this.#cursor = vertex;
    if (this.#refuses()) return;
    if (other === undefined) {
      this.#choice = { vertex, edges: doc.edges };
      this.context.say(
        `Vertex ${nameOf(doc, vertex)} is chosen. Press another to join or part them.`,
      );
      return;
    }
    this.#choice = undefined;
    if (other !== vertex) {
      const isIt = (ends: number[]) => ends.includes(vertex) && ends.includes(other);
      const rest = [...pairs(doc.edges)].filter((ends) => !isIt(ends)).flat();
      const loss = `${nameOf(doc, other)} and ${nameOf(doc, vertex)} are no longer joined.`;
      if (rest.length < doc.edges.length) this.owner.reshape({ edges: rest }, { loss });
      else this.owner.reshape({ edges: [...rest, other, vertex] });
    }
    this.#goTo(vertex);
  }

  #add(point: Point): void {
    const { vertices, points, names } = this.context.doc;
    if (this.#refuses()) return;
    if (vertices >= MOST_EDITABLE) {
      this.context.say(`A graph can be drawn here with up to ${MOST_EDITABLE} vertices.`);
      return;
    }
    let number = vertices + 1;
    while (names.includes(`${number}`)) number++;
    this.#choice = undefined;
    this.owner.reshape({
      vertices: vertices + 1,
      points: [...points, inside(point)],
      names: names.length ? [...names, `${number}`] : names,
    });
    this.#goTo(vertices);
  }

  #remove(): void {
    const { doc } = this.context;
    if (this.#refuses()) return;
    const gone = this.#at;
    const rest = {
      vertices: doc.vertices - 1,
      edges: edgesWithout(doc.edges, gone),
      names: doc.names.toSpliced(gone, 1),
      points: doc.points.toSpliced(gone, 1),
    };
    this.owner.reshape(rest, { gone, loss: `Vertex ${nameOf(doc, gone)} is removed.` });
  }
}
