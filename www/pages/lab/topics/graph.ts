// What colouring and Hamiltonian paths share: a graph, its places on the canvas, and its editor.
import type { GraphData } from "#bindings/lab-readers.js";
import { groupDigits, plural } from "../../../shared/numbers";
import { segments } from "../draw/edges";
import { clamp } from "../draw/grid";
import { onCircle, pairs, spread } from "../draw/layout";
import type { Pen, Point } from "../draw/surface";

export interface GraphDocument {
  vertices: number;
  /** Each edge's two ends, counted from 0. */
  edges: number[];
  /** Empty where the vertices are numbered from 1. */
  names: string[];
  /** Empty where the graph is too large to edit. */
  points: Point[];
}

export const MOST_EDITABLE = 150;
const MOST_EDGES_DRAWN = 2500;

export const nameOf = ({ names }: GraphDocument, vertex: number) =>
  names[vertex] ?? `${vertex + 1}`;

export const isDrawn = ({ points, vertices }: GraphDocument) => points.length === vertices;

export const isGraph = ({ vertices, edges, names, points }: GraphDocument) =>
  Number.isInteger(vertices) && [edges, names, points].every(Array.isArray);

export const drawn = (points: Point[], edges: number[]): GraphDocument => ({
  vertices: points.length,
  edges,
  names: [],
  points,
});

export function laidOut({
  vertices,
  edges,
  names,
}: Omit<GraphData, "fixed" | "warnings">): GraphDocument {
  return {
    vertices,
    edges,
    names,
    points: vertices > MOST_EDITABLE ? [] : spread(vertices, edges),
  };
}

/** In shares of the canvas. */
export const radiusOf = ({ vertices }: GraphDocument) =>
  clamp(Math.min(0.17 / Math.sqrt(vertices), 1.25 / vertices), 0.008, 0.042);

/** A large graph stands on a ring, in `order` if there is one. */
export function placing(doc: GraphDocument, side: number, order?: ArrayLike<number>) {
  const ranks = new Uint32Array(order && !isDrawn(doc) ? doc.vertices : 0);
  for (let rank = 0; rank < ranks.length; rank++) ranks[order?.[rank] ?? 0] = rank;
  return (vertex: number): Point | undefined => {
    if (vertex >= doc.vertices) return undefined;
    const [x, y] = doc.points[vertex] ?? onCircle(ranks[vertex] ?? vertex, doc.vertices);
    return [x * side, y * side];
  };
}

export type Placing = ReturnType<typeof placing>;

export function drawGraph(pen: Pen, { edges }: GraphDocument, at: Placing): void {
  const count = Math.min(edges.length / 2, MOST_EDGES_DRAWN);
  pen.box([0, 0], pen.width, pen.height, "surface");
  pen.context.globalAlpha = clamp(200 / count, 0.15, 1);
  pen.lines(segments(pairs(edges, MOST_EDGES_DRAWN), at), "edge", count > 60 ? 0.7 : 1.3);
  pen.context.globalAlpha = 1;
}

export function sizeOf({ vertices, edges }: GraphDocument): string {
  const size = vertices === 1 ? "1 vertex" : `${groupDigits(vertices)} vertices`;
  return `${size} and ${plural(edges.length / 2, "edge")}`;
}

export function describeGraph(doc: GraphDocument): string {
  const isSampled = doc.edges.length / 2 > MOST_EDGES_DRAWN;
  return `${sizeOf(doc)}${isSampled ? `, ${groupDigits(MOST_EDGES_DRAWN)} of them drawn` : ""}.`;
}

/** The edges that are left without `gone`, with the vertices after it moved down. */
export const edgesWithout = (edges: number[], gone: number) =>
  [...pairs(edges)]
    .filter((ends) => !ends.includes(gone))
    .flatMap((ends) => ends.map((end) => (end > gone ? end - 1 : end)));
