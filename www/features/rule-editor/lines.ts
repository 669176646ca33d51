// The pane for rules that follow a line, and the list of every rule that has no pane of its own.
import type { Rule } from "lexidoku-wasm";
import { html, render } from "lit-html";
import { focusBoard } from "../../board/board";
import { drawRule, overlay } from "../../board/drawing";
import { GESTURES, spotsOf, viewOf } from "../../rules/registry";
import { create } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { button, inputValue, menuOptions } from "../../shared/templates";
import { capitalised } from "../../shared/text";
import { spotOf } from "../../state/shape";
import type { Brush, EditorContext, Pane } from "./pane";
import { boardOf, spotName } from "./plan";

const KINDS = GESTURES.filter((gesture) => "alongLine" in gesture);

function nameOf(rule: Rule): string {
  const spots = spotsOf(rule).map(spotName);
  return viewOf(rule).noun + (spots.length > 0 ? ` from ${spots[0]} to ${spots.at(-1)}` : "");
}

export class LinesPane implements Pane {
  readonly element = create("div");
  readonly advice = "Drag along the line; or press its cells in order, and add it.";

  #kind = KINDS[0];
  /** The board that the line under way was begun on. */
  #board = "";
  /** The line as it was before the stroke under way, and whether that has left its first cell. */
  #stroke: { before: number[]; isDrag: boolean } | undefined;

  constructor(private readonly context: EditorContext) {}

  readonly brush: Brush = {
    keys: "Space or Shift+arrow adds a cell; Backspace takes one back; Enter adds the line.",
    isPrecise: true,
    begin: (cell) => {
      this.#stroke = { before: this.context.selected(), isDrag: false };
      this.#reach(cell);
    },
    extend: (cell) => {
      if (!this.#stroke) return;
      this.#stroke.isDrag = true;
      this.#reach(cell);
    },
    step: (from, to) => {
      for (const cell of [from, to]) this.#reach(cell);
    },
    end: () => {
      if (this.#stroke?.isDrag) this.confirm();
      this.#stroke = undefined;
    },
    cancel: () => {
      if (this.#stroke) this.#select(this.#stroke.before);
      this.#stroke = undefined;
    },
    key: (key) => {
      const line = this.context.selected();
      if (line.length === 0) return false;
      if (key === "Enter" || key === "Escape") this.confirm();
      else if (key === "Backspace" || key === "Delete") this.#select(line.slice(0, -1));
      else return false;
      return true;
    },
  };

  show(): void {
    const { size, grids } = this.context.plan();
    const board = `${size}/${grids}`;
    this.#select(board === this.#board ? this.context.selected() : []);
    this.#board = board;
  }

  /** One cell alone is taken for a stray press. */
  confirm(): boolean {
    const line = this.context.selected();
    const rule = line.length > 1 && this.#ruleAlong(line);
    if (line.length > 0) this.#select([]);
    if (rule) {
      const said = `Added a ${nameOf(rule)}.`;
      this.context.edit((plan) => ({ ...plan, rules: [...plan.rules, rule] }), said);
    }
    return true;
  }

  #ruleAlong(line: number[]): Rule | undefined {
    const board = boardOf(this.context.plan());
    return this.#kind?.alongLine(line.map((cell) => spotOf(board, cell)));
  }

  /** Going back to a cell of the line drops those after it. */
  #reach(cell: number): void {
    const line = this.context.selected();
    this.#select(line.includes(cell) ? line.slice(0, line.indexOf(cell) + 1) : [...line, cell]);
  }

  #select(line: number[]): void {
    const board = boardOf(this.context.plan());
    const rule = line.length > 0 ? this.#ruleAlong(line) : undefined;
    this.context.select(line, rule && overlay(board, drawRule(rule, board)));
    this.context.say(rule ? `${plural(line.length, "cell")} so far.` : (this.#kind?.advice ?? ""));
    render(this.#template(line), this.element);
  }

  #remove(index: number, rule: Rule): void {
    const said = `Removed the ${nameOf(rule)}.`;
    this.context.edit((plan) => ({ ...plan, rules: plan.rules.toSpliced(index, 1) }), said);
    focusBoard();
  }

  #template(line: number[]) {
    const choose = (event: Event) => {
      this.#kind = KINDS.find(({ label }) => label === inputValue(event));
      this.#select(line);
    };
    const kinds = KINDS.map(({ label }) => [label, label] as const);
    const entry = (rule: Rule, index: number) =>
      html`<li class="row spread">
        ${capitalised(nameOf(rule))}
        ${button("Remove", () => this.#remove(index, rule), { label: `Remove the ${nameOf(rule)}` })}
      </li>`;
    return html`<div class="row">
        <select aria-label="Kind of line" @change=${choose}>
          ${menuOptions(kinds, this.#kind?.label ?? "")}
        </select>
        ${button("Add line", () => this.confirm(), { class: "primary", enabled: line.length > 1 })}
        ${button("Deselect", () => this.#select([]), { class: "plain", enabled: line.length > 0 })}
      </div>
      <ul id="rule-list">${this.context.plan().rules.map(entry)}</ul>`;
  }
}
