// The race: how much of the problem each search had decided, against the nodes that it took.
import { groupDigits } from "../../../shared/numbers";
import type { Pen, Point } from "./surface";

export interface Series {
  name: string;
  /** Nodes, and the most that had been decided by then. */
  points: Point[];
}

const MARGIN = { left: 46, right: 22, top: 44, bottom: 38 };
const STYLES = [
  { ink: "accent", dash: [] },
  { ink: "ink", dash: [5, 6] },
] as const;

const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

export function drawChart(pen: Pen, series: Series[]): void {
  const all = series.flatMap(({ points }) => points);
  const decades = Math.ceil(Math.log10(Math.max(10, ...all.map(([nodes]) => nodes))));
  const most = Math.max(1, ...all.map(([, decided]) => decided));
  const [right, bottom] = [pen.width - MARGIN.right, pen.height - MARGIN.bottom];
  const at = ([nodes, decided]: Point): Point => [
    MARGIN.left + ((right - MARGIN.left) * Math.log10(Math.max(1, nodes))) / decades,
    bottom - ((bottom - MARGIN.top) * decided) / most,
  ];

  for (let decade = 0; decade <= decades; decade++) {
    const [x] = at([10 ** decade, 0]);
    pen.box([x, MARGIN.top], 1, bottom - MARGIN.top, "rule");
    pen.text(compact.format(10 ** decade), [x, bottom + 11], 11, "quiet");
  }
  for (const decided of [0, most]) {
    const [x, y] = at([0, decided]);
    const figure = decided < 10_000 ? groupDigits(decided) : compact.format(decided);
    pen.box([x, y], right - x, 1, "rule");
    pen.text(figure, [x - 6, y], 11, "quiet", { align: "right" });
  }
  pen.text("Nodes: each line is ten times the last", [pen.width / 2, bottom + 27], 12, "quiet");
  pen.text("Most decided at once", [8, 30], 12, "quiet", { align: "left" });

  for (const [index, { name, points }] of series.entries()) {
    const { ink, dash } = STYLES[index] ?? STYLES[0];
    const [x, y] = [pen.width - 36, bottom - 30 + index * 17];
    const key: Point[] = [
      [x, y],
      [x + 28, y],
    ];
    pen.lines([points.map(at), key], ink, 2.5, [...dash]);
    pen.text(name, [x - 6, y], 12, "ink", { align: "right" });
    const last = points.at(-1);
    if (last) pen.disc(at(last), 4.5, ink);
  }
}
