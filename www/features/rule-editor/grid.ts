// The panes for the whole board: its size, boxes and diagonals; and overlapping grids.

import { checkbox, field, form, menu, row } from "../../shared/controls";
import { create } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import * as changes from "./changes";
import { layoutName, layoutsFor, readCorners } from "./layouts";
import type { EditorContext, Pane } from "./pane";
import { boxShapes, type Change, type Plan, range, spotName, squarestBox } from "./plan";

const [MIN_SIZE, MAX_SIZE] = [4, 25];

function sizeOptions({ size }: Plan): [string, string][] {
  // An imported grid may be smaller than those on offer.
  const sizes = range(MAX_SIZE + 1).filter((other) => other >= MIN_SIZE || other === size);
  return sizes.map((other) => [`${other}`, `${other}×${other}`]);
}

const blockOptions = ({ size }: Plan): [string, string][] => [
  ...boxShapes(size).map((box): [string, string] => [`${box}`, `${box[0]} high, ${box[1]} wide`]),
  ["jigsaw", "Jigsaw regions"],
  ["none", "None: a Latin square"],
];

/** A shape that was chosen for another size gives way to this size's usual one. */
const setBlocks =
  (value: string): Change =>
  (plan) => {
    if (value === "jigsaw") return plan.regions ? plan : changes.startRegions(plan);
    const box =
      boxShapes(plan.size).find((shape) => `${shape}` === value) ?? squarestBox(plan.size);
    return changes.setBox(value === "none" ? null : box)(plan);
  };

const OWN_LAYOUT = "Your own";

const setLayout =
  (name: string): Change =>
  (plan) =>
    changes.setGrids(layoutsFor(plan).get(name) ?? plan.grids)(plan);

export function gridPane(context: EditorContext): Pane {
  const size = menu("Size", (value) => context.choose("size", changes.setSize(Number(value))));
  const blocks = menu("Boxes", (value) =>
    context.choose(
      "boxes",
      setBlocks(value),
      value === "jigsaw" ? "Paint them under Regions." : "",
    ),
  );
  const diagonals = checkbox("Diagonals", (on) =>
    context.edit((plan) => ({ ...plan, diagonals: on })),
  );
  const windows = checkbox("Windoku windows", (on) => context.edit(changes.setWindows(on)));
  const menus = row(field("Size", size.select), field("Boxes", blocks.select));
  return {
    element: create("div", {}, menus, row(diagonals.element, windows.element)),
    show(plan) {
      context.select();
      size.show(sizeOptions(context.planBeforeChoices()), `${plan.size}`);
      blocks.show(blockOptions(plan), plan.regions ? "jigsaw" : `${plan.box ?? "none"}`);
      diagonals.input.checked = plan.diagonals;
      windows.input.checked = changes.hasWindows(plan);
      windows.input.disabled = changes.windowsOf(plan).length === 0;
      windows.element.title = "For sizes 4, 9, 16 and 25";
    },
  };
}

export function overlapPane(context: EditorContext): Pane {
  const layout = menu("Layout", (name) => context.choose("layout", setLayout(name)));
  const corners = create("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  const place = () => {
    try {
      context.rebuild(changes.setGrids(readCorners(corners.value, context.plan().size)));
    } catch (error) {
      context.refuse(causeOf(error));
    }
  };
  const typed = form(place, field("Corners", corners), create("button", {}, "Place"));
  return {
    element: create("div", {}, row(field("Layout", layout.select)), typed),
    advice: "Choose a layout, or list the top left cell of each grid.",
    show(plan) {
      context.select();
      const chosen = layoutName(plan) ?? OWN_LAYOUT;
      const first = layoutName(context.planBeforeChoices()) ?? OWN_LAYOUT;
      const names = new Set([...layoutsFor(plan).keys(), first]);
      layout.show(
        [...names].map((name) => [name, name]),
        chosen,
      );
      corners.value = plan.grids.map(spotName).join(" ");
    },
  };
}
