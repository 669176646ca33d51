// What passes between the editor and its panes.
import type { Spot } from "../../state/shape";
import type { Tool } from "../../state/state";
import type { MenuName } from "./choices";
import type { Change, Plan } from "./plan";

/** A pane's way to the puzzle. */
export interface EditorContext {
  plan(): Plan;
  /** Makes a change, as one step for Undo, and says so. */
  edit(change: Change, said?: string): void;
  /** The same for a change that may cost givens or other rules: it tells what was lost. */
  rebuild(change: Change): void;
  /** The same for a menu's choice, which replaces that menu's last: see `MenuChoices`. */
  choose(menu: MenuName, change: Change, said?: string): void;
  /** The rules that the menus' choices start from. */
  planBeforeChoices(): Plan;
  /** Makes those choices final. */
  keepChoices(): void;
  say(text: string): void;
  /** Says why something cannot be done. */
  refuse(text: string): void;
  selected(): number[];
  /** Takes the board over and marks these cells; without any list, gives it back. */
  select(cells?: number[], looks?: Omit<Tool, "selected">): void;
  /** Shows the pane again, with its advice and its keys as they now are. */
  refresh(): void;
  /** Goes to the pane with this name on its tab. */
  openPane(name: string): void;
}

/** What the board's cells do while a pane has taken it over. */
export interface Brush {
  /** Its keys, in a line. */
  keys: string;
  /** A drag counts only near the centres of cells, so that it can go through a corner. */
  isPrecise?: boolean;
  /** Space on a cell; or a press, so far down and right of its centre, in cells. */
  begin(cell: number, offset?: [number, number]): void;
  /** A press beside the board, or in a gap between its grids. */
  pressMargin?(spot: Spot): void;
  /** A drag has reached a cell. */
  extend(cell: number): void;
  /** Shift and an arrow have moved the cursor, as a whole stroke. */
  step(from: number, to: number): void;
  end(): void;
  /** The stroke was the start of a pinch, and is taken back. */
  cancel(): void;
  /** Any other key, with the cursor on `cell`. Tells whether the key was of use. */
  key(key: string, cell: number): boolean;
}

export interface Pane {
  element: HTMLElement;
  /** What may be long, and so comes after the editor's message and buttons. */
  tail?: HTMLElement;
  /** How to use it, in a line. */
  advice?: string;
  /** Called when the pane comes into view, and whenever the rules change while it is. */
  show(plan: Plan): void;
  /** Saves what is not yet confirmed. Where it cannot, it says why and gives false. */
  confirm?(): boolean;
  brush?: Brush;
}
