// The example graphs, each built from its definition.
import { onCircle, ring } from "../draw/layout";
import type { Point } from "../draw/surface";
import { drawn, type GraphDocument } from "./graph";

const each = <Item>(count: number, make: (index: number) => Item[]) =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

function edgesWhere(count: number, areJoined: (one: number, other: number) => boolean): number[] {
  return each(count, (one) => each(one, (other) => (areJoined(one, other) ? [other, one] : [])));
}

const lattice = (rows: number, columns: number): Point[] =>
  each(rows * columns, (at): Point[] => [
    [((at % columns) + 0.5) / columns, (Math.floor(at / columns) + 0.5) / rows],
  ]);

const STATES: Record<string, Point> = {
  WA: [0.14, 0.42],
  NT: [0.44, 0.16],
  Qld: [0.78, 0.22],
  NSW: [0.87, 0.5],
  Vic: [0.68, 0.7],
  SA: [0.48, 0.47],
  Tas: [0.76, 0.89],
};

/** The textbook's map: South Australia borders a chain of five, and Tasmania none. */
export const australia = (): GraphDocument => ({
  ...drawn(Object.values(STATES), [...each(4, (at) => [at, at + 1]), ...each(5, (at) => [at, 5])]),
  names: Object.keys(STATES),
});

/** A pentagon joined by spokes to a star. */
export const petersen = (): GraphDocument =>
  drawn(
    [...ring(5), ...ring(5, 0.25)],
    each(5, (at) => [at, (at + 1) % 5, at, 5 + at, 5 + at, 5 + ((at + 2) % 5)]),
  );

/** Hamilton's own puzzle: rings of five, ten and five. */
export const dodecahedron = (): GraphDocument =>
  drawn(
    [
      ...ring(5, 0.45),
      ...each(10, (at) => [onCircle(at, 10, at % 2 ? 0.25 : 0.3)]),
      ...each(5, (at) => [onCircle(at + 0.5, 5, 0.12)]),
    ],
    [
      ...each(5, (at) => [at, (at + 1) % 5, at, 5 + 2 * at]),
      ...each(10, (at) => [5 + at, 5 + ((at + 1) % 10)]),
      ...each(5, (at) => [15 + at, 15 + ((at + 1) % 5), 15 + at, 6 + 2 * at]),
    ],
  );

/** Mycielski's construction on a ring of five: it has no triangle, yet needs four colours. */
export const grotzsch = (): GraphDocument =>
  drawn(
    [...ring(5), ...ring(5, 0.22), onCircle(0, 1, 0)],
    each(5, (at) => [at, (at + 1) % 5, 5 + at, (at + 1) % 5, 5 + at, (at + 4) % 5, 5 + at, 10]),
  );

/** Squares that a queen can move between. */
export const queens = (side: number): GraphDocument =>
  drawn(
    lattice(side, side),
    edgesWhere(side * side, (one, other) => {
      const down = Math.abs(Math.floor(one / side) - Math.floor(other / side));
      const across = Math.abs((one % side) - (other % side));
      return !down || !across || down === across;
    }),
  );

export function streets(rows: number, columns: number): GraphDocument {
  const count = rows * columns;
  const edges = each(count, (at) => [
    ...((at + 1) % columns ? [at, at + 1] : []),
    ...(at + columns < count ? [at, at + columns] : []),
  ]);
  return drawn(lattice(rows, columns), edges);
}

const ENROLLED = {
  Ada: ["Algebra", "Logic", "Physics"],
  Bram: ["Algebra", "Chemistry"],
  Chidi: ["Biology", "Chemistry", "Physics"],
  Dana: ["Biology", "Geography"],
  Emre: ["French", "Geography", "History"],
  Fen: ["History", "Logic"],
  Gita: ["French", "Music"],
  Hugo: ["Algebra", "Music"],
  Ines: ["Biology", "Logic"],
};

export const ENROLMENTS = Object.entries(ENROLLED)
  .flatMap(([student, exams]) => exams.map((exam) => `${student},${exam}\n`))
  .reduce((csv, row) => csv + row, "student,exam\n");
