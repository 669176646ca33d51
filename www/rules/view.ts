// What the page needs of each kind of rule: how it is drawn, said and entered.
import type { Rule } from "lexidoku-wasm";
import type { Shape, Spot } from "../state/shape";

/** A part of a drawing, measured in cells. It is plain data, so that SVG and a canvas share it. */
export type Mark =
  | { path: string; width: number; dashes?: number[] }
  | { text: string; at: [x: number, y: number]; size: number };

/** How the rules editor enters a rule. */
export type Gesture =
  | { label: string; switchesOn: Rule }
  | { label: string; advice: string; alongLine(cells: Spot[]): Rule };

export interface RuleView<Kind extends Rule = Rule> {
  /** What one of them is called. */
  noun: string;
  /** What it asks of a solver, as a sentence. */
  words(rule: Kind): string;
  /** What a screen reader says of the cell at `place` in its `cells`. `number` counts its kind. */
  spoken?(rule: Kind, number: number, place: number): string;
  marks?(rule: Kind, shape: Shape): Mark[];
  /** Its marks are broad, and so drawn faint enough for digits to be read through them. */
  isFaint?: boolean;
  shadesCells?: boolean;
  /** It writes in the corner of cells, which digits must then keep clear of. */
  usesCorner?: boolean;
  /** Left out where the editor has a pane for this kind. */
  gestures?: Gesture[];
}

export type RuleOf<Tag extends Rule["rule"]> = Extract<Rule, { rule: Tag }>;

export const centreOf = ([row, column]: Spot) => `${column + 0.5} ${row + 0.5}`;

/** A path through the centres of cells. It always has some length, so that through one cell it is a dot. */
export const lineThrough = (cells: Spot[]) => `M${cells.map(centreOf).join("L")}h0.001`;
