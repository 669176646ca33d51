// The pane for extra houses. They may overlap, so a press on one starts another.
import type { Spot } from "../../state/shape";
import { type Group, GroupsPane, NEW } from "./groups";
import type { EditorContext } from "./pane";
import type { Plan } from "./plan";

export class HousesPane extends GroupsPane {
  readonly advice = "Press or drag to select cells whose digits must differ.";

  constructor(context: EditorContext) {
    super(context, "house");
  }

  protected groupsIn(plan: Plan): Group[] {
    return plan.houses.map((cells) => ({ cells }));
  }

  protected withGroups(plan: Plan, groups: Group[]): Plan {
    return { ...plan, houses: groups.map(({ cells }) => cells) };
  }

  protected groupOf(cells: Spot[]): Group {
    return { cells };
  }

  /** A new house that has a cell for every digit can take no more. */
  protected endsBefore(cell: number): boolean {
    const selected = this.context.selected();
    const isFull = selected.length === this.context.plan().size;
    return this.index === NEW && isFull && !selected.includes(cell);
  }
}
