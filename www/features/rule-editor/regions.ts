// The pane for painting jigsaw regions. The board marks the chosen region and the stroke under way.

import { html, render } from "lit-html";
import { create, part } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { button } from "../../shared/templates";
import { paint, regionsOf, setBox, startRegions } from "./changes";
import type { EditorContext, Pane } from "./pane";
import type { Plan } from "./plan";

export class RegionsPane implements Pane {
  readonly element = create("div");
  readonly advice = "Regions take the place of the boxes. Choose one, then press or drag to paint.";

  /** Each region's id and cells. */
  #regions: [number, number[]][] = [];
  /** An id, since a region's number changes with its first cell. */
  #chosen = 0;

  constructor(private readonly context: EditorContext) {}

  readonly brush = {
    keys: "Space or Shift+arrow paints; Enter chooses the region under the cursor.",
    begin: (cell: number) => this.brush.extend(cell),
    extend: (cell: number) => this.context.select([...this.context.selected(), cell]),
    step: (from: number, to: number) => {
      for (const cell of [from, to]) this.brush.extend(cell);
      this.#paint();
    },
    end: () => this.#paint(),
    cancel: () => this.show(this.context.plan()),
    key: (key: string, cell: number) => {
      const under = this.#regions.findIndex(([, cells]) => cells.includes(cell));
      const index = key === "Enter" ? under : Number(key) - 1;
      this.#choose(index);
      return key === "Enter" || index >= 0;
    },
  };

  show(plan: Plan): void {
    this.#regions = plan.regions ? [...regionsOf(plan)] : [];
    if (this.#index < 0) this.#chosen = this.#regions[0]?.[0] ?? 0;
    render(this.#controls(plan), this.element);
    this.context.select(this.#regions[this.#index]?.[1]);
  }

  #controls({ size, regions }: Plan) {
    const swatches = this.#regions.map(
      ([id, cells], at) => html`<button
        type="button"
        class=${cells.length === size ? "" : "fault"}
        aria-label=${this.#describe(at)}
        aria-pressed=${id === this.#chosen}
        data-cells="${cells.length}/${size}"
        @click=${() => this.#choose(at)}
      >${at + 1}</button>`,
    );
    const remove = () => {
      this.context.rebuild((plan) => setBox(plan.box)(plan));
      part("regions-start").focus();
    };
    return html`
      <div id="palette" role="group" aria-label="Regions" ?hidden=${!regions}>${swatches}</div>
      <div class="row">
        ${button("Start from the boxes", () => this.context.rebuild(startRegions), { id: "regions-start" })}
        ${button("Remove", remove, { class: "plain", hidden: !regions })}
      </div>`;
  }

  get #index(): number {
    return this.#regions.findIndex(([id]) => id === this.#chosen);
  }

  #describe(index: number): string {
    return `Region ${index + 1}: ${plural(this.#regions[index]?.[1].length ?? 0, "cell")}`;
  }

  #choose(index: number): void {
    const region = this.#regions[index];
    if (!region) return;
    this.#chosen = region[0];
    this.show(this.context.plan());
    this.context.say(`${this.#describe(index)}.`);
  }

  #paint(): void {
    this.context.edit(paint(this.context.selected(), this.#chosen));
    this.context.say(`${this.#describe(this.#index)}.`);
  }
}
