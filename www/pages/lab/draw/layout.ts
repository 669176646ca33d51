// Places for the vertices of a graph that came without any, in shares of the canvas.
import type { Point } from "./surface";

const RADIUS = 0.43;
const ROUNDS = 150;

export function onCircle(index: number, count: number, radius = RADIUS): Point {
  const angle = (2 * Math.PI * index) / count;
  return [0.5 + radius * Math.sin(angle), 0.5 - radius * Math.cos(angle)];
}

export const ring = (count: number, radius = RADIUS): Point[] =>
  Array.from({ length: count }, (_, index) => onCircle(index, count, radius));

export function* pairs(flat: ArrayLike<number>, most = Infinity): Generator<[number, number]> {
  const count = flat.length / 2;
  // Where there are too many, an even sample.
  const stride = Math.max(1, count / most);
  for (let pair = 0; pair < count; pair += stride) {
    const at = 2 * Math.floor(pair);
    yield [flat[at] ?? 0, flat[at + 1] ?? 0];
  }
}

/** Fruchterman and Reingold's springs, started from a ring. A dense graph reads best as the ring. */
export function spread(count: number, edges: number[]): Point[] {
  if (count < 4 || edges.length / 2 > 2.2 * count) return ring(count);
  const bodies = ring(count).map(([x, y]) => ({ x, y, pushX: 0, pushY: 0 }));
  type Body = (typeof bodies)[number];
  const rest = 0.8 / Math.sqrt(count);
  const push = (body: Body, from: Point, force: (distance: number) => number) => {
    const [across, down] = [body.x - from[0], body.y - from[1]];
    const distance = Math.max(Math.hypot(across, down), 1e-4);
    body.pushX += (across / distance) * force(distance);
    body.pushY += (down / distance) * force(distance);
  };
  const repel = (distance: number) => (rest * rest) / distance;
  const attract = (distance: number) => (-distance * distance) / rest;
  for (let round = ROUNDS; round > 0; round--) {
    for (const body of bodies) {
      for (const other of bodies) push(body, [other.x, other.y], repel);
      push(body, [0.5, 0.5], (distance) => -2 * distance);
    }
    for (const ends of pairs(edges)) {
      const [one, other] = ends.map((end) => bodies[end]);
      if (!one || !other) continue;
      push(one, [other.x, other.y], attract);
      push(other, [one.x, one.y], attract);
    }
    for (const body of bodies) {
      const share = Math.min(1, (0.06 * round) / ROUNDS / Math.hypot(body.pushX, body.pushY));
      body.x += body.pushX * share;
      body.y += body.pushY * share;
      body.pushX = body.pushY = 0;
    }
  }
  const [across, down] = [fit(bodies.map(({ x }) => x)), fit(bodies.map(({ y }) => y))];
  return bodies.map(({ x, y }) => [across(x), down(y)]);
}

function fit(values: number[]): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => 0.5 + (2 * RADIUS * (value - (least + most) / 2)) / (most - least || 1);
}
