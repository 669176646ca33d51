// The panes for the whole board: its size, boxes and diagonals; and overlapping grids.

import { html, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { byId, create } from "../../shared/dom";
import { causeOf } from "../../shared/errors";
import { menu, onSubmit } from "../../shared/templates";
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

const menuField: typeof menu = (label, ...rest) =>
  html`<label class="field">${label}${menu(label, ...rest)}</label>`;

const isChecked = ({ target }: Event) => (target as HTMLInputElement).checked;

function gridControls(context: EditorContext, plan: Plan) {
  const chooseSize = (value: string) => context.choose("size", changes.setSize(Number(value)));
  const chooseBlocks = (value: string) =>
    context.choose(
      "boxes",
      setBlocks(value),
      value === "jigsaw" ? "Paint them under Regions." : "",
    );
  const switchDiagonals = (event: Event) =>
    context.edit((plan) => ({ ...plan, diagonals: isChecked(event) }));
  const switchWindows = (event: Event) => context.edit(changes.setWindows(isChecked(event)));
  const blocks = plan.regions ? "jigsaw" : `${plan.box ?? "none"}`;
  return html`
    <div class="row">
      ${menuField("Size", sizeOptions(context.planBeforeChoices()), `${plan.size}`, chooseSize)}
      ${menuField("Boxes", blockOptions(plan), blocks, chooseBlocks)}
    </div>
    <div class="row">
      <label class="switch">
        <input type="checkbox" .checked=${live(plan.diagonals)} @change=${switchDiagonals}>Diagonals
      </label>
      <label class="switch" title="For sizes 4, 9, 16 and 25">
        <input
          type="checkbox"
          .checked=${live(changes.hasWindows(plan))}
          ?disabled=${changes.windowsOf(plan).length === 0}
          @change=${switchWindows}
        >Windoku windows
      </label>
    </div>`;
}

function overlapControls(context: EditorContext, plan: Plan) {
  const first = layoutName(context.planBeforeChoices()) ?? OWN_LAYOUT;
  const names = new Set([...layoutsFor(plan).keys(), first]);
  const options = [...names].map((name) => [name, name] as const);
  const choose = (name: string) => context.choose("layout", setLayout(name));
  const place = () => {
    try {
      const { value } = byId("grid-corners", HTMLInputElement);
      context.rebuild(changes.setGrids(readCorners(value, plan.size)));
    } catch (error) {
      context.refuse(causeOf(error));
    }
  };
  const corners = plan.grids.map(spotName).join(" ");
  return html`
    <div class="row">${menuField("Layout", options, layoutName(plan) ?? OWN_LAYOUT, choose)}</div>
    <form class="row" @submit=${onSubmit(place)}>
      <label class="field">
        Corners<input id="grid-corners" type="text" autocomplete="off" spellcheck="false" .value=${live(corners)}>
      </label>
      <button>Place</button>
    </form>`;
}

/** A pane that leaves the board to the givens. */
function paneOf(context: EditorContext, controls: typeof gridControls): Pane {
  const element = create("div");
  return {
    element,
    show(plan) {
      context.select();
      render(controls(context, plan), element);
    },
  };
}

export const gridPane = (context: EditorContext) => paneOf(context, gridControls);

export const overlapPane = (context: EditorContext): Pane => ({
  ...paneOf(context, overlapControls),
  advice: "Choose a layout, or list the top left cell of each grid.",
});
