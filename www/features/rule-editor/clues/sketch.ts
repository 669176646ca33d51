// The clue under way: the cells that strokes pick for it, and what is typed for it.
import type { Rule } from "lexidoku-wasm";
import { focusBoard } from "../../../board/board";
import { viewsAlone } from "../../../rules/views";
import { causeOf } from "../../../shared/errors";
import { plural } from "../../../shared/numbers";
import { spotOf } from "../../../state/shape";
import type { Brush, EditorContext } from "../pane";
import { boardOf } from "../plan";
import type { Entry } from "./catalogue";
import { type Draft, emptyField, finished, placed } from "./draft";
import type { Field, Typed } from "./fields";
import { GESTURES, type Gesture } from "./gestures";

/** The second tap of a double tap would take back the first. */
const DOUBLE_TAP_MS = 350;

export class Sketch {
  cells: number[] = [];
  /** The groups before the one under way. */
  groups: number[][] = [];
  ticked: Rule[] = [];
  /** Whether a value was typed for these very cells, so that a press elsewhere starts another clue. */
  isValued = false;

  readonly #typed = new Map<Entry, Typed>();
  /** The cells before the stroke under way, and whether that has left its first cell. */
  #stroke: { before: number[]; isDrag: boolean } | undefined;
  #latest = { cells: "", time: 0 };

  constructor(
    public entry: Entry,
    private readonly context: EditorContext,
    private readonly onChange: () => void,
  ) {}

  get gesture(): Gesture {
    return GESTURES[this.entry.gesture];
  }

  get draft(): Draft {
    const board = boardOf(this.context.plan());
    const groups = [...this.groups, this.cells].filter((cells) => cells.length > 0);
    return {
      entry: this.entry,
      typed: this.#typed.get(this.entry) ?? {},
      groups: groups.map((cells) => cells.map((cell) => spotOf(board, cell))),
      ticked: this.ticked,
    };
  }

  get isEmpty(): boolean {
    return this.cells.length + this.groups.length + this.ticked.length === 0;
  }

  /** One cell alone is taken for a stray press. */
  get #hasWork(): boolean {
    return (
      this.cells.length > 1 || this.groups.length > 0 || this.ticked.length > 1 || this.isValued
    );
  }

  /** The field that digits typed on the board go to. */
  get valueField(): Field | undefined {
    return this.entry.fields?.find(({ isRequired, isKept }) => isRequired && !isKept);
  }

  createBrush(): Brush {
    return {
      keys: this.gesture.keys,
      isPrecise: this.gesture.isPrecise,
      begin: (cell, offset) => this.#begin(cell, offset),
      extend: (cell) => {
        if (!this.#stroke) return;
        this.#stroke.isDrag = true;
        this.pick(this.gesture.reach(this.cells, cell, this.#board));
      },
      step: (from, to) => this.#step(from, to),
      end: () => {
        const stroke = this.#stroke;
        this.#stroke = undefined;
        if (stroke) this.#settle(stroke.isDrag);
      },
      cancel: () => {
        if (this.#stroke) this.pick(this.#stroke.before);
        this.#stroke = undefined;
      },
      key: (key) => this.#takeKey(key),
    };
  }

  get #board() {
    return boardOf(this.context.plan());
  }

  pick(cells: number[]): void {
    this.cells = cells;
    this.isValued &&= cells.length > 0;
    this.onChange();
    this.context.say(cells.length > 0 ? `${plural(new Set(cells).size, "cell")} so far.` : "");
  }

  /** Takes the cells of a whole clue, as a press in the margin gives them. */
  pickWhole(cells: number[]): void {
    if (this.isValued && !this.add()) return;
    this.pick(cells);
    this.#settle(false);
  }

  clear(): void {
    [this.groups, this.ticked] = [[], []];
    this.pick([]);
  }

  nextGroup(): void {
    this.groups = [...this.groups, this.cells];
    this.pick([]);
    this.context.say(`Now select group ${this.groups.length + 1}.`);
  }

  type(field: Field, text: string): void {
    this.#typed.set(this.entry, { ...this.draft.typed, [field.key]: text });
    if (field === this.valueField) this.isValued = this.cells.length > 0 && text !== "";
    this.onChange();
  }

  /** Saves the clue if there is one. Where it cannot, it says why and gives false. */
  confirm(): boolean {
    if (this.#hasWork) return this.add();
    if (!this.isEmpty) this.clear();
    return true;
  }

  add(): boolean {
    const [plan, draft] = [this.context.plan(), this.draft];
    let rule: Rule;
    try {
      rule = finished(draft, plan);
    } catch (error) {
      this.context.refuse(causeOf(error));
      return false;
    }
    const [rules, isAdded] = placed(plan.rules, rule, draft);
    if (this.valueField) this.type(this.valueField, "");
    this.clear();
    const said = `${isAdded ? "Added" : "Removed"} ${viewsAlone(plan.size, [rule])[0]?.name}.`;
    this.context.edit((old) => ({ ...old, rules }), said);
    return true;
  }

  #begin(cell: number, offset?: [number, number]): void {
    this.#stroke = undefined;
    const startsAnother = this.gesture.replaces || !this.cells.includes(cell);
    if (this.isValued && startsAnother && !this.add()) return;
    this.#stroke = { before: this.cells, isDrag: false };
    this.pick(this.gesture.press(this.cells, cell, this.#board, offset));
  }

  #step(from: number, to: number): void {
    const { reach, replaces } = this.gesture;
    if (from === to || (this.isValued && !this.cells.includes(from) && !this.add())) return;
    const start = replaces ? [] : this.cells;
    const begun = start.at(-1) === from ? start : reach(start, from, this.#board);
    this.pick(reach(begun, to, this.#board));
    this.#settle(false);
  }

  #settle(wasDrag: boolean): void {
    if (!this.gesture.isDone(this.cells, wasDrag)) return;
    const [latest, empty] = [this.#latest, emptyField(this.draft)];
    this.#latest = {
      cells: `${this.entry.label} ${this.cells.toSorted()}`,
      time: performance.now(),
    };
    const isSecondTap =
      latest.cells === this.#latest.cells && this.#latest.time - latest.time < DOUBLE_TAP_MS;
    if (empty) this.context.say(`Now fill in “${empty.label}”, and add it.`);
    else if (isSecondTap) this.clear();
    else this.add();
  }

  #takeKey(key: string): boolean {
    const { valueField: field, draft } = this;
    const text = (field && draft.typed[field.key]) ?? "";
    if (this.isEmpty) return false;
    if (field && /^[\d,-]$/.test(key)) this.type(field, text + key);
    else if (field && text && key === "Backspace") this.type(field, text.slice(0, -1));
    else if (key === "Enter") this.add() && focusBoard();
    else if (key === "Escape") emptyField(draft) ? this.clear() : this.confirm();
    else if (key === "Backspace" || key === "Delete")
      this.pick(this.gesture.replaces ? [] : this.cells.slice(0, -1));
    else return false;
    return true;
  }
}
