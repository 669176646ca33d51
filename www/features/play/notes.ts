// A player's centre and corner marks.
import { draw } from "../../board/drawing";
import { symbolOf } from "../../state/notation";
import { spotOf } from "../../state/shape";
import { CELL, type Plan, type Point } from "./mark-plan";
import { digitsIn, type Position } from "./position";

/** Where corner marks go, in order: the corners, then the middles of the sides. In shares of the room. */
const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [0.5, 0],
  [0.5, 1],
  [0, 0.5],
  [1, 0.5],
];

/** Centre marks stand in a line or a few, and corner marks round them. */
export function drawNotes({ entries, marks, corners }: Position, plan: Plan): Element[] {
  const { shape, letters, inset } = plan;
  const between = shape.size > 9 && !letters ? " " : "";
  return shape.cells.flatMap((cell) => {
    if (entries[cell]) return [];
    const [row, column] = spotOf(shape, cell);
    const write = (text: string, kind: string, [x, y]: Point, size: number) =>
      draw(
        "text",
        {
          class: kind,
          x: `${column * CELL + x}`,
          y: `${row * CELL + y + 0.36 * size}`,
          "font-size": `${size}`,
        },
        text,
      );
    const symbols = (mask = 0) => digitsIn(mask).map((digit) => symbolOf(digit, letters));
    const [centre, outer] = [symbols(marks[cell]), symbols(corners[cell])];
    const count = Math.ceil(Math.sqrt((centre.length * (between ? 2.5 : 1)) / 4));
    const across = Math.ceil(centre.length / count);
    const lines = Array.from({ length: count }, (_, at) =>
      centre.slice(at * across, (at + 1) * across).join(between),
    );
    const room = CELL - 2 * inset.side;
    const size = Math.min(
      outer.length > 0 && count > 1 ? 22 : 30,
      ...lines.map((line) => (1.6 * room) / line.length),
    );
    const [near, far, top] = [inset.side + 11, CELL - inset.side - 11, inset.top + 12];
    const place = ([x, y]: Point): Point => [near + x * (far - near), top + y * (far - 1 - top)];
    // Any that the places do not hold share the last.
    const placed = [
      ...outer.slice(0, CORNERS.length - 1),
      outer.slice(CORNERS.length - 1).join(between),
    ];
    const middle = (CELL + inset.top - inset.side) / 2;
    return [
      ...lines.map((line, at) =>
        write(line, "centre-marks", [CELL / 2, middle + (at - (count - 1) / 2) * size], size),
      ),
      ...placed.flatMap((text, at) =>
        text ? write(text, "corner-marks", place(CORNERS[at] ?? [0, 0]), 24) : [],
      ),
    ];
  });
}
