// The edges that a search for a path has taken and ruled out.
import type { Frame } from "lexidoku-lab-wasm";
import type { Scene } from "../topic";
import { pairs } from "./layout";
import type { Pen, Point } from "./surface";

/** More lines than this would hold up the page, and could not be told apart. */
export const MOST_LINES = 12_000;

interface Stroke {
  width: number;
  isClosed?: boolean;
  /** The most lines to draw of a search. */
  most?: number;
}

type Placing = (vertex: number) => Point | undefined;

export function* segments(edges: Iterable<[number, number]>, at: Placing): Generator<Point[]> {
  for (const [from, to] of edges) {
    const [one, other] = [at(from), at(to)];
    if (one && other) yield [one, other];
  }
}

function* stepsOf(path: Uint32Array, isClosed: boolean): Generator<[number, number]> {
  for (let index = isClosed ? 0 : 1; index < path.length; index++) {
    yield [path.at(index - 1) ?? 0, path[index] ?? 0];
  }
}

/** The last `count` pairs, which are those of the frame's own step. */
const latest = (flat: Uint32Array, count: number) =>
  flat.subarray(Math.max(0, flat.length - 2 * count));

function drawSearch(
  pen: Pen,
  frame: Frame,
  at: Placing,
  { width, most = MOST_LINES }: Stroke,
): void {
  const dash = [2, 2 + width];
  pen.lines(
    segments(pairs(latest(frame.pruned, frame.last.ruledOut), most), at),
    "alarm",
    1.5,
    dash,
  );
  pen.lines(segments(pairs(frame.set, most), at), "accent", width);
  for (const [one, other] of segments(frame.last.choice ? [frame.last.choice] : [], at)) {
    if (!one || !other) continue;
    const isFailing = frame.last.isDead || frame.last.move === "back";
    pen.lines(
      [[one, other]],
      isFailing ? "alarm" : "accent",
      width * 1.8,
      isFailing ? [1, 3 * width] : [],
    );
    if (isFailing) pen.cross([(one[0] + other[0]) / 2, (one[1] + other[1]) / 2], 6, "alarm", 2.5);
  }
}

export function drawEdges(pen: Pen, { answer, frame }: Scene, at: Placing, stroke: Stroke): void {
  const { width, isClosed = false } = stroke;
  if (answer) pen.lines(segments(stepsOf(answer, isClosed), at), "accent", width);
  else if (frame) drawSearch(pen, frame, at, stroke);
}

/** As "variable,value": all that is ruled out at a frame, and what its last step ruled out. */
export function ruledOut({ pruned, last }: Frame) {
  const keys = (flat: Uint32Array) => new Set([...pairs(flat)].map(String));
  return { gone: keys(pruned), justGone: keys(latest(pruned, last.ruledOut)) };
}
