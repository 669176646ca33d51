// The pane for every rule that has none of its own: the palette, the clue under way, and the list.
import type { Rule } from "lexidoku-wasm";
import { html, nothing, render } from "lit-html";
import { focusBoard } from "../../../board/board";
import { draw, drawViews, overlay } from "../../../board/drawing";
import { create } from "../../../shared/dom";
import { button, onSubmit } from "../../../shared/templates";
import { cellOf, type Spot } from "../../../state/shape";
import { hasKind, switchRule } from "../changes";
import type { Brush, EditorContext, Pane } from "../pane";
import { boardOf } from "../plan";
import { type Entry, FAMILIES } from "./catalogue";
import { emptyField, viewOfDraft } from "./draft";
import { control } from "./fields";
import { GESTURES } from "./gestures";
import { clueList } from "./list";
import { type Sight, type Slot, slotsOf } from "./margin";
import { palette, sentenceOf } from "./palette";
import { Sketch } from "./sketch";

const LEANS = { falling: "↘ or ↖", rising: "↗ or ↙" } as const;

export class CluesPane implements Pane {
  readonly element = create("div");
  readonly tail = create("div");

  brush: Brush;

  readonly #sketch: Sketch;
  #query = "";
  /** Which way a press in the margin sends a little killer. */
  #lean: Sight = "falling";
  /** The clue of the list that is pointed at. */
  #pointed: number | undefined;
  /** The board that the clue under way was begun on. */
  #board = "";

  constructor(private readonly context: EditorContext) {
    const [first] = Object.values(FAMILIES).flat() as [Entry];
    this.#sketch = new Sketch(first, context, () => this.#render());
    this.brush = this.#newBrush();
  }

  show(): void {
    const { size, grids, rules } = this.context.plan();
    const board = `${size}/${grids}`;
    this.#pointed = undefined;
    this.#sketch.ticked = this.#sketch.ticked.filter((rule) => rules.includes(rule));
    if (board === this.#board) this.#render();
    else this.#sketch.clear();
    this.#board = board;
  }

  confirm(): boolean {
    return this.#sketch.confirm();
  }

  #newBrush(): Brush {
    return { ...this.#sketch.createBrush(), pressMargin: (spot) => this.#pressMargin(spot) };
  }

  get #slots(): Slot[] {
    const { gesture } = this.#sketch.entry;
    if (gesture !== "margin" && gesture !== "diagonal") return [];
    const board = boardOf(this.context.plan());
    const slots = slotsOf(board, gesture === "margin" ? "straight" : this.#lean);
    return slots.filter(({ spot }) => cellOf(board, spot) === undefined);
  }

  #pressMargin(pressed: Spot): void {
    const slot = this.#slots.find(({ spot }) => `${spot}` === `${pressed}`);
    if (!slot) return;
    this.#sketch.pickWhole(slot.cells);
    const field = this.element.querySelector<HTMLElement>("[name=value]");
    if (!this.#sketch.isEmpty) field?.focus();
  }

  #choose(entry: Entry): void {
    const sketch = this.#sketch;
    if (entry.gesture === "switch") {
      const isOn = hasKind(this.context.plan(), entry.rule.rule);
      this.context.edit(switchRule(entry.rule as Rule, !isOn));
      return;
    }
    // Cells that are picked and have no value yet may as well be of another kind.
    const carriesOver =
      sketch.gesture.advice === GESTURES[entry.gesture].advice && !sketch.isValued;
    if (!carriesOver && !sketch.confirm()) return;
    sketch.entry = entry;
    this.brush = this.#newBrush();
    this.context.refresh();
  }

  /** The clue as far as it has come, and the places in the margin that are on offer. */
  #overlay(): Element {
    const { draft, isEmpty } = this.#sketch;
    const plan = this.context.plan();
    const isUnvalued = this.#slots.length > 0 && emptyField(draft);
    const view = isEmpty || isUnvalued ? undefined : viewOfDraft(draft, plan.size);
    const slots = this.#slots.map(({ spot: [row, column], cells }) => {
      const kind = `${cells}` === `${this.#sketch.cells}` ? "slot picked" : "slot";
      return draw("circle", { class: kind, cx: `${column + 0.5}`, cy: `${row + 0.5}`, r: "0.38" });
    });
    return overlay(boardOf(plan), ...slots, ...drawViews(view ? [view] : []));
  }

  #render(): void {
    const { cells, groups } = this.#sketch;
    const { houses, cages } = this.context.plan();
    this.context.select([...groups.flat(), ...cells], {
      overlay: this.#overlay(),
      hasMargin: this.#slots.length > 0,
      markedRules:
        this.#pointed === undefined ? [] : [houses.length + cages.length + this.#pointed],
    });
    render([this.#palette(), this.#form()], this.element);
    render(this.#list(), this.tail);
  }

  #palette() {
    return palette(this.#query, this.#sketch.entry, this.context.plan(), {
      search: (query) => {
        this.#query = query;
        this.#render();
      },
      choose: (entry) => this.#choose(entry),
      openPane: (name) => this.context.openPane(name),
    });
  }

  #form() {
    const sketch = this.#sketch;
    const { entry, draft, isEmpty } = sketch;
    const { size } = this.context.plan();
    const fields = (entry.fields ?? []).map((field) =>
      control(field, draft.typed, size, (text) => sketch.type(field, text)),
    );
    const lean = ([sight, label]: [string, string]) => {
      const choose = () => {
        this.#lean = sight as Sight;
        this.#render();
      };
      return button(label, choose, { pressed: sight === this.#lean, label: `A ${sight} diagonal` });
    };
    const add = () => !isEmpty && sketch.add() && focusBoard();
    const isAtOnce = entry.gesture === "edge" || entry.gesture === "mark";
    return html`<form id="clue-form" @submit=${onSubmit(add)}>
      <p id="clue-about">${entry.about ?? sentenceOf(entry, draft.typed, size)}</p>
      <p class="quiet">${sketch.gesture.advice}</p>
      <div class="row">
        ${fields}
        ${entry.gesture === "diagonal" ? html`<div class="tabs">${Object.entries(LEANS).map(lean)}</div>` : nothing}
      </div>
      <div class="row" ?hidden=${isAtOnce && isEmpty}>
        <button class="primary" aria-disabled=${isEmpty ? "true" : nothing}>${entry.gesture === "either" ? "Join them" : "Add it"}</button>
        ${button("Next group", () => sketch.nextGroup(), { hidden: entry.gesture !== "groups", enabled: sketch.cells.length > 0 })}
        ${button("Deselect", () => sketch.clear(), { class: "plain", enabled: !isEmpty })}
      </div>
    </form>`;
  }

  #list() {
    const sketch = this.#sketch;
    const { ticked } = sketch;
    return clueList(this.context.plan(), sketch.entry.gesture === "either" ? ticked : undefined, {
      remove: (rule, name) => {
        focusBoard();
        const without = (rules: Rule[]) => rules.toSpliced(rules.indexOf(rule), 1);
        this.context.edit((plan) => ({ ...plan, rules: without(plan.rules) }), `Removed ${name}.`);
      },
      point: (index) => {
        this.#pointed = index;
        // A row that leaves the page tells so in the middle of a render.
        queueMicrotask(() => this.element.hidden || this.#render());
      },
      tick: (rule) => {
        sketch.ticked = ticked.includes(rule)
          ? ticked.filter((one) => one !== rule)
          : [...ticked, rule];
        this.#render();
      },
    });
  }
}
