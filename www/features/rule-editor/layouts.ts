// Where overlapping grids go: the ready-made layouts, and a typed list of corners.
import type { Spot } from "../../state/shape";
import { type Plan, squarestBox } from "./plan";

/** The solver's limits. They are checked here too, since a typo could ask for a vast board. */
const MAX_SIDE = 64;
const MAX_GRIDS = 32;

export const SINGLE: Spot[] = [[0, 0]];

export const fits = (size: number, grids: Spot[]) =>
  grids.flat().every((start) => start + size <= MAX_SIDE);

/** The layouts that fit this size, by name. Their grids share whole boxes. */
export function layoutsFor({ size, box }: Plan): Map<string, Spot[]> {
  const root = Math.floor(Math.sqrt(size));
  const [rows, columns] = box ?? squarestBox(size) ?? [root, root];
  // A figure's digits are pairs of steps down and across.
  const drawn = (figure: string, down: number, across: number) =>
    figure.split(" ").map((pair): Spot => [Number(pair[0]) * down, Number(pair[1]) * across]);
  const sharingOneBox = (figure: string) => drawn(figure, size - rows, size - columns);
  const oneBoxApart = (figure: string) => drawn(figure, rows, columns);
  const layouts = Object.entries({
    "One grid": SINGLE,
    Twin: sharingOneBox("00 11"),
    Samurai: sharingOneBox("00 02 11 20 22"),
    Sohei: sharingOneBox("01 10 12 21"),
    Staircase: oneBoxApart("00 11 22"),
    Butterfly: oneBoxApart("00 01 10 11"),
    Flower: oneBoxApart("01 10 11 12 21"),
  });
  const isFirstAlike = (grids: Spot[], at: number) =>
    layouts.findIndex(([, other]) => `${other}` === `${grids}`) === at;
  return new Map(layouts.filter(([, grids], at) => fits(size, grids) && isFirstAlike(grids, at)));
}

export const layoutName = (plan: Plan) =>
  [...layoutsFor(plan)].find(([, grids]) => `${grids}` === `${plan.grids}`)?.[0];

/** Reads corners such as "r1c1 r7c7" or "1,1 7,7". Throws with the reason where it cannot. */
export function readCorners(text: string, size: number): Spot[] {
  const corner = /r?(\d+)\s*[c,]\s*(\d+)/giu;
  const plain = text.normalize("NFKC");
  const stray = /[^\s,;()[\]]+/u.exec(plain.replace(corner, " "))?.[0];
  if (stray) throw new Error(`“${stray}” is not a corner. Write each one like r7c7, or 7,7.`);
  const grids = [...plain.matchAll(corner)].map(
    ([, row, column]): Spot => [Number(row) - 1, Number(column) - 1],
  );
  if (grids.length === 0 || grids.length > MAX_GRIDS) {
    throw new Error(`There are ${grids.length} corners, but there must be from 1 to ${MAX_GRIDS}.`);
  }
  if (grids.flat().includes(-1)) throw new Error("Rows and columns count from 1.");
  if (!fits(size, grids)) throw new Error(`The grids may span at most ${MAX_SIDE} cells each way.`);
  return grids;
}
