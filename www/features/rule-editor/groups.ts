// What the panes for houses and cages share: select cells, then add, change or remove the group.
import { html, render } from "lit-html";
import { focusBoard } from "../../board/board";
import { create } from "../../shared/dom";
import { plural } from "../../shared/numbers";
import { button, menu, onSubmit } from "../../shared/templates";
import { cellOf, type Spot, spotOf } from "../../state/shape";
import type { Brush, EditorContext, Pane } from "./pane";
import { boardOf, type Plan, spotName } from "./plan";

/** A house is a group without a sum. */
export interface Group {
  cells: Spot[];
  sum?: number;
}

export const NEW = -1;

function describe({ cells, sum }: Group): string {
  const first = cells[0] ? ` from ${spotName(cells[0])}` : "";
  return `${plural(cells.length, "cell")}${first}${sum === undefined ? "" : `, sum ${sum}`}`;
}

const keyOf = ({ cells, sum }: Group) => `${cells.map(String).sort()}=${sum}`;

export abstract class GroupsPane implements Pane {
  readonly element = create("div");
  /** The field for a group's value and its keys, where groups have one. */
  protected valueControls?: { field: HTMLElement; keys: HTMLElement };

  /** The group being changed. */
  protected index = NEW;
  /** The board that the selection was made on. */
  #board = "";
  /** What the stroke under way does to the cells that it meets, and the selection before it. */
  #stroke: { effect: "add" | "drop"; before: number[] } | undefined;

  constructor(
    protected readonly context: EditorContext,
    private readonly noun: string,
  ) {}

  protected abstract groupsIn(plan: Plan): Group[];
  protected abstract withGroups(plan: Plan, groups: Group[]): Plan;
  /** The group that these selected cells make; or nothing, once it has said why. */
  protected abstract groupOf(cells: Spot[]): Group | undefined;
  /** Whether the selection is finished, so that a stroke from this cell starts another group. */
  protected abstract endsBefore(cell: number): boolean;

  /** The group that a press on this cell picks. */
  protected groupAt(_cell: number): number {
    return NEW;
  }

  /** One cell alone is taken for a stray press. */
  protected get hasWork(): boolean {
    return this.context.selected().length > 1;
  }

  readonly brush: Brush = {
    keys: "Space or Shift+arrow selects; Enter saves.",
    begin: (cell) => {
      this.#stroke = undefined;
      if (this.endsBefore(cell) && !this.confirm()) return;
      const under = this.groupAt(cell);
      const picks =
        this.context.selected().length === 0 || (this.index !== NEW && under !== this.index);
      if (under !== NEW && picks) {
        if (this.confirm()) this.open(this.groupAt(cell));
        return;
      }
      const before = this.context.selected();
      this.#stroke = { effect: before.includes(cell) ? "drop" : "add", before };
      this.brush.extend(cell);
    },
    extend: (cell) => {
      if (!this.#stroke) return;
      const others = this.context.selected().filter((other) => other !== cell);
      this.select(this.#stroke.effect === "add" ? [...others, cell] : others);
    },
    step: (from, to) => {
      if (this.endsBefore(to) && !this.confirm()) return;
      const isFree = (cell: number) => [NEW, this.index].includes(this.groupAt(cell));
      this.select([...this.context.selected(), ...[from, to].filter(isFree)]);
    },
    end: () => {
      this.#stroke = undefined;
    },
    cancel: () => {
      if (this.#stroke) this.select(this.#stroke.before);
      this.brush.end();
    },
    key: (key, cell) => this.takeKey(key, cell),
  };

  /** A new group that is not yet saved outlives a change of the puzzle, such as Undo or Clear. */
  show(plan: Plan): void {
    const board = `${plan.size}/${plan.grids}`;
    const isUnderWay = this.index === NEW && this.context.selected().length > 0;
    if (!isUnderWay || board !== this.#board) this.open(NEW);
    else this.#render();
    this.#board = board;
  }

  confirm(): boolean {
    if (this.hasWork) return this.#store();
    if (this.context.selected().length > 0) this.open(NEW);
    return true;
  }

  protected takeKey(key: string, _cell: number): boolean {
    if (key === "Enter") this.#save();
    else if (key === "Delete" || key === "Backspace") this.#delete();
    else if (key === "Escape" && this.context.selected().length > 0) this.confirm();
    else return false;
    return true;
  }

  protected open(index: number): void {
    const plan = this.context.plan();
    const group = this.groupsIn(plan)[index];
    this.index = index;
    this.select(group?.cells.flatMap((spot) => cellOf(boardOf(plan), spot) ?? []) ?? []);
  }

  protected select(cells: number[]): void {
    this.context.select(cells);
    this.#render();
    const count = new Set(cells).size;
    this.context.say(count > 0 ? `${plural(count, "cell")} selected.` : "");
  }

  #render(): void {
    const { context, noun, valueControls } = this;
    const groups = this.groupsIn(context.plan());
    const isSaved = this.index in groups;
    const saved = groups.map(
      (group, at) => [`${at}`, `No. ${at + 1}: ${describe(group)}`] as const,
    );
    const options = [[`${NEW}`, `A new ${noun}`] as const, ...saved];
    const choose = (value: string) => (this.confirm() ? this.open(Number(value)) : this.#render());
    const controls = html`
      ${valueControls?.keys}
      <form class="row" @submit=${onSubmit(() => this.#save())}>
        ${valueControls?.field}
        <button class="primary">${isSaved ? "Save" : "Add"} ${noun}</button>
        ${button("Remove", () => this.#delete(), { enabled: isSaved })}
      </form>
      <div class="row">
        ${menu(`The ${noun} to edit`, options, `${this.index}`, choose)}
        ${button("Deselect", () => this.open(NEW), { class: "plain", enabled: context.selected().length > 0 })}
      </div>`;
    render(controls, this.element);
  }

  #save(): void {
    if (this.context.selected().length === 0)
      this.context.say("First select some cells on the board.");
    else if (this.#store()) focusBoard();
  }

  #store(): boolean {
    const plan = this.context.plan();
    const cells = this.context.selected().toSorted((one, other) => one - other);
    const spots = cells.map((cell) => spotOf(boardOf(plan), cell));
    const group = this.groupOf(spots);
    if (!group) return false;
    const groups = this.groupsIn(plan);
    const old = groups[this.index];
    // Its cells may be listed in another order, which is no change.
    if (old && keyOf(old) === keyOf(group)) this.open(NEW);
    else {
      const saved = old ? groups.with(this.index, group) : [...groups, group];
      this.#commit(saved, `Saved a ${this.noun} of ${describe(group)}.`);
    }
    return true;
  }

  #delete(): void {
    const groups = this.groupsIn(this.context.plan());
    const group = groups[this.index];
    if (!group) return;
    this.#commit(groups.toSpliced(this.index, 1), `Removed a ${this.noun} of ${describe(group)}.`);
    focusBoard();
  }

  #commit(groups: Group[], said: string): void {
    this.open(NEW);
    this.context.edit((plan) => this.withGroups(plan, groups), said);
  }
}
