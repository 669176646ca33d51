// The pane for painting jigsaw regions. The board marks the chosen region and the stroke under way.

import { button, row } from "../../shared/controls";
import { create, setAttribute } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { paint, regionsOf, setBox, startRegions } from "./changes";
import type { EditorContext, Pane } from "./pane";
import type { Plan } from "./plan";

export class RegionsPane implements Pane {
  readonly #palette = create("div", { id: "palette", role: "group", "aria-label": "Regions" });
  readonly #start = button("Start from the boxes", () => this.context.rebuild(startRegions));
  readonly #remove = button(
    "Remove",
    () => {
      this.context.rebuild((plan) => setBox(plan.box)(plan));
      this.#start.focus();
    },
    { class: "plain" },
  );
  readonly element = create("div", {}, this.#palette, row(this.#start, this.#remove));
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
    this.#palette.hidden = this.#remove.hidden = !plan.regions;
    // The buttons are kept where they can be, and with them the keyboard's focus.
    if (this.#palette.childElementCount !== this.#regions.length) {
      const swatches = this.#regions.map((_, at) => button(`${at + 1}`, () => this.#choose(at)));
      this.#palette.replaceChildren(...swatches);
    }
    this.#palette.querySelectorAll("button").forEach((swatch, at) => {
      const cells = this.#regions[at]?.[1].length ?? 0;
      setAttribute(swatch, "aria-label", this.#describe(at));
      setAttribute(swatch, "aria-pressed", `${at === this.#index}`);
      swatch.dataset.cells = `${cells}/${plan.size}`;
      swatch.classList.toggle("fault", cells !== plan.size);
    });
    this.context.select(this.#regions[this.#index]?.[1]);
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
